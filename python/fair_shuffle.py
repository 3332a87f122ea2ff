"""Fair Shuffle: Fisher–Yates, as in locked_shuffle.py, drawing its own numbers.

`random.shuffle` does the same. It is spelled out here because the shuffle is the exercise.
"""

from random import randrange


def random_order(size: int) -> list[int]:
    """
    >>> sorted(random_order(5))
    [1, 2, 3, 4, 5]
    """
    order = list(range(1, size + 1))
    for here in range(size - 1):
        there = randrange(here, size)  # From `here` on, so a number may also stay where it is.
        order[here], order[there] = order[there], order[here]
    return order


def main() -> None:
    size, count = map(int, input().split())
    for _ in range(count):
        print(" ".join(map(str, random_order(size))))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
