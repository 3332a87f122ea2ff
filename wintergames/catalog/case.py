"""Cases and answers: what a program is given, and what it prints and writes."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import PurePosixPath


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
