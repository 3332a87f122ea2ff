"""A program's source as its author saved it, and the files that it names."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wintergames.files import as_utf8

QUOTED_PATH = re.compile(r"""["']([^"'\n]{0,200}/[^"'\n/]{1,200}\.\w+)(?=["'])""")
HELPER_SUFFIXES = (".h", ".hpp", ".pm", ".psm1")
DATA_SUFFIXES = (".txt", ".csv", ".in", ".out", ".ans", ".md", ".json", ".xml", ".log")
MOST_BYTES = 16 * 2**20


def readable(source: bytes, *, mark: bool, crlf: bool) -> bytes:
    """Convert a source to UTF-8. It keeps a byte order mark and CRLF only if those are allowed."""
    text = as_utf8(source)
    if mark and source == BOM_UTF8 + text:
        text = source
    return text if crlf or b"\0" in text else text.replace(b"\r\n", b"\n")


def _start_of(file: Path) -> bytes:
    with suppress(OSError), file.open("rb") as stream:
        return stream.read(MOST_BYTES)
    return b""


def text_of(file: Path) -> str:
    """Return the text of a source, or nothing if it cannot be read."""
    return as_utf8(_start_of(file)).decode(errors="replace")


def is_code_for(source: Path, file: Path) -> bool:
    return file.suffix in (source.suffix, *HELPER_SUFFIXES)


def _named_by(file: Path, source: Path, folders: list[Path]) -> Iterator[Path]:
    """Yield the paths in `folders` that the text of `file` appears to name."""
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
    """Return the files that `source` names, the files that those name, and so on.

    This may find more than the source needs. A name counts in any letter case, and the name of a
    code file counts without its extension too.
    """
    files = [Path(os.path.abspath(source))]  # noqa: PTH100
    for file in files:  # The list grows as files name further files.
        if file.suffix.lower() not in DATA_SUFFIXES:
            folders = list(dict.fromkeys([file.parent, files[0].parent, *more_folders]))
            named = (Path(os.path.abspath(path)) for path in _named_by(file, source, folders))  # noqa: PTH100
            files += [p for p in dict.fromkeys(named) if p not in files and os.path.isfile(p)]  # noqa: PTH113
    return files[1:]


def included(source: Path) -> list[bytes]:
    """Return the name and content of each file that `source` may need, for the key of a build."""
    return [os.fsencode(file.name) + b" " + _start_of(file) for file in needed_files(source)]
