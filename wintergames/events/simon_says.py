"""Simon Says: numbers from the whole range, often where the dropped fraction rolls over."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

# The answer changes only at multiples of 15.
_AT_A_STEP = st.builds(
    lambda step, below: 15 * step - below, st.integers(1, 666), st.integers(0, 1)
)
_NUMBER = st.integers(1, 10_000) | _AT_A_STEP | st.sampled_from([1, 14, 15, 10_000])

RULES = Rules(inputs=as_case(_NUMBER.map(lambda number: [str(number)])))
