"""A program's source as its author saved it, and the files that it names."""

import os
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wintergames.errors import InputError

MARKS = (BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)
# As Python and Ruby read it, in a comment on the first or second line.
DECLARED_ENCODING = re.compile(rb"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)")
QUOTED_PATH = re.compile(r"""["']([^"'\n]{0,200}/[^"'\n/]{1,200}\.\w+)(?=["'])""")
HELPER_SUFFIXES = (".h", ".hpp", ".pm", ".psm1")
DATA_SUFFIXES = (".txt", ".csv", ".in", ".out", ".ans", ".md", ".json", ".xml", ".log")
MOST_BYTES = 16 * 2**20


def _is_in(encoding: str, source: bytes) -> bool:
    try:
        source.decode(encoding)
    except (ValueError, LookupError):
        return False
    return True


def readable(source: bytes, *, mark: bool, crlf: bool) -> bytes:
    """The source in UTF-8, with a byte order mark and CRLF only where those are allowed."""
    marked = source.startswith(MARKS)
    if b"\0" in source and not marked:  # It is no text, or carries data after its text.
        return source
    declared = DECLARED_ENCODING.match(source)
    if marked:
        fine = mark and not declared and _is_in("utf-8", source)
    else:
        fine = _is_in("utf-8", source) or bool(declared and _is_in(declared[2].decode(), source))
    if not fine:
        from wintergames.catalog.user_files import decode

        with suppress(InputError):  # Then the runtime makes of it what it can.
            source = DECLARED_ENCODING.sub(rb"\1utf-8", decode(source).encode())
    return source if crlf else source.replace(b"\r\n", b"\n")


def text_of(file: Path) -> str:
    """Enough to find names in, whatever its encoding: UTF-16 has a zero after each letter."""
    with suppress(OSError), file.open("rb") as stream:
        return stream.read(MOST_BYTES).replace(b"\0", b"").decode(errors="surrogateescape")
    return ""


def is_code_for(source: Path, file: Path) -> bool:
    return file.suffix in (source.suffix, *HELPER_SUFFIXES)


def _named_by(file: Path, source: Path, folders: list[Path]) -> Iterator[Path]:
    text = text_of(file)
    lowered, words = text.lower(), {*re.findall(r"\w+", text), *re.findall(r"[\w-]+", text)}
    yield from (folder / name for name in QUOTED_PATH.findall(text) for folder in folders)
    for folder in folders:  # The list grows as the text names subfolders.
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                stem = entry.name.rpartition(".")[0]
                if entry.name in words and entry.is_dir(follow_symlinks=False):
                    folders.append(Path(entry))
                    yield Path(entry, "__init__.py")
                elif entry.name.lower() in lowered or (
                    stem in words and is_code_for(source, Path(entry))
                ):
                    yield Path(entry)


def needed_files(source: Path, *more_folders: Path) -> list[Path]:
    """The files that a source may need, and maybe more: those that it names, and so on.

    A name counts in any letter case, and that of code without its extension too.
    """
    files = [Path(os.path.abspath(source))]  # noqa: PTH100
    for file in files:  # The list grows as files name further files.
        if file.suffix.lower() not in DATA_SUFFIXES:
            folders = list(dict.fromkeys([file.parent, files[0].parent, *more_folders]))
            named = (Path(os.path.abspath(path)) for path in _named_by(file, source, folders))  # noqa: PTH100
            files += [p for p in dict.fromkeys(named) if p not in files and os.path.isfile(p)]  # noqa: PTH113
    return files[1:]


def included(source: Path) -> list[bytes]:
    """The content of those files, for the key of a build."""
    texts = (f"{file.name} {text_of(file)}" for file in needed_files(source))
    return [text.encode(errors="surrogateescape") for text in texts]
