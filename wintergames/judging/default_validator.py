"""Compare outputs exactly as the default validator of the Kattis problem package format does."""

import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from string import ascii_lowercase, ascii_uppercase

from wintergames.errors import InputError
from wintergames.judging.results import Difference

WORD = re.compile(r"\S+", re.ASCII)
WORD_OR_SPACE = re.compile(r"\S+|\s+", re.ASCII)
NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)
ASCII_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)
SWITCHES = ("case_sensitive", "space_change_sensitive")
TOLERANCES = {
    "float_absolute_tolerance": ["absolute"],
    "float_relative_tolerance": ["relative"],
    "float_tolerance": ["absolute", "relative"],
}


def _number(word: str) -> float | None:
    return float(word) if NUMBER.fullmatch(word) and math.isfinite(float(word)) else None


@dataclass
class DefaultValidator:
    """The validator's settings. The last two are its tolerances for numbers."""

    case_sensitive: bool = False
    space_change_sensitive: bool = False
    absolute: float | None = None
    relative: float | None = None

    @classmethod
    def with_flags(cls, flags: Sequence[str]) -> "DefaultValidator":
        """Read the flags as the format spells them. Raises InputError for one that it lacks."""
        validator, words = cls(), iter(flags)
        for flag in words:
            if flag in SWITCHES:
                setattr(validator, flag, True)
                continue
            if flag not in TOLERANCES:
                raise InputError(f"the default validator has no flag {flag!r}")
            if (tolerance := _number(next(words, ""))) is None or tolerance < 0:
                raise InputError(f"the flag {flag} takes a number of 0 or more")
            for kind in TOLERANCES[flag]:
                setattr(validator, kind, tolerance)
        return validator

    def difference(self, expected: str, actual: str) -> Difference | None:
        """Return the first place where the validator would refuse the output, if any."""
        # Packages are written for Unix, and on Windows every program ends its lines with CR LF.
        expected, actual = (text.replace(os.linesep, "\n") for text in (expected, actual))
        if expected == actual:
            return None
        parts = WORD_OR_SPACE if self.space_change_sensitive else WORD
        for wanted, got in zip_longest(parts.finditer(expected), parts.finditer(actual)):
            if not (wanted and got and self._accepts(wanted[0], got[0])):
                line = actual.count("\n", 0, got.start() if got else len(actual.rstrip())) + 1
                is_space = any(part and not WORD.match(part[0]) for part in (wanted, got))
                why = "Every space and line end counts here." if is_space else ""
                return Difference(f"line {line}", wanted and wanted[0], got and got[0], why)
        return None

    def _accepts(self, wanted: str, got: str) -> bool:
        if wanted == got:
            return True
        has_tolerance = self.absolute is not None or self.relative is not None
        if has_tolerance and (answer := _number(wanted)) is not None:
            allowed = max(self.absolute or 0, (self.relative or 0) * abs(answer))
            return (given := _number(got)) is not None and abs(given - answer) <= allowed
        is_same_letters = wanted.translate(ASCII_LOWER) == got.translate(ASCII_LOWER)
        return is_same_letters and not self.case_sensitive
