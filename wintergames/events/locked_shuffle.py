"""Locked Shuffle: words that may repeat or look like numbers, and picks of every size."""

from hypothesis import strategies as st

from wintergames.events._picks import picks
from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_WORD = st.text("abAB01-.,*$\"'\\é雪🎲", min_size=1, max_size=4)
_NUMBERED = (st.integers(1, 60) | st.sampled_from([2, 52, 1000])).map(
    lambda count: [str(number) for number in range(1, count + 1)]
)
_BEYOND_FLOATING_POINT = st.integers(2**53 + 1, 10**18)


@st.composite
def _lines(draw: st.DrawFn) -> list[str]:
    items = draw(_NUMBERED | st.lists(_WORD, min_size=1, max_size=12))
    numbers = draw(picks(len(items)) | picks(len(items), _BEYOND_FLOATING_POINT))
    gap = draw(st.sampled_from([" ", "   "]))
    return [gap.join(items), " ".join(map(str, numbers))]


RULES = Rules(inputs=as_case(_lines()))
