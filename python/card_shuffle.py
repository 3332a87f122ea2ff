"""Card Shuffle: swap each position in turn with one that a given number picks.

The method is biased: its 52^52 ways to pick cannot be shared evenly among 52! orders.
See locked_shuffle.py for the fair one.
"""

import sys
from collections.abc import Iterable, Sequence

DECK = [suit + rank for suit in "CDHS" for rank in "A23456789TJQK"]


def shuffled(deck: Sequence[str], numbers: Iterable[int]) -> list[str]:
    """
    >>> shuffled(DECK, [15, 50])[:3]
    ['D3', 'SQ', 'C3']
    """
    cards = list(deck)
    for here, number in enumerate(numbers):
        there = number % len(cards)
        cards[here], cards[there] = cards[there], cards[here]
    return cards


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    print(*shuffled(DECK, numbers))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
