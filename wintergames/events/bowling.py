"""Bowling: whole games, rich in strikes, spares, gutter balls and bonus balls."""

from itertools import chain

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_OPEN = [(str(first), str(second)) for first in range(10) for second in range(10 - first)]
_SPARES = [(str(first), "/") for first in range(10)]
_FRAME: st.SearchStrategy[tuple[str, ...]] = st.one_of(
    st.sampled_from(_OPEN), st.sampled_from(_SPARES), st.just(("X",))
)


def _game(frames: list[tuple[str, ...]]) -> list[str]:
    """Ten frames, with any bonus balls taken from the two that follow."""
    bonus_count = {"X": 2, "/": 1}.get(frames[9][-1], 0)
    bonus_balls = (frames[10] + frames[11])[:bonus_count]
    return [" ".join(chain(*frames[:10], bonus_balls))]


RULES = Rules(inputs=as_case(st.lists(_FRAME, min_size=12, max_size=12).map(_game)))
