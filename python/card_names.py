"""Card Names: a value is a two-digit number in base 13, the suit and then the rank."""

import sys

SUITS = ("Clubs", "Spades", "Diamonds", "Hearts")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace")


def card_name(value: int) -> str:
    """
    >>> card_name(0), card_name(25)
    ('2-of-Clubs', 'Ace-of-Spades')
    """
    suit, rank = divmod(value, len(RANKS))
    return f"{RANKS[rank]}-of-{SUITS[suit]}"


def main() -> None:
    _count, *values = map(int, sys.stdin.read().split())
    print(*map(card_name, values))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
