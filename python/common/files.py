"""The files and folders that some events expect in the current folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from common.errors import InputError, note, quote, quote_path
from common.text import decode, split_lines

WORDLIST = Path("wordlist.txt")


def folder(name: str) -> Path:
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


def text_of(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except InputError as error:
        raise InputError(f"{quote_path(path)}, {error}") from None


def lines_of(path: Path) -> list[str]:
    return split_lines(text_of(path))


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
