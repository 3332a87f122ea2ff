"""Pool Party: a sloping pool holds as much as a flat one of its mean depth.

Sizes are exact fractions, so nothing is rounded but the litres, once, at the end.
"""

import csv
import sys
from fractions import Fraction

LITRES_PER_CUBIC_METRE = 1000

Pool = dict[str, str]  # A row's cells, by the names in the header.


def mean_depth(pool: Pool) -> Fraction:
    """
    >>> mean_depth({"Slope": "Yes", "SStart": "1", "SEnd": "4"})
    Fraction(5, 2)
    """
    if pool["Slope"] == "Yes":
        return (Fraction(pool["SStart"]) + Fraction(pool["SEnd"])) / 2
    return Fraction(pool["Depth"])


def litres(pool: Pool) -> int:
    """
    >>> litres({"Length": "10", "Width": "5", "Depth": "2", "Slope": "No"})
    100000
    """
    cubic_metres = Fraction(pool["Length"]) * Fraction(pool["Width"]) * mean_depth(pool)
    exact = cubic_metres * LITRES_PER_CUBIC_METRE
    return int(exact + Fraction(1, 2))  # `round` would take a half to the even neighbour.


def describe(pool: Pool) -> str:
    return f"Name: {pool['Customer']}\nVolume in Liters: {litres(pool)}"


def main() -> None:
    print(*map(describe, csv.DictReader(sys.stdin)), sep="\n\n")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
