"""Locks by name, so that threads wait only for the thing that they need."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


class Locks:
    def __init__(self) -> None:
        self._locks: dict[str, threading.Lock] = {}

    @contextmanager
    def holding(self, *names: object) -> Iterator[None]:
        with ExitStack() as stack:
            for name in sorted(set(map(str, names))):  # One order for all rules out a deadlock.
                stack.enter_context(self._locks.setdefault(name, threading.Lock()))
            yield
