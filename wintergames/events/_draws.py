"""What the events that print one random draw a line have in common."""

from wintergames.judging.randomness import ALARM
from wintergames.judging.rules import RuleError

WORTH_A_SECOND_RUN = 100
"""Lines. A small case exposes a fixed seed as surely as a large one, and costs less."""


def require_count(lines: list[str], count: int) -> None:
    if len(lines) != count:
        raise RuleError("count", f"The output has {len(lines):,} lines, and should have {count:,}.")


def if_unrepeatable(lines: list[str], ways_a_line: int) -> list[str] | None:
    """The lines, unless a fair program could well print the same ones again."""
    if len(lines) <= WORTH_A_SECOND_RUN and ways_a_line ** len(lines) > 1 / ALARM:
        return lines
    return None
