"""Image is Everything: any month, and often a February or a century year."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_MONTHS = st.sampled_from([*range(1, 13), *[2] * 8])
_YEARS = st.one_of(
    st.integers(1601, 9999),
    st.sampled_from(range(1700, 10_000, 100)),
    # Some calendar libraries are Julian until 1752, and some clocks run from 1970 to 2038.
    st.sampled_from([1601, 1752, 1900, 1969, 2000, 2015, 2038, 9999]),
)

RULES = Rules(inputs=as_case(st.builds(lambda month, year: [f"{month}/{year}"], _MONTHS, _YEARS)))
