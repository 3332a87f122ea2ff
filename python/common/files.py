"""Reads and checks the files and folders that some events expect in the current folder."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

from common.errors import InputError, note, quote, quote_path
from common.text import decode, split_lines

WORDLIST = Path("wordlist.txt")


def require_folder(name: str) -> Path:
    """Return the path of the folder `name`, or refuse if there is no such folder."""
    if not Path(name).is_dir():
        raise InputError(f"there is no folder {name}/ in the current folder")
    return Path(name)


def walk(top: Path) -> Iterator[Path]:
    """Yield every path under `top`. Unlike `rglob`, this fails on a folder that it cannot read."""
    for path in top.iterdir():
        yield path
        if path.is_dir() and not path.is_symlink():
            yield from walk(path)


def is_text_file(path: Path) -> bool:
    """Return whether `path` is a file whose name ends in `.txt`, in any letter case."""
    return path.name.lower().endswith(".txt") and path.is_file()


def by_lower_name(parent: Path) -> dict[str, Path]:
    """Map the lower-cased name of each entry in the folder `parent` to its path.

    If two names differ by letter case alone, the lower-case one wins.
    """
    return {path.name.lower(): path for path in sorted(parent.iterdir())}


def require_spelling(path: Path) -> None:
    """Refuse if `path` exists only in another letter case, since a program would not find it."""
    if not path.exists() and (other := by_lower_name(path.parent).get(path.name.lower())):
        cause = "its link is broken" if other == path else f"rename it to {path.name}"
        raise InputError(f"{quote_path(other)} would not be found: {cause}")


def require_writable(file: Path) -> None:
    """Refuse if `file` could not be written, so that no program stops halfway through its files."""
    nearest = Path()
    for part in file.parts:
        require_spelling(nearest / part)
        if not (nearest / part).exists():
            break
        nearest /= part
    if file.is_dir():
        raise InputError(f"{quote_path(file)} is a folder")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{quote_path(nearest)} is read-only")


@contextmanager
def reading_file(path: Path) -> Iterator[str]:
    """Yield the text of the file `path`, and put its name before any error or note of the block."""
    try:
        with redirect_stderr(io.StringIO()) as notes:
            yield decode(path.read_bytes())
    except InputError as error:
        raise InputError(f"{quote_path(path)}, {error}") from None
    for line in notes.getvalue().splitlines():
        note(f"{quote_path(path)}, {line}")


def read_file(path: Path) -> str:
    """Return the text of the file `path`. An error names the file."""
    with reading_file(path) as text:
        return text


def read_wordlist() -> list[str]:
    """Return the entries of `wordlist.txt` as they are written, without the empty lines."""
    if not WORDLIST.is_file():
        raise InputError(f"there is no file {WORDLIST} in the current folder")
    entries = [entry for entry in split_lines(read_file(WORDLIST)) if entry]
    # An entry may hold spaces and punctuation, so trimming it could change a right answer.
    padded = [entry for entry in entries if entry != entry.strip(' \t,;"')]
    if 2 * len(padded) > len(entries):
        note(f"{WORDLIST}: padding and quotes count as part of an entry, as in {quote(padded[0])}")
    return entries


def require_safe_to_copy(files: Sequence[Path], destination: Path) -> None:
    """Refuse if copying `files` into `destination` would overwrite a file that differs."""
    by_name: dict[str, Path] = {}
    for file in files:
        twin = by_name.setdefault(file.name.lower(), file)  # Some disks ignore letter case.
        if twin != file:
            raise InputError(f"{quote_path(twin)} and {quote_path(file)} have the same name")
        copy = destination / file.name
        if (copy.exists() or copy.is_symlink()) and not have_same_bytes(file, copy):
            raise InputError(f"{quote_path(copy)} exists, and differs from {quote_path(file)}")


def have_same_bytes(file: Path, other: Path) -> bool:
    """Return whether `other` is a file with the same content as `file`."""
    return other.is_file() and file.read_bytes() == other.read_bytes()
