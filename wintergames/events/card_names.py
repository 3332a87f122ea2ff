"""Card Names: a count and that many card values, over any number of lines."""

from hypothesis import strategies as st

from wintergames.events._picks import over_lines
from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_VALUES = st.lists(st.integers(0, 51), max_size=60)

RULES = Rules(inputs=as_case(over_lines(_VALUES.map(lambda values: [len(values), *values]))))
