"""Monitoring Support: look before writing, and compare XML by what it says, not by its bytes."""

import csv
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

NAMESPACE = "http://schemas.drsmonitoring.org/metadata/2013/11"
ITEMS = ["CPU", "RAM", "Disk", "Network"]


def configuration(row: Mapping[str, str]) -> bytes:
    """A server's XML file. An empty cell has no element.

    >>> row = dict(Server="web04", IP="10.1.0.28", CPU="TRUE", RAM="", Disk="", Network="FALSE")
    >>> _server, monitoring = ElementTree.fromstring(configuration(row))
    >>> [item.text for item in monitoring]
    ['True', 'False']
    """
    root = ElementTree.Element("DRSmonitoring", xmlns=NAMESPACE)
    ElementTree.SubElement(root, "Server", Name=row["Server"], IPAddress=row["IP"])
    monitoring = ElementTree.SubElement(root, "Monitoring")
    for item in ITEMS:
        if row[item]:
            ElementTree.SubElement(monitoring, f"Monitor{item}").text = row[item].capitalize()
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"


def same_xml(one: bytes, other: bytes) -> bool:
    """Whether the files have the same elements, attributes and trimmed text.

    >>> same_xml(b"<a x='1' y='2'> <b/> </a>", b'<a y="2" x="1"><b></b></a>')
    True
    >>> same_xml(b"<a>True</a>", b"<a>true</a>")
    False
    """
    canonical = partial(ElementTree.canonicalize, strip_text=True, rewrite_prefixes=True)
    return canonical(one) == canonical(other)


def write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def set_registry(server: Path) -> str:
    """Make the value 1, and say what that took."""
    key = server / "registry" / "DRSmonitoring"
    value = key / "Monitoring"
    if value.exists() and value.read_bytes().rstrip(b"\r\n") == b"1":
        return "correct"
    outcome = "corrected" if key.exists() else "created"
    write(value, b"1\n")
    return outcome


def install(server: Path, xml: bytes) -> str:
    """Put the configuration on the server, and say what that took."""
    file = server / "drsmonitoring" / "DRSconfig.xml"
    if file.exists() and same_xml(file.read_bytes(), xml):
        return "unchanged"
    outcome = "replaced" if file.exists() else "installed"
    write(file, xml)
    return outcome


def main() -> None:
    print("Server,Registry,Config")
    for row in csv.DictReader(sys.stdin):
        name, xml = row["Server"], configuration(row)
        write(Path("monitoringfiles", f"{name}.xml"), xml)
        server = Path("servers", name)
        if server.is_dir():
            print(f"{name},{set_registry(server)},{install(server, xml)}")
        else:
            print(f"{name},unreachable,unreachable")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
