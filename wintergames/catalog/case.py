"""Cases and answers: what a program is given, and what it prints and writes."""

import os
import shutil
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath


def matches(path: str, patterns: Iterable[str]) -> bool:
    """Whether the path matches any of the patterns, in any letter case. `*` matches slashes too."""
    return any(fnmatchcase(path.lower(), pattern.lower()) for pattern in patterns)


def is_folder(path: str) -> bool:
    return path.endswith("/")


def as_folder(path: str) -> str:
    """Spell a folder's path with exactly one final slash."""
    return f"{PurePosixPath(path)}/"


def parent_folders(paths: Iterable[str]) -> set[str]:
    """Return every folder above any of the paths: `a/` and `a/b/` for `a/b/c` or `a/b/c/`."""
    return {f"{parent}/" for path in paths for parent in PurePosixPath(path).parents[:-1]}


GENERATED, EXAMPLE = "generated", "example"
SECONDS_A_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class File:
    """A file's bytes, and when it was last modified: at `modified`, or else `age_days` ago."""

    data: bytes
    age_days: float = 0
    modified: datetime | None = None

    @property
    def timestamp(self) -> float | None:
        """The modification time to give the file, or None to leave it at the present."""
        if self.modified:
            return self.modified.timestamp()
        return time.time() - self.age_days * SECONDS_A_DAY if self.age_days else None


@dataclass(frozen=True)
class Answer:
    """What a program printed, and what it changed in its current folder."""

    text: str
    written: Mapping[str, bytes | None] = field(default_factory=dict)
    """The new content of each changed path, or None if the program removed it.

    A folder's path ends in a slash, and its content is empty. A new folder need not be listed if
    a path inside it is.
    """

    @property
    def files(self) -> dict[str, bytes | None]:
        """The entries of `written` that are files."""
        return {path: data for path, data in self.written.items() if not is_folder(path)}

    @property
    def new_folders(self) -> list[str]:
        """The empty folders that the program made."""
        return [path for path, data in self.written.items() if is_folder(path) and data is not None]

    @property
    def removed_folders(self) -> list[str]:
        return [path for path, data in self.written.items() if is_folder(path) and data is None]


@dataclass(frozen=True)
class Case:
    """The input for one run of a program, with the expected answer if that is known."""

    text: str = ""
    files: Mapping[str, File] = field(default_factory=dict)
    name: str = GENERATED
    about: str = ""
    expected: Answer | None = None
    expected_start: str = ""
    """How the output must begin, where only that much of the answer is known."""
    folders: tuple[str, ...] = ()
    """The folders that exist although they hold no file."""
    large: bool = False
    """Whether the case exists only to test a large input or a large random sample."""
    beyond: tuple[str, ...] = ()
    """The ways in which the case goes beyond the problem that the event is based on."""
    secret: bool = False
    arguments: tuple[str, ...] = ()
    exit_code: int = 0
    """The code that a right program ends with."""
    piped: bool = False
    """Whether a function gets its event's pipeline argument from the pipeline."""
    stored: bool = field(default=False, compare=False)

    @property
    def is_generated(self) -> bool:
        return self.name == GENERATED and not self.stored

    @property
    def size(self) -> int:
        """The total length of the input, by which the smallest failing case is chosen."""
        files = sum(len(path) + len(file.data) for path, file in self.files.items())
        return len(self.text) + files + sum(map(len, [*self.folders, *self.arguments]))

    @property
    def fingerprint(self) -> int:
        """A hash that is equal for cases that give a program the same input."""
        files, folders = sorted(self.files.items()), sorted(self.folders)
        return hash((self.text, tuple(self.arguments), *files, *folders))


def files_under(
    path: Path,
    skipped: Sequence[str] = (".*", "__pycache__"),
    on_error: Callable[[OSError], None] | None = None,
) -> list[Path]:
    """List the files under `path`, following links, or just `path` if it is a file.

    Subfolders whose names match a pattern in `skipped` are left out.
    """
    files, seen = [path], set()
    for folder, inner, names in os.walk(path, onerror=on_error, followlinks=True):
        seen.add(os.path.realpath(folder))
        wanted = (name for name in sorted(inner) if not matches(name, skipped))
        inner[:] = [name for name in wanted if os.path.realpath(f"{folder}/{name}") not in seen]
        files += [Path(folder, name) for name in sorted(names)]
    return [file for file in files if file.is_file()]


def read_tree(root: Path) -> dict[str, bytes]:
    """Return the bytes of every file under `root`, by its relative path."""
    files = (path for path in sorted(root.rglob("*")) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def empty_folders(root: Path) -> tuple[str, ...]:
    """Return the relative paths of the empty folders under `root`."""
    empty = (path for path in sorted(root.rglob("*")) if path.is_dir() and not any(path.iterdir()))
    return tuple(path.relative_to(root).as_posix() for path in empty)


def write_tree(root: Path, files: Mapping[str, File], folders: tuple[str, ...] = ()) -> None:
    """Write the files, with their modification times, and make the folders under `root`."""
    for name in folders:
        (root / name).mkdir(parents=True, exist_ok=True)
    for name, file in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        if file.timestamp is not None:
            os.utime(path, (file.timestamp,) * 2)


def save_tree(root: Path, files: Mapping[str, File], folders: tuple[str, ...] = ()) -> None:
    """Create the folder `root` with these files and folders. On failure, leave nothing behind."""
    draft = root.with_name(f".{root.name}.{os.getpid()}")
    try:
        write_tree(draft, files, ("", *folders))
        draft.rename(root)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
