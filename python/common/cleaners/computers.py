"""Cleaners for the events that read each computer's reply from a file, and log the silent ones."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

from common.cleaned_files import set_cleaned_bytes, set_cleaned_file
from common.errors import InputError, quote
from common.exact import python_only
from common.files import by_lower_name, read_file, reading_file, require_folder, require_writable
from common.layouts import COMPUTERS, DISKS
from common.numbers import parse_whole
from common.tables import rows_in
from common.text import (
    COUNT_LIMIT,
    EMPTY_CELLS,
    PADDING,
    Field,
    lines_in,
    require_count,
    require_match,
)
from common.typed import each_listed

LOG = Path("Errors.txt")
MOST_BYTES = 2**50
FIXED_DISK = 3
# The lookahead rules out the line of dashes that PowerShell draws under a header.
NAME = r"(?a)(?!-{3,}$)[\w-][\w.-]{0,239}"
PROPERTY = r"[ \t]*+(\w++)[ \t]*+[:=](.*)"
SYSTEM_TEXTS = ("Model", "Manufacturer")
SYSTEM_NUMBERS = ("NumberOfLogicalProcessors", "TotalPhysicalMemory")


def clean_disk_replies() -> None:
    """Clean the computers' names and each one's `disks.csv`, for `disk-sizes`."""
    _clean_replies({"disks.csv": _clean_disks})


def clean_asset_replies() -> None:
    """Clean the computers' names and each one's two property lists, for `asset-report`."""
    system = partial(_clean_properties, keys=SYSTEM_TEXTS + SYSTEM_NUMBERS)
    bios = partial(_clean_properties, keys=("SerialNumber",))
    _clean_replies({"system.txt": system, "bios.txt": bios})


def parse_computer_name(field: Field) -> str:
    """Parse a computer's name into lower case, since Windows ignores its letter case."""
    name = require_match(field, NAME, "a computer's name").lower()
    if re.search("[._]", name):
        python_only(field.where(), f"a name with a dot or an underscore, like {quote(name)}")
    return name


def _clean_replies(cleaners: Mapping[str, Callable[[str], Iterator[str]]]) -> None:
    """Print the computers' names, and clean the files in each computer's folder.

    `cleaners` maps a file's name to the function that turns its text into clean lines.
    """
    fields = require_count(each_listed(COMPUTERS), "computers", 1, COUNT_LIMIT)
    names = [parse_computer_name(field) for field in fields]
    folders = by_lower_name(require_folder("computers"))
    all_reply = True
    for name in dict.fromkeys(names):
        files = by_lower_name(folders[name]) if name in folders else {}
        for file, cleaner in cleaners.items():
            if file in files:
                with reading_file(files[file]) as text:
                    set_cleaned_file(Path("computers", name, file), list(cleaner(text)))
            else:
                all_reply = False
    if not all_reply:
        _prepare_log()
    print(*names, sep="\n")


def _prepare_log() -> None:
    """Check that the log can be written, and end its last line so that a name can be appended."""
    require_writable(LOG)
    if LOG.exists():
        older = read_file(LOG)
        line_end = b"\n" if older and not older.endswith("\n") else b""
        set_cleaned_bytes(LOG, LOG.read_bytes() + line_end)


def _clean_disks(text: str) -> Iterator[str]:
    """Yield the lines of a `disks.csv` in the statement's form."""
    yield "Drive,Type,Size,Free"
    for row in rows_in(lines_in(text, EMPTY_CELLS), DISKS):
        drive, kind, size, free = row.fields()
        letter = require_match(drive, r"[A-Za-z](:\\?)?", "a drive such as C:")[0].upper()
        drive_type = parse_whole(kind, 0, 6, "a type")
        if drive_type == FIXED_DISK:
            total = parse_whole(size, 1, MOST_BYTES, "a size in bytes")
            unused = parse_whole(free, 0, total, "free bytes")
        else:
            total, unused = _parse_optional_bytes(size), _parse_optional_bytes(free)
        yield f"{letter}:,{drive_type},{total},{unused}"


def _parse_optional_bytes(cell: Field) -> int:
    """Parse a number of bytes. An empty cell, as for a drive with no disc in it, counts as 0."""
    return parse_whole(cell, 0, MOST_BYTES, "bytes") if cell.text else 0


def _clean_properties(text: str, keys: tuple[str, ...]) -> Iterator[str]:
    """Yield `Key : value` for each of `keys` in the output of `Format-List` or `wmic`."""
    missing = {key.lower(): key for key in keys}
    needed = set(missing)
    if re.search(r"(?m)^\w+\xa0+:", text):  # Text copied from a web page has no-break spaces.
        text = text.replace("\xa0", " ")
    for line, below in pairwise(chain(lines_in(text), [Field(0, "")])):
        match = re.fullmatch(PROPERTY, line.text)
        if not match or match[1].lower() not in needed:
            continue
        if not (key := missing.pop(match[1].lower(), None)):
            raise line.error(f"{match[1]} is there twice")
        if below.line == line.line + 1 and not re.fullmatch(PROPERTY, below.text):
            raise below.unexpected(f"'Key : value' (if this is the rest of {key}, join the lines)")
        value = line.with_text(match[2].strip(PADDING))
        if key in SYSTEM_NUMBERS:
            yield f"{key} : {parse_whole(value, 0, MOST_BYTES, key)}"
        else:
            yield f"{key} : " + require_match(value, "[^\t]*", "a value with no tab in it")
    if missing:
        raise InputError(f"no line gives {' or '.join(missing.values())}")
