"""Type By Numbers: messages of any codes, with plenty of spaces and of the highest codes."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_CODE = st.integers(65, 90) | st.integers(32, 99) | st.sampled_from([32, 48, 92, 97, 99])
_CODES = st.lists(_CODE, min_size=1, max_size=8) | st.lists(_CODE, min_size=9, max_size=40)

RULES = Rules(inputs=as_case(_CODES.map(lambda codes: ["".join(map(str, codes))])))
