"""What's in a Name?: short names that often tie, and lists that use up the whole alphabet."""

from string import ascii_letters, ascii_uppercase

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules


def _name(initial: str, rest: str) -> str:
    """Any spaces end up single, and inside the name."""
    return " ".join((initial + rest).split())


_NAME = st.builds(_name, st.sampled_from(ascii_letters), st.text("aeiouAEIOUbyZ .-'", max_size=7))
_PEOPLE = st.lists(st.builds("{}, {}".format, _NAME, _NAME), min_size=1, max_size=8)
_EVERY_INITIAL = [f"{ascii_uppercase[i]}, {ascii_uppercase[i + 1]}" for i in range(0, 26, 2)]


def _lines(people: list[str], fillers: int) -> list[str]:
    return people + _EVERY_INITIAL[:fillers]


_FILLERS = st.sampled_from([0, 0, 0, len(_EVERY_INITIAL) - 1, len(_EVERY_INITIAL)])

RULES = Rules(inputs=as_case(st.builds(_lines, _PEOPLE, _FILLERS)))
