"""Skating on Thin Ice: contests with repeated scores, equal averages and repeated names."""

from hypothesis import strategies as st

from wintergames.events._people import FREE_NAMES
from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

JUDGES = 7
_SCORES = st.integers(0, 100) | st.sampled_from([0, 9, 10, 50, 99, 100])
_SCORECARDS = st.lists(_SCORES, min_size=JUDGES, max_size=JUDGES)


@st.composite
def _contests(draw: st.DrawFn) -> list[str]:
    # Skaters who share a scorecard tie.
    shared = st.permutations(draw(_SCORECARDS))
    skaters = draw(st.lists(st.tuples(FREE_NAMES, _SCORECARDS | shared), min_size=3, max_size=20))
    return [",".join([name, *map(str, scores)]) for name, scores in skaters]


RULES = Rules(inputs=as_case(_contests()))
