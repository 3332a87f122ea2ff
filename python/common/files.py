"""The files and folders that some events expect in the current folder."""

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

from common.errors import InputError, note, quote, quote_path
from common.text import decode, split_lines

WORDLIST = Path("wordlist.txt")


def require_folder(name: str) -> Path:
    if not Path(name).is_dir():
        raise InputError(f"there is no folder {name}/ in the current folder")
    return Path(name)


def walk(top: Path) -> Iterator[Path]:
    """Everything under a folder. Unlike `rglob`, this never passes over an unreadable one."""
    for path in top.iterdir():
        yield path
        if path.is_dir() and not path.is_symlink():
            yield from walk(path)


def is_text_file(path: Path) -> bool:
    return path.name.lower().endswith(".txt") and path.is_file()


def by_lower_name(parent: Path) -> dict[str, Path]:
    """What a folder holds. Of two names that differ by case alone, the lower-case one wins."""
    return {path.name.lower(): path for path in sorted(parent.iterdir())}


def require_spelling(path: Path) -> None:
    """Refuse a name in another letter case, which a program would pass over."""
    if not path.exists() and (other := by_lower_name(path.parent).get(path.name.lower())):
        cause = "its link is broken" if other == path else f"rename it to {path.name}"
        raise InputError(f"{quote_path(other)} would not be found: {cause}")


def require_writable(file: Path) -> None:
    """Refuse now what would stop a program halfway through its writing."""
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
    """A file's text. Meanwhile, every refusal and note starts with the file's name."""
    try:
        with redirect_stderr(io.StringIO()) as notes:
            yield decode(path.read_bytes())
    except InputError as error:
        raise InputError(f"{quote_path(path)}, {error}") from None
    for line in notes.getvalue().splitlines():
        note(f"{quote_path(path)}, {line}")


def read_file(path: Path) -> str:
    with reading_file(path) as text:
        return text


def lines_of(path: Path) -> list[str]:
    return split_lines(read_file(path))


def read_wordlist() -> list[str]:
    if not WORDLIST.is_file():
        raise InputError(f"there is no file {WORDLIST} in the current folder")
    entries = [entry for entry in lines_of(WORDLIST) if entry]
    # An entry may hold spaces and punctuation, so trimming it could change a right answer.
    padded = [entry for entry in entries if entry != entry.strip(' \t,;"')]
    if 2 * len(padded) > len(entries):
        note(f"{WORDLIST}: padding and quotes count as part of an entry, as in {quote(padded[0])}")
    return entries


def require_safe_to_copy(files: Sequence[Path], destination: Path) -> None:
    """Refuse copies that would overwrite each other, or a different file that is there."""
    by_name: dict[str, Path] = {}
    for file in files:
        twin = by_name.setdefault(file.name.lower(), file)  # Some disks ignore letter case.
        if twin != file:
            raise InputError(f"{quote_path(twin)} and {quote_path(file)} have the same name")
        copy = destination / file.name
        if (copy.exists() or copy.is_symlink()) and not have_same_bytes(file, copy):
            raise InputError(f"{quote_path(copy)} exists, and differs from {quote_path(file)}")


def have_same_bytes(file: Path, other: Path) -> bool:
    return other.is_file() and file.read_bytes() == other.read_bytes()
