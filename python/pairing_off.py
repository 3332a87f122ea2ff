"""Pairing Off: look at every two cards of the hand. Three of a kind needs no rule of its own."""

from collections.abc import Sequence
from itertools import combinations


def count_pairs(hand: Sequence[str]) -> int:
    """How many two-card subsets of the hand share a rank. A card is a suit and then a rank.

    >>> count_pairs(["S7", "H5", "D7", "C7", "CK"])
    3
    """
    return sum(a[1] == b[1] for a, b in combinations(hand, 2))


def main() -> None:
    print(count_pairs(input().split()))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
