"""A case is everything that a program is given, and perhaps the answer that it should give."""

import os
import shutil
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

GENERATED, EXAMPLE = "generated", "example"
SECONDS_A_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class File:
    """A file's bytes. It was last modified at the exact time given, or else so many days ago."""

    data: bytes
    age_days: float = 0
    modified: datetime | None = None


@dataclass(frozen=True)
class Answer:
    """What a program printed, and the files that it wrote (None for one that it removed)."""

    text: str
    written: Mapping[str, bytes | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Case:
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
    """Whether it exists only for its size, or for a large sample."""
    beyond: tuple[str, ...] = ()
    """The ways in which it is wider than the source problem."""
    secret: bool = False

    @property
    def size(self) -> int:
        files = sum(len(path) + len(file.data) for path, file in self.files.items())
        return len(self.text) + files + sum(map(len, self.folders))

    @property
    def fingerprint(self) -> int:
        """Equal for cases that give a program the same input."""
        return hash((self.text, *sorted(self.files.items()), *sorted(self.folders)))


def read_tree(root: Path) -> dict[str, bytes]:
    files = (path for path in sorted(root.rglob("*")) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def empty_folders(root: Path) -> tuple[str, ...]:
    empty = (path for path in sorted(root.rglob("*")) if path.is_dir() and not any(path.iterdir()))
    return tuple(path.relative_to(root).as_posix() for path in empty)


def write_tree(root: Path, files: Mapping[str, File], folders: tuple[str, ...] = ()) -> None:
    for name in folders:
        (root / name).mkdir(parents=True, exist_ok=True)
    for name, file in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        if file.modified:
            os.utime(path, (file.modified.timestamp(),) * 2)
        elif file.age_days:
            os.utime(path, (time.time() - file.age_days * SECONDS_A_DAY,) * 2)


def save_tree(root: Path, files: Mapping[str, File], folders: tuple[str, ...] = ()) -> None:
    """Make a new folder of the user's, whole or not at all."""
    draft = root.with_name(f".{root.name}.{os.getpid()}")
    try:
        write_tree(draft, files, ("", *folders))
        draft.rename(root)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
