"""Security Footprint: only a hash shows a change, since size and time can both be kept."""

import csv
import hashlib
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

MACHINE = Path("machine")
BASELINE = Path("baseline.csv")
FOOTPRINT = Path("footprint.csv")


class Record(NamedTuple):
    size: int
    modified: str
    sha256: str


def record_of(file: Path) -> Record:
    status = file.stat()
    modified = time.gmtime(status.st_mtime_ns // 10**9)
    with file.open("rb") as content:
        sha256 = hashlib.file_digest(content, "sha256").hexdigest()
    return Record(status.st_size, time.strftime("%Y-%m-%dT%H:%M:%SZ", modified), sha256)


def scan(folder: str) -> dict[str, Record]:
    """Every file in the folder, at any depth. Unlike a shell's *, rglob's matches hidden ones."""
    files = (path for path in (MACHINE / folder).rglob("*") if path.is_file())
    return {file.relative_to(MACHINE).as_posix(): record_of(file) for file in files}


def read_baseline() -> dict[str, Record]:
    if not BASELINE.exists():
        return {}
    with BASELINE.open(encoding="utf-8", newline="") as table:
        return {
            row["Path"]: Record(int(row["Size"]), row["Modified"], row["SHA256"])
            for row in csv.DictReader(table)
        }


def write_footprint(records: Mapping[str, Record]) -> None:
    with FOOTPRINT.open("w", encoding="utf-8", newline="") as table:
        rows = csv.writer(table, lineterminator="\n")
        rows.writerow(["Path", "Size", "Modified", "SHA256"])
        rows.writerows([path, *records[path]] for path in sorted(records))


def changes(before: Mapping[str, Record], now: Mapping[str, Record]) -> Iterator[str]:
    """A line for each file that differs, sorted by path.

    >>> before = {"hosts": Record(4, "noon", "2c8b"), "old.cfg": Record(0, "noon", "e3b0")}
    >>> list(changes(before, {"hosts": Record(4, "noon", "27dd")}))
    ['Changed: hosts', 'Removed: old.cfg']
    """
    for path in sorted(before.keys() | now.keys()):
        if path not in before:
            yield f"Added: {path}"
        elif path not in now:
            yield f"Removed: {path}"
        elif now[path].sha256 != before[path].sha256:
            yield f"Changed: {path}"
        elif now[path].modified != before[path].modified:
            yield f"Touched: {path}"


def main() -> None:
    footprint: dict[str, Record] = {}
    for line in sys.stdin:
        folder = line.rstrip("\r\n")
        records = scan(folder)
        size = sum(record.size for record in records.values())
        print(f"{folder}: files {len(records)}, bytes {size}")
        footprint |= records
    write_footprint(footprint)

    report = list(changes(read_baseline(), footprint))
    print(*report, f"Changes: {len(report)}", sep="\n")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
