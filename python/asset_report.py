"""Covering Your Assets: keep the two replies apart, since both have a Manufacturer."""

import csv
import sys
from collections.abc import Iterable
from pathlib import Path

HEADER = ["ComputerName", "Model", "Manufacturer", "LogicalProcs", "PhysicalRAM", "BIOSSerial"]
GIGABYTE = 2**30


def properties(lines: Iterable[str]) -> dict[str, str]:
    """The values by key. Only a line's first colon divides it.

    >>> properties(["Model : FX-200", "SerialNumber:00A:17"])
    {'Model': 'FX-200', 'SerialNumber': '00A:17'}
    """
    parts = (line.split(":", maxsplit=1) for line in lines)
    return {key.strip(" "): value.strip(" \n") for key, value in parts}


def whole_gigabytes(size: int) -> int:
    """Rounded half up. A machine reports a little less memory than was fitted.

    >>> whole_gigabytes(17179332608)
    16
    """
    return (size + GIGABYTE // 2) // GIGABYTE


def query(server: str, file: str) -> dict[str, str]:
    with Path("computers", server, file).open(encoding="utf-8") as reply:
        return properties(reply)


def log_unreachable(server: str) -> None:
    with Path("Errors.txt").open("a", encoding="utf-8") as log:
        print(server, file=log)


def main() -> None:
    report = csv.DictWriter(sys.stdout, HEADER, lineterminator="\n")
    report.writeheader()
    for server in sys.stdin.read().split():
        try:
            system, bios = query(server, "system.txt"), query(server, "bios.txt")
        except FileNotFoundError:
            log_unreachable(server)
            continue
        report.writerow(
            {
                "ComputerName": server,
                "Model": system["Model"],
                "Manufacturer": system["Manufacturer"],
                "LogicalProcs": system["NumberOfLogicalProcessors"],
                "PhysicalRAM": whole_gigabytes(int(system["TotalPhysicalMemory"])),
                "BIOSSerial": bios["SerialNumber"],
            }
        )


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
