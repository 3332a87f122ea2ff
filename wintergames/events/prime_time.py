"""Prime Time: mostly small limits, since the slowest language must run them too."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_SMALL = st.one_of(
    st.integers(1, 200),
    st.integers(201, 5000),
    st.builds(lambda root, offset: root * root + offset, st.integers(2, 60), st.integers(-1, 1)),
)
# From 46,341 on, a square no longer fits in 32 bits.
_MEDIUM = st.integers(46_341, 60_000)
_LARGE = st.integers(100_001, 1_000_000)


@st.composite
def _limits(draw: st.DrawFn) -> list[str]:
    size = draw(st.sampled_from([_SMALL] * 95 + [_MEDIUM] * 4 + [_LARGE]))
    return [str(draw(size))]


RULES = Rules(inputs=as_case(_limits()))
