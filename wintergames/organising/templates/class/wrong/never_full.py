# Mistake: it takes more items than its size allows.
class Stack:
    def __init__(self, size: int) -> None:
        self._size = size
        self._items: list[int] = []

    def push(self, item: int) -> None:
        self._items.append(item)

    def pop(self) -> int:
        if not self._items:
            raise IndexError("The stack is empty.")
        return self._items.pop()

    def count(self) -> int:
        return len(self._items)
