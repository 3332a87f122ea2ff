"""Generated inputs, which find what the stored cases miss. Delete this file to do without."""

from hypothesis import strategies as st

from wintergames.authoring import Rules, as_calls, call

NEW = call("new", {"size": st.integers(1, 4)})
PUSH = call("push", {"item": st.integers(-99, 99)}, void=True)
LATER = st.lists(PUSH | call("pop") | call("count"), max_size=12)

RULES = Rules(inputs=as_calls(LATER, first=NEW))
