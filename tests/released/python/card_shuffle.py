"""Card Shuffle: swap each position in turn with one that a given number picks.

The method is biased: its 52^52 ways to pick cannot be shared evenly among 52! orders.
See locked_shuffle.py for the fair one.
"""

from collections.abc import Iterable, Sequence

from common.cards import DECK, Card
from common.errors import run
from common.numbers import whole
from common.typed import exactly, read_words


def shuffled(deck: Sequence[Card], numbers: Iterable[int]) -> list[Card]:
    cards = list(deck)
    for here, number in enumerate(numbers):
        there = number % len(cards)
        cards[here], cards[there] = cards[there], cards[here]
    return cards


def read_numbers() -> list[int]:
    return [whole(word, 0, 10**18) for word in exactly(len(DECK), "numbers", read_words())]


def main() -> None:
    print(*shuffled(DECK, read_numbers()))


if __name__ == "__main__":
    run(main)
