"""Pairing Off: hands of every pattern, from no pair to four of a kind, in any order."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

# How many cards of each rank a hand holds. A fair deal would hardly ever show the last ones.
_PATTERNS = [(1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1)]


@st.composite
def _lines(draw: st.DrawFn) -> list[str]:
    pattern = draw(st.sampled_from(_PATTERNS))
    ranks = draw(st.lists(st.sampled_from("A23456789TJQK"), min_size=5, max_size=5, unique=True))
    hand = [
        suit + rank
        for rank, count in zip(ranks, pattern, strict=False)
        for suit in draw(st.permutations("CDHS"))[:count]
    ]
    return [" ".join(draw(st.permutations(hand)))]


RULES = Rules(inputs=as_case(_lines()))
