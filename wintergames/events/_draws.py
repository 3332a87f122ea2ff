"""What the events that draw at random have in common."""

from collections.abc import Sequence

from wintergames.judging.randomness import ALARM
from wintergames.judging.rules import RuleError

WORTH_A_SECOND_RUN = 100
"""Draws. A small case exposes a fixed seed as surely as a large one, and costs less."""


def require_count(lines: list[str], count: int) -> None:
    if len(lines) != count:
        raise RuleError("count", f"The number of lines is {len(lines):,}, not {count:,}.")


def if_unrepeatable(draws: Sequence[object], ways_each: int) -> Sequence[object] | None:
    """The draws, unless a fair program could well make the same ones again."""
    if len(draws) <= WORTH_A_SECOND_RUN and ways_each ** len(draws) > 1 / ALARM:
        return draws
    return None
