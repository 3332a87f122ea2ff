"""A list that scripts can count, index and walk with For Each."""

# ruff: noqa: N802 (The members keep Microsoft's names.)

from collections.abc import Iterable, Iterator

from .engine import HostObject, Value, whole
from .script_errors import Fault


class Collection(HostObject):
    def __init__(self, items: Iterable[Value]) -> None:
        self._items = list(items)
        self.Count = self.Length = len(self._items)

    def __iter__(self) -> Iterator[Value]:
        return iter(self._items)

    def Item(self, index: Value) -> Value:
        if whole(index) < 0:
            raise Fault.SUBSCRIPT.error()
        return self._items[whole(index)]
