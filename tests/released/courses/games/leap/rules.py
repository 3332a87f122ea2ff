"""Generated inputs, which find what the stored cases miss. Delete this file to do without."""

from hypothesis import strategies as st

from wintergames.authoring import Rules, as_call

YEARS = st.integers(-10, 9999) | st.integers(1, 99).map(lambda century: century * 100)

RULES = Rules(inputs=as_call(st.fixed_dictionaries({"year": YEARS})))
