"""Random Hand: the top five cards of a fair shuffle are a random sample of five, in order.

So `random.sample` can deal a hand without shuffling the 47 cards that nobody sees.
"""

from collections.abc import Sequence
from itertools import combinations
from random import sample

from common.cards import DECK, Card
from common.errors import run
from common.typed import read_number


def deal() -> list[Card]:
    return sample(DECK, 5)


def count_pairs(hand: Sequence[Card]) -> int:
    """How many two-card subsets of the hand share a rank."""
    return sum(a.rank == b.rank for a, b in combinations(hand, 2))


def main() -> None:
    for _ in range(read_number(0, 20_000)):
        hand = deal()
        print(*hand, count_pairs(hand))


if __name__ == "__main__":
    run(main)
