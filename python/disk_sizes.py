"""Sizing up the Disks: round in whole numbers, since a float would send 25.125 to 25.12."""

import csv
import sys
from pathlib import Path

FIXED_DISK = "3"
GIGABYTE = 2**30


def two_decimals(numerator: int, denominator: int) -> str:
    """The quotient, rounded half up.

    >>> two_decimals(201, 8), two_decimals(1, 3)
    ('25.13', '0.33')
    """
    hundredths = (200 * numerator + denominator) // (2 * denominator)
    return f"{hundredths // 100}.{hundredths % 100:02}"


def figures(size: int, free: int) -> tuple[str, str, str]:
    """A disk's size and free space in gigabytes, and the percentage that is free.

    >>> figures(3 * GIGABYTE, GIGABYTE)
    ('3.00', '1.00', '33.33')
    """
    return (
        two_decimals(size, GIGABYTE),
        two_decimals(free, GIGABYTE),
        two_decimals(100 * free, size),
    )


def log_unreachable(computer: str) -> None:
    with Path("Errors.txt").open("a", encoding="utf-8") as log:
        print(computer, file=log)


def main() -> None:
    print("ComputerName,Drive,SizeGB,FreeGB,PercentFree")
    for computer in sys.stdin.read().split():
        try:
            reply = Path("computers", computer, "disks.csv").read_text(encoding="utf-8")
        except FileNotFoundError:
            log_unreachable(computer)
            continue
        for disk in csv.DictReader(reply.splitlines()):
            if disk["Type"] == FIXED_DISK:
                size, free = int(disk["Size"]), int(disk["Free"])
                print(computer, disk["Drive"], *figures(size, free), sep=",")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
