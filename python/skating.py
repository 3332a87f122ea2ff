"""Skating on Thin Ice: sort each skater's scores to drop the extremes, then sort the skaters.

Python's sort is stable, in reverse too, so of equal skaters the earlier one stays ahead.
"""

import sys
from collections.abc import Iterable
from typing import NamedTuple

JUDGES = 7
MEDALS = ("Gold", "Silver", "Bronze")


class Skater(NamedTuple):
    name: str
    scores: list[int]


def average(skater: Skater) -> float:
    """A whole number of fifths, so one decimal shows it exactly.

    >>> average(Skater("Ida", [55, 66, 76, 67, 59, 70, 54]))
    63.4
    """
    _lowest, *counted, _highest = sorted(skater.scores)
    return sum(counted) / len(counted)


def podium(skaters: Iterable[Skater]) -> list[Skater]:
    return sorted(skaters, key=average, reverse=True)[: len(MEDALS)]


def parse_skater(line: str) -> Skater:
    """
    >>> parse_skater("Noel Berg,90,80,80,80,80,80,9")
    Skater(name='Noel Berg', scores=[90, 80, 80, 80, 80, 80, 9])
    """
    name, *scores = line.rsplit(",", maxsplit=JUDGES)
    return Skater(name, [int(score) for score in scores])


def main() -> None:
    skaters = map(parse_skater, sys.stdin)
    for medal, skater in zip(MEDALS, podium(skaters), strict=True):
        print(f"{medal} medal: {skater.name}, {average(skater):.1f}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
