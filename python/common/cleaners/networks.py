"""Cleaners for the tables of servers and their addresses."""

import re
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from common.cleaned_files import keep_unchanged, set_cleaned_file
from common.cleaners.computers import parse_computer_name
from common.errors import InputError, quote_path
from common.exact import python_only
from common.files import by_lower_name, read_file, require_folder, require_writable
from common.headers import split_top
from common.layouts import REPLIES, SERVERS, SUBNET
from common.records import parse_yes_or_no
from common.tables import each_row, require_filled, rows_in
from common.text import EMPTY_CELLS, Field, each_line, require_distinct, require_match

NAMESPACE = "http://schemas.drsmonitoring.org/metadata/2013/11"
XML_SPACE = " \t\r\n"
MOST_ELEMENTS = 7  # A configuration has three elements and up to four items.
MOST_SERVERS = 1000


def clean_scan() -> None:
    """Clean the subnet and the table of replies for `server-inventory`."""
    _, lines = split_top(each_line(EMPTY_CELLS), SUBNET)
    print(_parse_subnet(next(lines)))
    addresses = []
    for row in rows_in(lines, REPLIES):
        address, system, pack = row.fields()
        require_filled(system, "an operating system")
        for cell in (system, pack):
            require_match(cell, '[^,"\t]*', "a name with no comma, double quote or tab")
        addresses.append(address)
        print(_parse_address(address), system.text, pack.text, sep=",")
    require_distinct(addresses, (address.text for address in addresses), "address")


def _parse_address(field: Field) -> IPv4Address:
    """Parse an IPv4 address. A leading zero is refused, since some tools read 010 as eight."""
    try:
        return IPv4Address(field.text)
    except ValueError:
        raise field.unexpected("an address such as 10.1.0.25, with no leading zeros") from None


def _parse_subnet(line: Field) -> IPv4Interface:
    """Parse a subnet from /24 to /30, written with a prefix length or a mask."""
    try:
        subnet = IPv4Interface("/".join(part.strip(EMPTY_CELLS) for part in line.text.split("/")))
    except ValueError:
        raise line.unexpected("a subnet such as 10.10.10.0/24") from None
    if not 24 <= subnet.network.prefixlen <= 30:
        raise line.unexpected("a subnet with a prefix from /24 to /30")
    if subnet.ip != subnet.network.network_address:
        raise line.unexpected(f"a network address, such as {subnet.network}")
    return subnet


def clean_servers() -> None:
    """Clean the table of `monitoring-support`, and the files of each server in it."""
    print("Server,IP,CPU,RAM,Disk,Network")
    folders = by_lower_name(require_folder("servers"))
    fields = []
    for row in each_row(SERVERS):
        server, address, *items = row.fields()
        fields.append(server)
        if len(fields) > MOST_SERVERS:
            raise server.error(f"expected at most {MOST_SERVERS:,} servers, found more")
        if not any(item.text for item in items):
            raise row.line.unexpected("TRUE or FALSE for at least one item")
        answers = [str(parse_yes_or_no(item)).upper() if item.text else "" for item in items]
        name = parse_computer_name(server)
        if name in folders:
            _clean_server(folders[name])
            name = folders[name].name  # The program writes there, so it needs the disk's spelling.
        require_writable(Path("monitoringfiles", f"{name}.xml"))
        print(name, _parse_address(address), *answers, sep=",")
    require_distinct(fields, (field.text.lower() for field in fields), "server")


def _clean_server(server: Path) -> None:
    """Clean the registry value and the configuration in the folder `server`."""
    if server.name != server.name.lower():
        python_only(quote_path(server), "a server's folder with capitals in its name")
    value = server / "registry" / "DRSmonitoring" / "Monitoring"
    config = server / "drsmonitoring" / "DRSconfig.xml"
    require_writable(value)
    require_writable(config)
    keep_unchanged(server, value.parent)  # The answer says whether these folders exist.
    if value.exists():
        set_cleaned_file(value, ["1" if read_file(value).strip() == "1" else "0"])
    if config.exists():
        set_cleaned_file(config, [_plain_xml(_parse_xml(config))])


def _parse_xml(file: Path) -> ElementTree.Element:
    """Parse an XML file, or refuse it with the line of its first error."""
    try:
        return ElementTree.fromstring(file.read_bytes())
    except ElementTree.ParseError as error:
        cause = f"line {error.position[0]}: not well-formed XML: {ErrorString(error.code)}"
    except (LookupError, ValueError):
        cause = "line 1: the encoding that it names cannot be read, so save it as UTF-8"
    raise InputError(f"{quote_path(file)}, {cause}")


def _plain_xml(root: ElementTree.Element) -> str:
    """Serialize `root` without prefixes, comments or entities, so that any program can read it.

    XML that cannot be a configuration becomes `<Other />`, since the program will only replace it.
    """
    elements = list(root.iter())
    if len(elements) > MOST_ELEMENTS or not all(map(_may_be_in_a_configuration, elements)):
        return "<Other />"
    for element in elements:
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    root.set("xmlns", NAMESPACE)
    return ElementTree.tostring(root, encoding="unicode")


def _may_be_in_a_configuration(element: ElementTree.Element) -> bool:
    """Return whether `element` has the statement's namespace and only simple text."""
    name = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    text, tail = ((part or "").strip(XML_SPACE) for part in (element.text, element.tail))
    is_mixed = tail or (text and len(element))
    words = [name, text, *element.attrib, *element.attrib.values()]
    is_plain = all(re.fullmatch(r"(?a)[\w.-]*", word) for word in words)
    return name != element.tag and is_plain and not is_mixed
