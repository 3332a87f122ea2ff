"""The threads on which programs run side by side."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from wintergames.keys_and_signals import result_of

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_WAITING = 256
"""How far `map` reads ahead, so that making its items keeps no core idle."""


class Workers:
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
        Closing the generator drops the items that have not been started. Called from a worker,
        this works through the items on that same thread, since all the others may be waiting too.
        """
        if getattr(self._thread, "is_a_worker", False):
            yield from (instead(item) or work(item) for item in items)
            return
        waiting: deque[tuple[Item, Future[Done]]] = deque()

        def next_result() -> Done:
            item, future = waiting.popleft()
            if (result := instead(item)) is None:
                return result_of(future)
            future.cancel()
            return result

        try:
            for item in items:
                future = self._pool.submit(lambda item=item: instead(item) or work(item))  # type: ignore[misc]
                self._unfinished.add(future)
                future.add_done_callback(self._unfinished.discard)
                waiting.append((item, future))
                if len(waiting) > MOST_WAITING:
                    yield next_result()
            while waiting:
                yield next_result()
        finally:
            for _, future in waiting:
                future.cancel()

    def wait(self) -> None:
        """Wait until all the work that has been started is over."""
        wait(list(self._unfinished))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _mark_thread(self) -> None:
        self._thread.is_a_worker = True
