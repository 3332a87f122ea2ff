"""The parts of judging a function event. `kinds/function.py` puts them together."""

from wintergames.judging.calls.answers import NO_VALUE
from wintergames.judging.calls.cases import is_driven

__all__ = ["NO_VALUE", "is_driven"]
