# Mistake: it gives back the oldest item, as a queue does.
class Stack:
    def __init__(self, size: int) -> None:
        self._size = size
        self._items: list[int] = []

    def push(self, item: int) -> None:
        if len(self._items) == self._size:
            raise OverflowError("The stack is full.")
        self._items.append(item)

    def pop(self) -> int:
        if not self._items:
            raise IndexError("The stack is empty.")
        return self._items.pop(0)

    def count(self) -> int:
        return len(self._items)
