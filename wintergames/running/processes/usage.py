"""What a program's processes are using at one moment."""

from typing import NamedTuple


class Usage(NamedTuple):
    seconds: float
    """The processor time of these processes, and of those that they or the keeper waited for."""
    resident: dict[int, int]
    """The bytes of memory of each process, by its id. A shared page counts for all that have it."""
    threads: int
