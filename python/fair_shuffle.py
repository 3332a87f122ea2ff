"""Fair Shuffle: Fisher–Yates, as in locked_shuffle.py, drawing its own numbers.

`random.shuffle` does the same. It is spelled out here because the shuffle is the exercise.
"""

from random import randrange

from common.errors import run
from common.numbers import whole
from common.typed import exactly, read_words


def random_order(size: int) -> list[int]:
    order = list(range(1, size + 1))
    for here in range(size - 1):
        there = randrange(here, size)  # From `here` on, so a number may also stay where it is.
        order[here], order[there] = order[there], order[here]
    return order


def read_size_and_count() -> tuple[int, int]:
    size, count = exactly(2, "numbers (N and COUNT)", read_words())
    return whole(size, 1, 52, "N"), whole(count, 0, 20_000, "COUNT")


def main() -> None:
    size, count = read_size_and_count()
    for _ in range(count):
        print(" ".join(map(str, random_order(size))))


if __name__ == "__main__":
    run(main)
