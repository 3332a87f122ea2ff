"""What to run, within which limits, and what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

MB = 2**20


class Limit(Enum):
    TIME = "time"
    OUTPUT = "output"
    MEMORY = "memory"


@dataclass(frozen=True)
class Limits:
    seconds: float = 10
    output_mb: int = 8
    memory_mb: int = 1024


class LimitError(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit.value)
        self.limit = limit


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict)
    reads: Sequence[Path] = ()
    """The files and folders that it needs to see, beyond the system's. A sandbox shows no other."""
    writes: Sequence[Path] = ()
    """The folders that it may change, beyond its scratch folder."""


@dataclass(frozen=True)
class Outcome:
    stdout: bytes
    stderr: str
    seconds: float
    status: int | None
    """The exit code; minus the signal that ended it; or None if the kit stopped it."""
    exceeded: Limit | None = None
    written: Mapping[str, bytes | None] = field(default_factory=dict)
