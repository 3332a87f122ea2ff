"""Instant (Runoff) Winner: small, close elections, and shares that end in half a hundredth."""

from hypothesis import strategies as st

from wintergames.events._people import LATIN_NAMES
from wintergames.events._text import as_case
from wintergames.judging.rules import Rules


def _candidates(fewest: int, most: int) -> st.SearchStrategy[list[str]]:
    return st.lists(LATIN_NAMES, min_size=fewest, max_size=most, unique_by=str.lower)


@st.composite
def _elections(draw: st.DrawFn, candidates: st.SearchStrategy[list[str]], fewest: int) -> list[str]:
    ballots = st.lists(st.sampled_from(draw(candidates)), min_size=1, max_size=5).map(",".join)
    return draw(st.lists(ballots, min_size=fewest, max_size=25))


@st.composite
def _outsider_elections(draw: st.DrawFn) -> list[str]:
    """Nobody leads, and the outsider is everyone's second choice."""
    outsider, *others = draw(_candidates(4, 6))
    return [f"{name},{outsider}" for name in others] * draw(st.integers(1, 2))


@st.composite
def _rounding_duels(draw: st.DrawFn) -> list[str]:
    """An odd number of votes out of 32 or 160 is a percentage with 5 as its third decimal."""
    winner, loser = draw(_candidates(2, 2))
    total = draw(st.sampled_from([32, 160]))
    votes = draw(st.sampled_from(range(total // 2 + 1, total, 2)))
    return [winner] * votes + [loser] * (total - votes)


_ANY_ELECTIONS = _elections(_candidates(1, 8), fewest=1)
_CROWDED_ELECTIONS = _elections(_candidates(3, 6), fewest=6)

RULES = Rules(
    inputs=as_case(_ANY_ELECTIONS | _CROWDED_ELECTIONS | _outsider_elections() | _rounding_duels())
)
