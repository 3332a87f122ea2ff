"""Locked Shuffle: Fisher–Yates, with the random numbers given.

Each step fills one position from the items that are not locked yet. That makes n choices, then
n - 1, and so on: n! ways to pick, and each gives a different order.
"""

from collections.abc import Iterable, Sequence

from common.errors import run
from common.numbers import whole
from common.text import require_count
from common.typed import read_items_and_numbers


def shuffled(items: Sequence[str], picks: Iterable[int]) -> list[str]:
    order = list(items)
    for here, pick in enumerate(picks):
        there = here + pick % (len(order) - here)
        order[here], order[there] = order[there], order[here]
    return order


def read_items_and_picks() -> tuple[list[str], list[int]]:
    items, numbers = read_items_and_numbers()
    require_count(items, "items", 1, 1000)
    return [item.text for item in items], [whole(number, 0, 10**18) for number in numbers]


def main() -> None:
    items, picks = read_items_and_picks()
    print(*shuffled(items, picks))


if __name__ == "__main__":
    run(main)
