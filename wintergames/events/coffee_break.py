"""Coffee Break: offices whose orders come in any order, twice, or not at all."""

from itertools import chain

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

_DRINK = st.sampled_from(["Espresso", "Latte", "Cappuccino"])
_COUNT = st.integers(0, 12) | st.integers(0, 1_000_000) | st.sampled_from([10, 1_000_000])
_ORDERS = st.lists(st.builds("{} {}".format, _DRINK, _COUNT), max_size=5)


def _office(number: int, orders: list[str]) -> list[str]:
    return [f"Office {number}", *orders]


_OFFICES = st.lists(st.builds(_office, st.integers(1, 9999), _ORDERS), min_size=1, max_size=5)

RULES = Rules(inputs=as_case(_OFFICES.map(lambda offices: list(chain.from_iterable(offices)))))
