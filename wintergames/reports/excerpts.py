"""Cut text down to the room that a failure has. Every cut has a mark."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from operator import eq

from rich.cells import cell_len

from wintergames.errors import counted
from wintergames.execution.session import STDERR_KEPT
from wintergames.judging.results import Difference
from wintergames.languages.language import Language
from wintergames.terminal import visible

BLANK, NOTHING = "(a blank line)", "(nothing)"
LABEL = 10
"""The width of the column that says `expected` or `actual`."""
ERROR_ROWS = 10
"""The rows that a first error may take, however little room the other blocks have."""
ERROR_MARGIN = re.compile(r"(?m)^(Line| +) \|( +~+\n|\n| )")
"""The frame and the underline around a quoted line of code, which go when room is short."""


def start_of(text: str, width: int) -> str:
    """Return as much of the text as fits in `width` columns."""
    return text[: sum(taken <= width for taken in accumulate(map(cell_len, text[:width])))]


def _with_outer_spaces(line: str) -> str:
    """Replace the spaces at the ends of a line by dots, since they would not show."""
    return re.sub(r"^ +|(?<! ) +(?=␍?$)", lambda spaces: "·" * len(spaces[0]), line)


def _length_in_common(one: str, other: str) -> int:
    """Count the characters before the first in which the two texts differ."""
    return sum(takewhile(bool, map(eq, one, other)))


def _at(lines: Sequence[str], number: int) -> str | None:
    return lines[number] if number < len(lines) else None


@dataclass
class Clipper:
    """Cuts each text of a failure to about `rows` by `width`, and remembers if it cut any."""

    rows: int
    width: int
    has_cut: bool = False

    def line(self, text: str, width: int) -> str:
        """Make a line safe to print, and cut it to `width` columns."""
        shown = visible(text[: width + 1])
        # No character is wider than two cells, so a short line need not be measured.
        if len(shown) * 2 <= width or cell_len(shown) <= width:
            return shown
        self.has_cut = True
        return start_of(shown, width - 1) + "…"

    def prose(self, text: str, rows: int = 0) -> str:
        """Cut a sentence so that it takes about `rows` once it is wrapped."""
        return self.line(text, (rows or min(self.rows + 1, 40)) * (self.width - 6))

    def gap(self, number: int, noun: str = "line") -> str:
        """Return the row that stands for so many lines, or other things, left out."""
        self.has_cut = True
        return f"… {counted(number, f'more {noun}')} …"

    def block(self, text: str, *, share: int = 1, exact: bool = False) -> str:
        """Cut text to its start and its end, within `share` times the rows.

        A text of few lines may take several rows for each. `exact` shows spaces at their ends.
        """
        if not text:
            return ""
        lines = text.removesuffix("\n").split("\n")
        rows = self.rows * share
        # The row for the gap takes the place of a line, so it never stands for only one.
        hidden = len(lines) - max(rows - 1, 1) if len(lines) > max(rows, 2) else 0
        first = (len(lines) - hidden + 1) // 2
        width = (self.width - 1) * max(rows // len(lines), 1)
        shown = [self.line(line, width) for line in lines[:first] + lines[first + hidden :]]
        if exact:
            shown = list(map(_with_outer_spaces, shown))
        if hidden:
            shown.insert(first, self.gap(hidden))
        shown[0] = shown[0] or BLANK
        shown[-1] = shown[-1] or BLANK
        return "\n".join(shown)

    def errors(self, text: str, language: Language | None, *, share: int = 1) -> str:
        """Cut standard error down to its first error, whole, and the number of those that follow.

        If the language's errors cannot be told apart, this is a block like any other.
        """
        pattern = language.error_start if language else ""
        before, *errors = re.split(pattern, text) if pattern else [text]
        if not errors or text.count("\n") < self.rows:
            return self.block(text, share=share)
        whole = Clipper(max(self.rows, ERROR_ROWS), 4 * self.width)
        first = errors[0] if self.rows > ERROR_ROWS else ERROR_MARGIN.sub("", errors[0])
        shown = [self.block(before.strip()), whole.block(first.strip())]
        self.has_cut |= whole.has_cut or len(errors) > 1
        if len(errors) > 1:
            # Only the start of a long standard error is kept, and its paths are then shortened.
            at_least = "at least " if len(text.encode()) > STDERR_KEPT * 2 / 3 else ""
            shown.append(f"… {at_least}{counted(len(errors) - 1, 'more error')} followed …")
        return "\n".join(filter(None, shown))

    def _pair(self, expected: str | None, actual: str | None, width: int) -> list[str]:
        """Cut two lines to the part around their first difference, and put a caret under it."""
        wanted = expected or ""
        same = _length_in_common(wanted, actual or "")
        start = 0
        if same > width or cell_len(visible(wanted[:same])) > width - 10:
            # The difference would be at or past the edge, so bring it to the middle of the row.
            self.has_cut = True
            start = same
            while start and cell_len(visible(wanted[start - 1 : same])) < width // 2:
                start -= 1
        cut = "…" if start else ""

        def window(line: str | None) -> str:
            if line is None:
                return NOTHING
            return (cut + self.line(line[start:], width - 1)).replace(" ", "·") or BLANK

        rows = [f"expected  {window(expected)}", f"actual    {window(actual)}"]
        if expected and actual:
            rows.append(" " * (LABEL + len(cut) + cell_len(visible(expected[start:same]))) + "^")
        return rows

    def _rows_of_line(self, expected: str | None, actual: str | None, width: int) -> Iterator[str]:
        """Yield one row for a line that both sides share, or else a row for each side."""
        sides = {"": actual} if expected == actual else {"expected": expected, "actual": actual}
        for label, line in sides.items():
            if line is not None:
                yield f"{label:{LABEL}}{self.line(line.removesuffix(chr(10)), width) or BLANK}"

    def _lines_around(self, place: int, total: int) -> range:
        """Choose which of `total` lines to show around `place`. No gap stands for only one."""
        reach = (self.rows + 1) // 3
        start, stop = place - reach, place + reach + 1
        return range(start if start > 1 else 0, stop if stop < total - 1 else total)

    def difference(self, difference: Difference) -> str:
        """Show a difference among the lines around it, each after its number."""
        expected, actual = difference.expected, difference.actual
        if expected and actual and expected[-1] == actual[-1] == "\n":
            expected, actual = expected[:-1], actual[:-1]
        wanted, got, place = difference.among or ([], [], 0)
        total = max(len(wanted), len(got))
        if total < 2:
            return "\n".join(self._pair(expected, actual, self.width - LABEL))
        numbers = self._lines_around(place, total)
        gutter = len(str(numbers.stop)) + 1
        width = self.width - LABEL - gutter
        rows = [self.gap(numbers.start)] if numbers.start else []
        for number in numbers:
            if number == place:
                own = self._pair(expected, actual, width)
            else:
                own = list(self._rows_of_line(_at(wanted, number), _at(got, number), width))
            rows.append(f"{number + 1:<{gutter}}{own[0]}")
            rows += [" " * gutter + row for row in own[1:]]
        if numbers.stop < total:
            rows.append(self.gap(total - numbers.stop))
        return "\n".join(rows)


def excerpt(text: str, most_lines: int = 14) -> str:
    """Cut text to its start and its end, within `most_lines`."""
    return Clipper(most_lines, 400).block(text)
