"""Which of a user's files and folders an event uses. Names match in any letter case."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from wintergames.errors import InputError

MAX_ENTRIES = 50_000
CLUTTER = (".git", ".DS_Store", "._*")
"""Hidden names that git and macOS put among a user's files. Other hidden files count."""


class Finder:
    """Finds paths under a folder, and lists each subfolder only once to do so."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._names: dict[Path, dict[str, str]] = {}

    def path(self, name: str) -> Path:
        """Return the path of `name` as the disk spells it, as far as it exists.

        An exact match is preferred to one in another letter case.
        """
        path = self._root
        for part in PurePosixPath(name).parts:
            if path.is_dir() and not (path / part).exists():
                part = self._names_in(path).get(part.lower(), part)
            path /= part
        return path

    def has(self, name: str) -> bool:
        """Whether `name` is a file under the root or, if it ends in a slash, a folder."""
        return self.path(name).is_dir() if name.endswith("/") else self.path(name).is_file()

    def _names_in(self, folder: Path) -> dict[str, str]:
        if folder not in self._names:
            entries = sorted(folder.iterdir(), reverse=True)
            self._names[folder] = {entry.name.lower(): entry.name for entry in entries}
        return self._names[folder]


@dataclass
class Listing:
    """Paths on the user's disk, by the names that the program will see."""

    files: dict[str, Path] = field(default_factory=dict)
    folders: dict[str, Path] = field(default_factory=dict)

    @property
    def empty_folders(self) -> tuple[str, ...]:
        parents = {name.rpartition("/")[0] for name in [*self.files, *self.folders]}
        return tuple(sorted(self.folders.keys() - parents))


def _expand_wildcard(finder: Finder, name: str) -> list[str]:
    """Expand a name such as `servers/*/` to each folder in `servers/`. Keep any other name."""
    parent = name.removesuffix("*/")
    if parent == name:
        return [name]
    entries = filter(_is_no_clutter, finder.path(parent).glob("*"))
    return [f"{parent}{entry.name}/" for entry in entries]


def list_folder(root: Path, names: Iterable[str]) -> Listing:
    """List the files and folders in `names` that exist under `root`, and the folders' content.

    A link to a file counts as that file. A link to a folder is followed only if it is named.
    """
    finder = Finder(root)
    names = [each for name in names for each in _expand_wildcard(finder, name)]
    named = [PurePosixPath(name) for name in names if finder.has(name)]
    # The program sees the named paths, and the folders above them, in the event's spelling.
    spelling = {finder.path(str(p)): p for name in named for p in [name, *name.parents]}
    waiting = [(name, finder.path(str(name))) for name in named]
    listing = Listing()
    while waiting:
        name, path = waiting.pop()
        if path.is_file():
            listing.files[str(name)] = path
        elif str(name) not in listing.folders:
            listing.folders[str(name)] = path
            entries = filter(_is_listed, path.iterdir())
            waiting += [(spelling.get(entry, name / entry.name), entry) for entry in entries]
        if len(listing.files) + len(listing.folders) + len(waiting) > MAX_ENTRIES:
            raise InputError(
                f"{root} has more than the limit of {MAX_ENTRIES:,} files and folders."
            )
    return listing


def _is_no_clutter(path: Path) -> bool:
    return not any(fnmatchcase(path.name, pattern) for pattern in CLUTTER)


def _is_listed(path: Path) -> bool:
    return _is_no_clutter(path) and (path.is_file() or (path.is_dir() and not path.is_symlink()))
