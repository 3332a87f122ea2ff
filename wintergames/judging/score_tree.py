"""Score an entry by an event's `[scoring]` tables, which carry a problem package's rules.

Each table is a folder of cases. Its parts are the tables and the cases that lie nearest below it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import PurePosixPath
from typing import NamedTuple

from wintergames.catalog.manifest import ROOT, Scoring

COMBINE: dict[str, Callable[[Sequence[Fraction]], Fraction]] = {
    "sum": lambda scores: sum(scores, Fraction(0)),
    "avg": lambda scores: sum(scores, Fraction(0)) / len(scores),
    "min": min,
    "max": max,
}
ACCEPT: dict[str, Callable[[Iterable[bool]], bool]] = {
    "all": all,
    "any": any,
    "always": lambda _: True,
}


class Score(NamedTuple):
    """What a case, or a folder of them, has earned."""

    is_accepted: bool
    points: Fraction = Fraction(0)


def table_around(tables: Mapping[str, Scoring], name: str) -> str:
    """Return the name of the nearest table that holds this case or table."""
    return next((str(each) for each in PurePosixPath(name).parents if str(each) in tables), ROOT)


def scores(tables: Mapping[str, Scoring], passes: Mapping[str, bool]) -> dict[str, Score]:
    """Return the score of each table that is reached. `passes` has the verdict on each case."""
    parts: dict[str, list[str]] = defaultdict(list)
    for name in sorted({*tables, *passes} - {ROOT}):
        # A case at the top is only a copy, for entrants to try where a package has no sample.
        if name in tables or "/" in name:
            parts[table_around(tables, name)].append(name)
    found: dict[str, Score] = {}

    def score_of(name: str) -> Score:
        """Score the table `name` and those below it, and add each to `found`."""
        table, own = tables.get(name, Scoring()), []
        # TOML has no fractions, and a third of 100 must add up to 100 again.
        case_points = Fraction(table.case_points).limit_denominator(10**6)
        if all(needed in found and found[needed].is_accepted for needed in table.requires):
            for part in parts[name]:
                if part in tables:
                    own.append(score_of(part))
                else:
                    own.append(Score(True, case_points) if passes[part] else Score(False))
                if table.stops_at_failure and not own[-1].is_accepted:
                    break
        found[name] = Score(False)
        if own and ACCEPT[table.accept](each.is_accepted for each in own):
            found[name] = Score(True, COMBINE[table.combine]([each.points for each in own]))
        return found[name]

    score_of(ROOT)
    return found
