from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

RULES = Rules(inputs=as_case(st.integers(1, 100).map(lambda n: [str(n)])))
