"""Skating on Thin Ice: sort each skater's scores to drop the extremes, then sort the skaters.

Python's sort is stable, in reverse too, so of equal skaters the earlier one stays ahead.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from common.errors import run
from common.layouts import SKATERS
from common.numbers import whole
from common.tables import Row, filled, read_table
from common.text import require_count

MEDALS = ("Gold", "Silver", "Bronze")


class Skater(NamedTuple):
    name: str
    scores: list[int]


def average(skater: Skater) -> float:
    """A whole number of fifths, so one decimal shows it exactly."""
    _lowest, *counted, _highest = sorted(skater.scores)
    return sum(counted) / len(counted)


def podium(skaters: Iterable[Skater]) -> list[Skater]:
    return sorted(skaters, key=average, reverse=True)[: len(MEDALS)]


def parse_skater(row: Row) -> Skater:
    name, *scores = row.fields()
    return Skater(filled(name, "a name"), [whole(score, 0, 100, "a score") for score in scores])


def read_skaters() -> list[Skater]:
    rows = read_table(SKATERS)
    skaters = [parse_skater(row) for row in rows]
    require_count([row.line for row in rows], "skaters", len(MEDALS), inf)
    return skaters


def main() -> None:
    for medal, skater in zip(MEDALS, podium(read_skaters()), strict=True):
        print(f"{medal} medal: {skater.name}, {average(skater):.1f}")


if __name__ == "__main__":
    run(main)
