"""Random Hand: the top five cards of a fair shuffle are a random sample of five, in order.

So `random.sample` can deal a hand without shuffling the 47 cards that nobody sees.
"""

from collections.abc import Sequence
from itertools import combinations
from random import sample

DECK = [suit + rank for suit in "CDHS" for rank in "A23456789TJQK"]


def deal() -> list[str]:
    """Five different cards.

    >>> len(set(deal()))
    5
    """
    return sample(DECK, 5)


def count_pairs(hand: Sequence[str]) -> int:
    """How many two-card subsets of the hand share a rank.

    >>> count_pairs(["S7", "H5", "D7", "C7", "CK"])
    3
    """
    return sum(a[1] == b[1] for a, b in combinations(hand, 2))


def main() -> None:
    for _ in range(int(input())):
        hand = deal()
        print(*hand, count_pairs(hand))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
