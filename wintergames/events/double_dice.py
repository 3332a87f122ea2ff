"""Double Dice: throws whose values are small, anywhere in range, or at the 32-bit limit."""

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_LARGEST = 2**31 - 1
_VALUE = st.integers(0, 12) | st.integers(0, _LARGEST) | st.integers(_LARGEST - 6, _LARGEST)
_THROWS = st.lists(st.builds("{} {}".format, _VALUE, _VALUE), max_size=20)

RULES = Rules(inputs=as_case(_THROWS.map(lambda throws: [str(len(throws)), *throws])))
