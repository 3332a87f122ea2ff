"""Decide whether two values count as the same, under `tolerance`, `ignore_case` and `ordered`.

A value is what JSON holds, or a tuple: the parts of a line, whose order always counts.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest
from typing import Any

from wintergames.catalog.event import Event

NUMBER = re.compile(r"(?<![\w.])([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)", re.ASCII)
ROUNDING = 1 + 1e-9
"""A tolerance is stretched by this factor, so that 0.3 and 0.4 count as 0.1 apart."""
NEARBY = 50
"""How far to look for an item's partner, once it is certain that the lists differ."""


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def _is_finite(value: object) -> bool:
    """Return whether the value is a number other than NaN and the infinities."""
    return type(value) is int or (type(value) is float and math.isfinite(value))


def _is_near(wanted: float, got: float, tolerance: float) -> bool:
    """Return whether two finite numbers are within the tolerance, which is relative above 1."""
    try:
        return abs(wanted - got) <= tolerance * max(1, abs(wanted)) * ROUNDING < math.inf
    except OverflowError:  # A whole number may be too large for a float.
        allowed = Fraction(tolerance * ROUNDING) * Fraction(max(1, abs(wanted)))
        return abs(Fraction(wanted) - Fraction(got)) <= allowed


def _numbers(value: Any) -> list[float]:
    """Return the finite numbers in a value, by which similar values are sorted."""
    if isinstance(value, dict):
        value = [value[name] for name in sorted(value)]
    if isinstance(value, list | tuple):
        return [number for item in value for number in _numbers(item)]
    return [value] if _is_finite(value) else []


@dataclass(frozen=True)
class Matching:
    """The rules by which two values count as the same."""

    tolerance: float | None = None
    ignore_case: bool = False
    ordered: bool = True
    items_ordered: bool = False
    """Whether order counts inside a list's items, although it does not among them."""

    @classmethod
    def of(cls, event: Event) -> "Matching":
        """Return the rules that an event's keys set."""
        is_ordered, are_items = event.ordered is True, event.ordered == "items"
        return cls(event.tolerance, event.ignore_case, is_ordered, are_items)

    @cached_property
    def within_items(self) -> "Matching":
        """The rules for the items of a list."""
        return replace(self, ordered=True, items_ordered=False) if self.items_ordered else self

    def parts(self, line: str) -> str | tuple[str | float, ...]:
        """Return a line as a value. Under a tolerance, that is its numbers and the text between."""
        if self.tolerance is None:
            return line
        return tuple(
            float(part) if place % 2 and math.isfinite(float(part)) else part
            for place, part in enumerate(NUMBER.split(line))
        )

    def key(self, value: Any, *, exact: bool = True) -> str:
        """Return text that is equal for values that are the same.

        Without `exact` all numbers are alike, so it is equal for values that may be the same.
        """
        if isinstance(value, str):
            return repr(self.folded(value))
        if is_number(value):
            is_whole = isinstance(value, float) and value.is_integer()
            return repr(int(value) if is_whole else value) if exact else "#"
        if isinstance(value, dict):
            fields = (self.key(field, exact=exact) for field in value.items())
            return f"{{{','.join(sorted(fields))}}}"
        if isinstance(value, list | tuple):
            inner = self.within_items if isinstance(value, list) else self
            items = [inner.key(item, exact=exact) for item in value]
            keeps_order = self.ordered or isinstance(value, tuple)
            return f"[{','.join(items if keeps_order else sorted(items))}]"
        return repr(value)

    def folded(self, text: str) -> str:
        """Return text in the form in which it is compared."""
        return text.casefold() if self.ignore_case else text

    def same(self, wanted: Any, got: Any) -> bool:
        """Return whether `got` counts as the `wanted` value. NaN counts as NaN."""
        if self.tolerance is not None and _is_finite(wanted) and _is_finite(got) and wanted != got:
            return _is_near(wanted, got, self.tolerance)
        if isinstance(wanted, list) and isinstance(got, list):
            return self.mismatch(wanted, got) is None
        if isinstance(wanted, dict) and isinstance(got, dict):
            wanted, got = (
                tuple(sorted(each.items(), key=lambda field: self.folded(field[0])))
                for each in (wanted, got)
            )
        if isinstance(wanted, tuple) and isinstance(got, tuple):
            return len(wanted) == len(got) and all(map(self.same, wanted, got))
        return self.key(wanted) == self.key(got)

    def mismatch(
        self, wanted: Sequence[Any], got: Sequence[Any]
    ) -> tuple[int | None, int | None] | None:
        """Return the indexes of a lacking item and of an unwanted one, or None if all agree."""
        if not self.ordered:
            return self._unpaired(wanted, got)
        for ours, theirs in zip_longest(range(len(wanted)), range(len(got))):
            if ours is None or theirs is None or not self.same(wanted[ours], got[theirs]):
                return ours, theirs
        return None

    def _unpaired(
        self, wanted: Sequence[Any], got: Sequence[Any]
    ) -> tuple[int | None, int | None] | None:
        """Find a mismatch in any order. Items that differ only in numbers pair up by size."""
        exact, inner = self.tolerance is None, self.within_items
        lacking: list[int] = []
        waiting: dict[str, list[int]] = defaultdict(list)
        for place in sorted(range(len(got)), key=lambda at: (_numbers(got[at]), at), reverse=True):
            waiting[inner.key(got[place], exact=exact)].append(place)
        for place in sorted(range(len(wanted)), key=lambda at: _numbers(wanted[at])):
            alike = waiting[inner.key(wanted[place], exact=exact)]
            reach = NEARBY if lacking or len(wanted) != len(got) else len(alike)
            candidates = range(len(alike))[::-1][:reach]
            fit = next((at for at in candidates if inner.same(wanted[place], got[alike[at]])), None)
            if fit is None:
                lacking.append(place)
            else:
                del alike[fit]
        spare = [place for alike in waiting.values() for place in alike]
        return (min(lacking, default=None), min(spare, default=None)) if lacking or spare else None
