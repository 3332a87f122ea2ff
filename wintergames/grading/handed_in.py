"""The files that people hand in, and which of them can be taken."""

import os
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from wintergames.catalog.case import matches
from wintergames.execution.spec import MB

LITTER = (".*", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "Icon\r", "*~", "~$*")
ARCHIVES = ("*.zip", "*.7z", "*.rar", "*.tar", "*.tar.*", "*.tgz")
MOST_FILES, MOST_MB = 1000, 32
"""For one person."""


@dataclass(frozen=True)
class HandedFile:
    path: Path
    inside: Path
    """Its path within the person's folder."""
    problem: str = ""
    """Why it cannot be taken, if it cannot."""


def contents(folder: Path, skipped: Collection[Path]) -> list[Path]:
    paths = sorted(folder.iterdir())
    return [path for path in paths if not matches(path.name, LITTER) and path not in skipped]


def is_folder(path: Path) -> bool:
    """A link to a folder is never followed, and nor is a junction."""
    is_one = os.path.isdir(path)  # noqa: PTH112 (Path's may raise.)
    return is_one and path.resolve() == path.parent.resolve() / path.name


def _problem(path: Path, own: Path, room: int) -> str:
    if not Path(os.path.realpath(path)).is_relative_to(own):
        return "It is a link to somewhere else, and is not followed."
    if not os.access(path, os.R_OK) or is_folder(path):
        return "It cannot be read."
    if not path.is_file():
        return "It is not an ordinary file."
    if matches(path.name, ARCHIVES):
        return "It is an archive, and has to be unpacked first."
    if path.stat().st_size > room:
        return f"It goes past the limit of {MOST_MB} MB for one person's files."
    return ""


def loose_file(path: Path) -> HandedFile:
    """One that lies in no person's folder."""
    return HandedFile(path, Path(path.name), _problem(path, path, MOST_MB * MB))


def _walk(folder: Path, skipped: Collection[Path]) -> Iterator[Path]:
    """The files, and the folders that cannot be opened. The least nested come first."""
    waiting = deque([folder])
    while waiting:
        path = waiting.popleft()
        if not (is_folder(path) and os.access(path, os.R_OK | os.X_OK)):
            yield path
        elif not (path / "pyvenv.cfg").exists():
            waiting += contents(path, skipped)


def files_in(folder: Path, skipped: Collection[Path]) -> list[HandedFile]:
    """All of a person's files. The smallest are the first to count towards the limit."""
    walk, files, room = _walk(folder, skipped), [], MOST_MB * MB
    for path in sorted(islice(walk, MOST_FILES), key=_size):
        problem = _problem(path, folder, room)
        room -= 0 if problem else _size(path)
        files.append(HandedFile(path, path.relative_to(folder), problem))
    if next(walk, None):
        problem = f"It has more than {MOST_FILES:,} files. The most deeply nested are left out."
        files.append(HandedFile(folder, Path(), problem))
    return sorted(files, key=lambda file: file.path)


def _size(path: Path) -> int:
    return path.stat().st_size if os.access(path, os.R_OK) else 0
