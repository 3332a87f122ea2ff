"""A case is everything that a program is given, and perhaps the answer that it should give."""

from collections.abc import Mapping
from dataclasses import dataclass, field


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
    name: str = "generated"
    about: str = "A generated input."
    expected: Answer | None = None
    expected_start: str = ""
    """How the output must begin, where only that much of the answer is known."""

    @property
    def size(self) -> int:
        return len(self.text) + sum(len(path) + len(f.data) for path, f in self.files.items())
