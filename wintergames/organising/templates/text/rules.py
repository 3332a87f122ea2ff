"""Generated inputs, which find what the stored cases miss. Delete this file to do without."""

from hypothesis import strategies as st

from wintergames.authoring import Rules, as_case

DAYS = st.lists(st.integers(0, 1000).map(str), min_size=1, max_size=100)

RULES = Rules(inputs=as_case(DAYS))
