"""A bounded pool that keeps things which are slow to start, such as hosts, for the next case."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Generic, Protocol, TypeVar

FEWEST_JOBS = 2


class Reusable(Protocol):
    memory: int

    @property
    def close(self) -> Callable[[], None]: ...

    def reset(self) -> bool:
        """Prepare for another case, and return whether the item can be reused."""


Item = TypeVar("Item", bound=Reusable)


class Pool(Generic[Item]):
    """Idle items, each under a key. When there are too many, the least recently used is closed.

    Its room grows with the number of jobs, which is the most items that were ever in use at once.
    """

    def __init__(self, items_a_job: int, bytes_a_job: int) -> None:
        self._items_a_job, self._bytes_a_job = items_a_job, bytes_a_job
        self._lock = threading.Lock()
        self._idle: list[tuple[object, Item]] = []
        self._in_use, self._jobs, self._closed = 0, FEWEST_JOBS, False

    @contextmanager
    def lend(self, key: object, make: Callable[[], Item]) -> Iterator[Item]:
        """Yield an idle item with this `key`, or a new one from `make`, and take it back after.

        The item is closed, and not kept, if the block raises or the item cannot be reset.
        """
        item, fit = self._take(key), False
        try:
            item = item or make()
            yield item
            fit = item.reset()
        finally:
            with self._lock:
                self._in_use -= 1
                if item and fit:
                    self._idle.append((key, item))
            if item and not fit:
                item.close()
            self.evict(self._is_overfull)

    def evict(self, is_unfit: Callable[[Item], bool]) -> None:
        """Remove and close each idle item for which `is_unfit` is true, oldest first."""
        with ExitStack() as closing, self._lock:
            for entry in self._idle[:]:
                if is_unfit(entry[1]):
                    self._idle.remove(entry)
                    closing.callback(entry[1].close)

    def close(self) -> None:
        self._closed = True
        self.evict(self._is_overfull)

    def _take(self, key: object) -> Item | None:
        with self._lock:
            self._in_use += 1
            self._jobs = max(self._jobs, self._in_use)
            for index in reversed(range(len(self._idle))):
                if self._idle[index][0] == key:
                    return self._idle.pop(index)[1]
        return None

    def _is_overfull(self, _: Item) -> bool:
        jobs = 0 if self._closed else self._jobs
        memory = sum(item.memory for _, item in self._idle)
        return len(self._idle) > jobs * self._items_a_job or memory > jobs * self._bytes_a_job
