"""Turn a user's own file and folder into a case, and bring a program's files back."""

import codecs
import csv
import io
import logging
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from wintergames import places
from wintergames.catalog.case import SECONDS_A_DAY, Answer, Case, File, write_tree
from wintergames.catalog.event import AccessTable, Event
from wintergames.errors import InputError

MAX_INPUT_MB = 16
MAX_INPUT = MAX_INPUT_MB * 2**20
ACCESS_SUFFIXES = (".mdb", ".accdb")


def decode(data: bytes) -> str:
    from bs4 import UnicodeDammit

    if data in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16):  # The library takes empty for failure.
        return ""
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _too_large(name: object) -> InputError:
    return InputError(f"{name} is larger than the limit of {MAX_INPUT_MB} MB.")


def _read(stream: BinaryIO, name: object) -> bytes:
    data = stream.read(MAX_INPUT + 1)
    if len(data) > MAX_INPUT:
        raise _too_large(name)
    return data


def _read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        return _read(stream, path)


def _access_table_as_csv(path: Path, table: AccessTable) -> str:
    from access_parser import AccessParser

    logging.getLogger("access_parser").setLevel(logging.CRITICAL)
    if path.stat().st_size > MAX_INPUT:
        raise _too_large(path)
    try:
        stored = dict(AccessParser(str(path)).parse_table(table.name))
        rows = list(zip(*(stored[column] for column in table.columns), strict=True))
    except Exception as error:  # The parser has no error type of its own.
        raise InputError(
            f"{path} is not an Access file with a table {table.name} of {', '.join(table.columns)}."
        ) from error
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in [table.columns, *rows]:
        writer.writerow(("Yes" if c else "No") if isinstance(c, bool) else c for c in row)
    return text.getvalue()


def read_input(event: Event, path: Path | None) -> str:
    """The text of the file, or of standard input if there is no file."""
    if path and event.access and path.suffix.lower() in ACCESS_SUFFIXES:
        return _access_table_as_csv(path, event.access)
    text = decode(_read_file(path) if path else _read(sys.stdin.buffer, "The input"))
    if "\0" in text:
        raise InputError(
            f"{path or 'The input'} is not text. Save it as UTF-8, or as UTF-16 with a byte "
            "order mark."
        )
    return text


def find_in(folder: Path, name: str) -> Path | None:
    """The folder's entry of this name, in any letter case, as on the Windows of the Games."""
    matches = (path for path in sorted(folder.iterdir()) if path.name.lower() == name.lower())
    return folder / name if (folder / name).exists() else next(matches, None)


def _needed_files(event: Event, folder: Path) -> Iterator[tuple[str, Path]]:
    for need in event.folder.needs:
        found = find_in(folder, need.rstrip("/"))
        if found is None or found.is_dir() != need.endswith("/"):
            raise InputError(
                f"{event.id} needs {need} in {folder.absolute()}. Put it there, or name another "
                "folder with --dir."
            )
        if found.is_file():
            yield need, found
        replaced = [name for name in event.folder.replaces if name.startswith(need)]
        for path in sorted(found.rglob("*")):
            name = need + path.relative_to(found).as_posix()
            if path.is_file() and (name in replaced or not replaced):  # The rest is never read.
                yield name, path


def read_folder(event: Event, folder: Path) -> dict[str, File]:
    """The part of the folder that the event uses. Of files that are not text, only the name."""
    files, total = {}, 0
    for name, path in _needed_files(event, folder):
        data = _read_file(path) if name.lower().endswith(".txt") else b""
        total += len(data)
        if total > MAX_INPUT:
            raise _too_large(f"The text in {folder}")
        age_days = (time.time() - path.stat().st_mtime) / SECONDS_A_DAY
        files[name] = File(data if event.folder.verbatim else decode(data).encode(), age_days)
    return files


def user_case(event: Event, path: Path | None, folder: Path) -> Case:
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}.")
    files = read_folder(event, folder)
    text = read_input(event, path) if path or event.input == "text" else ""
    return Case(text, files, name="your-input", about="Your input.")


def write_back(event: Event, answer: Answer, folder: Path) -> list[Path]:
    """Copy what a program wrote into the user's folder: all of it, or, on a clash, nothing."""
    files = {}
    for name, data in answer.written.items():
        top, _, rest = name.partition("/")
        target = (find_in(folder, top) or folder / top) / rest
        if data is None or (target.exists() and name not in event.folder.replaces):
            raise InputError(f"{places.shown(target)} would be lost, so nothing was written.")
        files[target.relative_to(folder).as_posix()] = File(data)
    write_tree(folder, files)
    return [folder / name for name in files]
