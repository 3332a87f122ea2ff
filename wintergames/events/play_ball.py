"""Play Ball!: leagues of every size, and a checker for any order of the games."""

import re
from itertools import combinations

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._people import FREE_NAMES
from wintergames.events._text import as_case
from wintergames.judging.rules import RuleError, Rules

VERSUS = " vs. "
# Six teams play 15 games, so two fair shuffles agree less than once in 10^12 runs.
FEWEST_TEAMS_TO_DIFFER = 6

_NAMES = FREE_NAMES | st.sampled_from(["vs", "A vs B", "Ice, Inc.", 'The "Owls"'])
_LEAGUES = (st.integers(2, 8) | st.integers(2, 26)).flatmap(
    lambda size: st.lists(_NAMES, min_size=size, max_size=size, unique=True)
)


def _teams(case: Case) -> list[str]:
    return re.findall(r"[^\r\n]+", case.text)


def _pairing(number: int, line: str, teams: list[str]) -> frozenset[str]:
    sides = line.split(VERSUS)
    if len(sides) != 2:
        raise RuleError("format", f"Line {number} is not of the form 'A vs. B': {line!r}.")
    for side in sides:
        if side not in teams:
            raise RuleError("unknown team", f"Line {number} names {side!r}, which is not a team.")
    if sides[0] == sides[1]:
        raise RuleError("plays itself", f"On line {number}, {sides[0]!r} plays itself.")
    return frozenset(sides)


def check(case: Case, lines: list[str]) -> None:
    teams = _teams(case)
    line_of: dict[frozenset[str], int] = {}
    for number, line in enumerate(lines, start=1):
        pairing = _pairing(number, line, teams)
        if pairing in line_of:
            raise RuleError(
                "repeated game", f"Line {number} repeats the pairing of line {line_of[pairing]}."
            )
        line_of[pairing] = number
    for one, other in combinations(teams, 2):
        if frozenset({one, other}) not in line_of:
            raise RuleError("missing game", f"{one!r} never plays {other!r}.")


def order_of_games(case: Case, lines: list[str]) -> tuple[frozenset[str], ...] | None:
    """The pairings are unordered, since swapping the sides shuffles nothing."""
    if len(_teams(case)) < FEWEST_TEAMS_TO_DIFFER:
        return None
    return tuple(frozenset(line.split(VERSUS)) for line in lines)


RULES = Rules(inputs=as_case(_LEAGUES), check=check, drawn=order_of_games)
