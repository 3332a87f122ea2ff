"""Do as the Romans Do: each symbol's sign depends only on the symbol after it."""

import sys
from itertools import pairwise

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def value_of(numeral: str) -> int:
    """Add the symbols, but subtract one that stands before a larger one.

    >>> value_of("MCMXCIV"), value_of("mmvii")
    (1994, 2007)
    """
    values = [VALUES[symbol] for symbol in numeral.upper()]
    return sum(-value if value < after else value for value, after in pairwise([*values, 0]))


def main() -> None:
    for numeral in sys.stdin.read().split():
        print(value_of(numeral))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
