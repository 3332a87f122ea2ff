"""The threads on which programs run side by side."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from wintergames.execution.session import IS_ABANDONED
from wintergames.keys_and_signals import result_of

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_WAITING = 256
"""How far `map` reads ahead, so that making its items keeps no core idle."""
GRACE_SECONDS = 0.05
"""How long unwanted work may run. Most of it ends by then, and stopping it costs a warm host."""


class Workers:
    """A pool of `jobs` threads, which any other thread may give work to."""

    def __init__(self, jobs: int) -> None:
        self._thread = threading.local()
        self._pool = ThreadPoolExecutor(jobs, initializer=self._mark_thread)
        self._unfinished: set[Future[Any]] = set()

    def map(
        self,
        work: Callable[[Item], Done],
        items: Iterable[Item],
        instead: Callable[[Item], Done | None] = lambda _: None,
    ) -> Generator[Done, None, None]:
        """Do the work on each item, and yield what it returns, in the items' order.

        Just before an item's turn, `instead` may give a result that makes its work unnecessary.
        Such work is dropped, as is all that remains when the generator is closed: if it has begun,
        the program that it runs is stopped. Called from a worker, this works through the items on
        that same thread, since all the others may be waiting too.
        """
        if getattr(self._thread, "is_a_worker", False):
            yield from (instead(item) or work(item) for item in items)
            return
        waiting: deque[tuple[Item, Future[Done], threading.Event]] = deque()

        def attempt(item: Item, dropped: threading.Event) -> Done:
            deadline = time.monotonic() + GRACE_SECONDS
            IS_ABANDONED.set(lambda: dropped.is_set() and time.monotonic() > deadline)
            return instead(item) or work(item)

        def next_result() -> Done:
            item, future, dropped = waiting.popleft()
            if (result := instead(item)) is None:
                return result_of(future)
            future.cancel()
            dropped.set()
            return result

        try:
            for item in items:
                future = self._pool.submit(attempt, item, dropped := threading.Event())
                self._unfinished.add(future)
                future.add_done_callback(self._unfinished.discard)
                waiting.append((item, future, dropped))
                if len(waiting) > MOST_WAITING:
                    yield next_result()
            while waiting:
                yield next_result()
        finally:
            for _, future, dropped in waiting:
                future.cancel()
                dropped.set()

    def wait(self) -> None:
        """Wait until all the work that has been started is over."""
        wait(list(self._unfinished))

    def close(self) -> None:
        """Drop the work that has not begun, and wait for the rest."""
        self._pool.shutdown(cancel_futures=True)

    def _mark_thread(self) -> None:
        self._thread.is_a_worker = True
