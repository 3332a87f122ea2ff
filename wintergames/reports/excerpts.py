"""Cut text down to the room that a failure has. Every cut has a mark."""

import re
from collections.abc import Iterator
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


@dataclass
class Room:
    """The rows and the columns of one block of text."""

    rows: int
    width: int
    has_cut: bool = False

    def line(self, text: str, width: int) -> str:
        """Make a line safe to print, and cut it to `width` columns."""
        shown = visible(text[: width + 1])
        if len(shown) * 2 <= width or cell_len(shown) <= width:
            return shown
        self.has_cut = True
        return start_of(shown, width - 1) + "…"

    def prose(self, text: str, rows: int = 0) -> str:
        """Cut a sentence so that it takes about `rows` once it is wrapped."""
        return self.line(text, (rows or min(self.rows + 1, 40)) * (self.width - 6))

    def mark(self, number: int, noun: str = "line") -> str:
        """Return the row that stands for so many lines, or other things, left out."""
        self.has_cut = True
        return f"… {counted(number, f'more {noun}')} …"

    def block(self, text: str, *, share: int = 1, exact: bool = False) -> str:
        """Cut text to its start and its end, within `share` times the rows.

        A text of few lines may take several rows for each. `exact` shows spaces at their ends.
        """
        lines, rows = text.removesuffix("\n").split("\n") if text else [], self.rows * share
        hidden = len(lines) - max(rows - 1, 1) if len(lines) > max(rows, 2) else 0
        first = (len(lines) - hidden + 1) // 2
        kept = lines[:first] + lines[first + hidden :]
        width = (self.width - 1) * max(rows // max(len(lines), 1), 1)
        shown = [self.line(line, width) for line in kept]
        shown = list(map(_with_outer_spaces, shown)) if exact else shown
        if hidden:
            shown.insert(first, self.mark(hidden))
        for end in (0, -1) if shown else ():
            shown[end] = shown[end] or BLANK
        return "\n".join(shown)

    def errors(self, text: str, language: Language | None, *, share: int = 1) -> str:
        """Cut standard error down to its first error, whole, and the number of those that follow.

        If the language's errors cannot be told apart, this is a block like any other.
        """
        pattern = language.error_start if language else ""
        before, *errors = re.split(pattern, text) if pattern else [text]
        if not errors or text.count("\n") < self.rows:
            return self.block(text, share=share)
        whole = Room(max(self.rows, ERROR_ROWS), 4 * self.width)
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
        same = sum(takewhile(bool, map(eq, expected or "", actual or "")))
        start = 0
        if cell_len(visible((expected or "")[: min(same, width)])) > width - 10 or same > width:
            start, self.has_cut = same, True
            while start and cell_len(visible((expected or "")[start - 1 : same])) < width // 2:
                start -= 1
        cut = "…" if start else ""

        def window(line: str | None) -> str:
            if line is None:
                return NOTHING
            return (cut + self.line(line[start:], width - 1)).replace(" ", "·") or BLANK

        rows = [f"expected  {window(expected)}", f"actual    {window(actual)}"]
        if expected and actual:
            rows.append(" " * (10 + len(cut) + cell_len(visible(expected[start:same]))) + "^")
        return rows

    def _rows_of_line(self, expected: str | None, actual: str | None, width: int) -> Iterator[str]:
        """Yield one row for a line that both sides share, or else a row for each side."""
        sides = {"": actual} if expected == actual else {"expected": expected, "actual": actual}
        for label, line in sides.items():
            if line is not None:
                yield f"{label:10}{self.line(line.removesuffix(chr(10)), width) or BLANK}"

    def difference(self, difference: Difference) -> str:
        """Show a difference among the lines around it, each after its number."""
        expected, actual = difference.expected, difference.actual
        if expected and actual and expected[-1] == actual[-1] == "\n":
            expected, actual = expected[:-1], actual[:-1]
        wanted, got, place = difference.among or ([], [], 0)
        total = max(len(wanted), len(got))
        if total < 2:
            return "\n".join(self._pair(expected, actual, self.width - 10))
        reach = (self.rows + 1) // 3
        first, last = max(place - reach, 0), min(place + reach + 1, total)
        first, last = first if first > 1 else 0, last if last < total - 1 else total
        gutter = len(str(last)) + 1
        rows = [self.mark(first)] if first else []
        for number in range(first, last):
            ours, theirs = (each[number] if number < len(each) else None for each in (wanted, got))
            width = self.width - 10 - gutter
            if number == place:
                own = self._pair(expected, actual, width)
            else:
                own = list(self._rows_of_line(ours, theirs, width))
            rows += [
                f"{number + 1 if at == 0 else '':<{gutter}}{row}" for at, row in enumerate(own)
            ]
        return "\n".join([*rows, *([self.mark(total - last)] if last < total else [])])


def excerpt(text: str, most_lines: int = 14) -> str:
    """Cut text to its start and its end, within `most_lines`."""
    return Room(most_lines, 400).block(text)
