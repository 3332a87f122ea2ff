"""Locked Shuffle: Fisher–Yates, with the random numbers given.

Each step fills one position from the items that are not locked yet. That makes n choices, then
n - 1, and so on: n! ways to pick, and each gives a different order.
"""

import re
from collections.abc import Iterable, Sequence


def shuffled(items: Sequence[str], picks: Iterable[int]) -> list[str]:
    """
    >>> shuffled(["a", "b", "c", "d", "e"], [3, 1, 0, 0, 0])
    ['d', 'c', 'b', 'a', 'e']
    """
    order = list(items)
    for here, pick in enumerate(picks):
        there = here + pick % (len(order) - here)
        order[here], order[there] = order[there], order[here]
    return order


def main() -> None:
    items = re.findall(r"[^ \r]+", input())  # `split()` would also cut at a no-break space.
    picks = map(int, input().split())
    print(*shuffled(items, picks))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
