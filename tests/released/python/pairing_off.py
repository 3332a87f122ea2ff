"""Pairing Off: look at every two cards of the hand. Three of a kind needs no rule of its own."""

from collections.abc import Sequence
from itertools import combinations

from common.cards import Card, read_hand
from common.errors import run


def count_pairs(hand: Sequence[Card]) -> int:
    """How many two-card subsets of the hand share a rank."""
    return sum(a.rank == b.rank for a, b in combinations(hand, 2))


def main() -> None:
    print(count_pairs(read_hand(5)))


if __name__ == "__main__":
    run(main)
