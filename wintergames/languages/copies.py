"""Copies of sources that a runtime would misread, such as those that Notepad saves as UTF-16.

A copy has the original's whole path at the end of its own, and links to the files around it.
Where links cannot be made, the files that it names are copied along.
"""

import os
import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import mkdtemp

from wintergames import cache
from wintergames.errors import UnavailableError
from wintergames.execution.native import SYSTEM
from wintergames.languages.sources import MOST_BYTES, needed_files

PRIVATE = "private-"


def _entries(folder: Path, allowed: Sequence[Path] | None) -> list[Path]:
    """Return the folder's entries that lie in or lead to an `allowed` path, or all for None."""
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return []
    if allowed is None:
        return entries
    return [
        entry
        for entry in entries
        if any(entry.is_relative_to(each) or each.is_relative_to(entry) for each in allowed)
    ]


def _in_real_folder(path: Path) -> Path:
    return path.parent.resolve() / path.name


def _is_source_like(path: Path, source: Path) -> bool:
    """Whether `path` is a readable source of the same kind as `source`, and small enough to copy.

    A link does not count, since it may lead to what a sandbox hides.
    """
    alike = path.suffix == source.suffix and path.is_file() and not path.is_symlink()
    return alike and os.access(path, os.R_OK) and path.stat().st_size < MOST_BYTES


class Copies:
    """Makes the copies under one temporary folder, and gives messages the originals' names."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._drives: dict[str, str] = {}

    def readable(
        self, source: Path, convert: Callable[[bytes], bytes], allowed: Sequence[Path] | None
    ) -> Path:
        """Return `source`, or a converted copy of it if `convert` changes its bytes.

        Unless `allowed` is None, only those paths can be reached from the copy.
        """
        saved = source.read_bytes()
        # When access is restricted, a link is not copied, since that would expose its target.
        if (text := convert(saved)) == saved or (allowed is not None and source.is_symlink()):
            return source
        source = _in_real_folder(source)
        allowed = allowed and [*map(_in_real_folder, allowed)]
        beside = _entries(source.parent, allowed)
        texts = {p: convert(p.read_bytes()) for p in beside if _is_source_like(p, source)}
        texts[source] = text
        if not SYSTEM.has_links:
            needed = (file for file in needed_files(source) if file.stat().st_size < MOST_BYTES)
            return self._copy(source, {file: file.read_bytes() for file in needed} | texts, [])
        above = [path for path in _entries(source.parent.parent, allowed) if path != source.parent]
        return self._copy(source, texts, sorted({*beside, *above} - texts.keys()))

    def rewritten(self, source: Path, text: bytes) -> Path:
        """Return a copy of `source` with the same name and mode, but with `text` as its content."""
        source = _in_real_folder(source)
        return self._copy(source, {source: text}, [])

    def _copy(self, source: Path, texts: dict[Path, bytes], links: list[Path]) -> Path:
        root = self._folder / cache.key([ascii((texts, links)).encode()])
        self._drives[root.name] = source.drive
        with self._lock:
            if not (root / "whole").exists():
                _fill(root / "copy", texts, links)
        return _under(root / "copy", source)

    def new_root(self) -> Path:
        """Make an empty folder for copies. Messages will name its files by their paths in it."""
        self._folder.mkdir(exist_ok=True)
        return Path(mkdtemp(prefix=PRIVATE, dir=self._folder))

    def root_of(self, path: Path) -> Path:
        """Return the folder that holds a copy and all that goes with it, or `path` for no copy."""
        if not path.is_relative_to(self._folder):
            return path
        return self._folder / path.relative_to(self._folder).parts[0]

    def name_originals(self, text: str) -> str:
        """Rewrite a runtime's message, so that it names files as their author knows them."""
        if not text:
            return text
        folder = re.escape(str(self._folder))
        text = re.sub(rf"{folder}[/\\](\w+)[/\\]copy", lambda c: self._drives.get(c[1], ""), text)
        return re.sub(rf"{folder}[/\\]{PRIVATE}\w+[/\\]", "", text)


def _under(root: Path, path: Path) -> Path:
    return SYSTEM.reachable(root / path.relative_to(path.anchor))


def _fill(root: Path, texts: dict[Path, bytes], links: list[Path]) -> None:
    """Write the texts and make the links, each at its whole path under `root`."""
    try:
        for path, text in texts.items():
            _under(root, path).parent.mkdir(parents=True, exist_ok=True)
            _under(root, path).write_bytes(text)
            _under(root, path).chmod(path.stat().st_mode | 0o600)
        for path in links:
            if not _under(root, path).is_symlink():
                _under(root, path).symlink_to(path)
        (root.parent / "whole").touch()
    except OSError as error:
        raise UnavailableError(f"{root} cannot be written: {error.strerror}.") from error
