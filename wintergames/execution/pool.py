"""A bounded pool that keeps things which are slow to start, such as hosts, for the next case."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Generic, Protocol, TypeVar

FEWEST_JOBS = 2


class Reusable(Protocol):
    """What a pool needs from an item. `memory` is the bytes that the item uses while idle."""

    memory: int

    @property
    def close(self) -> Callable[[], None]: ...

    def reset(self) -> bool:
        """Prepare for another case, and return whether the item can be reused."""


Item = TypeVar("Item", bound=Reusable)


class Pool(Generic[Item]):
    """Idle items, each under a key. When there are too many, the least recently used is closed.

    Its capacity grows with the number of jobs: the most items that were ever in use at once.
    """

    def __init__(self, items_per_job: int, bytes_per_job: int) -> None:
        self._items_per_job, self._bytes_per_job = items_per_job, bytes_per_job
        self._lock = threading.Lock()
        self._idle: list[tuple[object, Item]] = []
        self._in_use, self._jobs, self._closed = 0, FEWEST_JOBS, False

    @contextmanager
    def lend(self, key: object, make: Callable[[], Item]) -> Iterator[Item]:
        """Yield an idle item with this `key`, or a new one from `make`, and take it back after.

        The item is closed, and not kept, if the block raises or the item cannot be reset.
        """
        item, is_reusable = self._take(key), False
        try:
            item = item or make()
            yield item
            is_reusable = item.reset()
        finally:
            with self._lock:
                self._in_use -= 1
                if item and is_reusable:
                    self._idle.append((key, item))
            if item and not is_reusable:
                item.close()
            self.evict(self._is_overfull)

    def evict(self, should_close: Callable[[Item], bool]) -> None:
        """Remove and close each idle item for which `should_close` is true, oldest first."""
        with ExitStack() as closing, self._lock:
            for entry in self._idle[:]:
                if should_close(entry[1]):
                    self._idle.remove(entry)
                    closing.callback(entry[1].close)

    def close(self) -> None:
        self._closed = True
        self.evict(self._is_overfull)

    def _take(self, key: object) -> Item | None:
        """Count one more item as in use, and return the newest idle one with `key`, if any."""
        with self._lock:
            self._in_use += 1
            self._jobs = max(self._jobs, self._in_use)
            for index in reversed(range(len(self._idle))):
                if self._idle[index][0] == key:
                    return self._idle.pop(index)[1]
        return None

    def _is_overfull(self, _: Item) -> bool:
        """Whether the idle items exceed the capacity, which is zero once the pool is closed."""
        jobs = 0 if self._closed else self._jobs
        memory = sum(item.memory for _, item in self._idle)
        return len(self._idle) > jobs * self._items_per_job or memory > jobs * self._bytes_per_job
