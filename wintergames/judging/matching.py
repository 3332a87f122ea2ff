"""Whether two values count as the same, under `tolerance`, `ignore_case` and `ordered`.

A value is what JSON holds, or a tuple: the parts of a line, whose order always counts.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

NUMBER = re.compile(r"(?<![\w.])([-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)", re.ASCII)
ROUNDING = 1 + 1e-9
"""So that 0.3 and 0.4 are 0.1 apart."""
NEARBY = 50
"""How far to look for an item's partner, once it is certain that the lists differ."""


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def _as_float(number: float) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf


def _numbers(value: Any) -> list[float]:
    if isinstance(value, dict):
        value = [value[name] for name in sorted(value)]
    if isinstance(value, list | tuple):
        return [number for item in value for number in _numbers(item)]
    return [value] if is_number(value) else []


@dataclass(frozen=True)
class Matching:
    tolerance: float | None = None
    ignore_case: bool = False
    ordered: bool = True

    def parts(self, line: str) -> str | tuple[str | float, ...]:
        """The line as a value, with its numbers as numbers if they need not be exact."""
        if self.tolerance is None:
            return line
        return tuple(
            float(part) if place % 2 and math.isfinite(float(part)) else part
            for place, part in enumerate(NUMBER.split(line))
        )

    def key(self, value: Any, *, exact: bool = True) -> str:
        """Equal for values that are the same. Unless `exact`, for those that may be."""
        if isinstance(value, str):
            return repr(self.folded(value))
        if is_number(value):
            is_whole = isinstance(value, float) and value.is_integer()
            return repr(int(value) if is_whole else value) if exact else "#"
        if isinstance(value, dict):
            fields = (self.key(field, exact=exact) for field in value.items())
            return f"{{{','.join(sorted(fields))}}}"
        if isinstance(value, list | tuple):
            items = [self.key(item, exact=exact) for item in value]
            keeps_order = self.ordered or isinstance(value, tuple)
            return f"[{','.join(items if keeps_order else sorted(items))}]"
        return repr(value)

    def folded(self, text: str) -> str:
        return text.casefold() if self.ignore_case else text

    def same(self, wanted: Any, got: Any) -> bool:
        if self.tolerance is not None and is_number(wanted) and is_number(got) and wanted != got:
            allowed = self.tolerance * max(1, abs(_as_float(wanted))) * ROUNDING
            return abs(_as_float(wanted) - _as_float(got)) <= allowed < math.inf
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
        """The places of an item that is lacking, and of one that is not wanted, if there is any."""
        if not self.ordered:
            return self._unpaired(wanted, got)
        for ours, theirs in zip_longest(range(len(wanted)), range(len(got))):
            if ours is None or theirs is None or not self.same(wanted[ours], got[theirs]):
                return ours, theirs
        return None

    def _unpaired(
        self, wanted: Sequence[Any], got: Sequence[Any]
    ) -> tuple[int | None, int | None] | None:
        """Items that differ only in their numbers are paired from the smallest up."""
        exact = self.tolerance is None
        lacking: list[int] = []
        waiting: dict[str, list[int]] = defaultdict(list)
        for place in sorted(range(len(got)), key=lambda at: (_numbers(got[at]), at), reverse=True):
            waiting[self.key(got[place], exact=exact)].append(place)
        for place in sorted(range(len(wanted)), key=lambda at: _numbers(wanted[at])):
            alike = waiting[self.key(wanted[place], exact=exact)]
            reach = NEARBY if lacking or len(wanted) != len(got) else len(alike)
            candidates = range(len(alike))[::-1][:reach]
            fit = next((at for at in candidates if self.same(wanted[place], got[alike[at]])), None)
            if fit is None:
                lacking.append(place)
            else:
                del alike[fit]
        spare = [place for alike in waiting.values() for place in alike]
        return (min(lacking, default=None), min(spare, default=None)) if lacking or spare else None
