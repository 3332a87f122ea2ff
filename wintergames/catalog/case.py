"""A case is everything that a program is given, and perhaps the answer that it should give."""

import os
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

GENERATED = "generated"
SECONDS_A_DAY = 24 * 60 * 60


@dataclass(frozen=True)
class File:
    data: bytes
    age_days: float = 0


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

    @property
    def size(self) -> int:
        return len(self.text) + sum(len(path) + len(f.data) for path, f in self.files.items())

    @property
    def fingerprint(self) -> int:
        """Equal for cases that give a program the same input."""
        return hash((self.text, *sorted(self.files.items())))


def read_tree(root: Path) -> dict[str, bytes]:
    files = (path for path in sorted(root.rglob("*")) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def write_tree(root: Path, files: Mapping[str, File]) -> None:
    for name, file in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        if file.age_days:
            modified = time.time() - file.age_days * SECONDS_A_DAY
            os.utime(path, (modified, modified))
