"""A program's source as its author saved it, and the files that it names."""

import os
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path

from wintergames.errors import InputError

MARKS = (BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)
# As Python and Ruby read it, in a comment on the first or second line.
DECLARED_ENCODING = re.compile(rb"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)([-\w.]+)")
QUOTED_FILE = re.compile(rb'"([^"\n\0]{1,200}\.\w+)"')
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


def _named_by(file: Path, text: bytes) -> list[Path]:
    """The files that the text gives in quotes, and those of its kind beside it that it mentions."""
    names = [os.fsdecode(name) for name in QUOTED_FILE.findall(text)]
    for name in sorted(os.listdir(file.parent)):  # noqa: PTH208
        stem, _, extension = name.rpartition(".")
        if f".{extension}" == file.suffix and len(stem) > 1 and os.fsencode(stem) in text:
            names.append(name)
    paths = (file.parent / name for name in dict.fromkeys(names))
    return [path.resolve() for path in paths if os.path.isfile(path)]  # noqa: PTH113


def included(source: Path) -> list[bytes]:
    """The content of each file that a compiler may read along with the source, and maybe more."""
    files, contents = [source.resolve()], []
    for file in files:  # The list grows as files name further files.
        try:
            with file.open("rb") as stream:
                contents.append(stream.read(MOST_BYTES))
            files += [named for named in _named_by(file, contents[-1]) if named not in files]
        except OSError:  # The compiler will say so, if it needs the file.
            continue
    return contents[1:]
