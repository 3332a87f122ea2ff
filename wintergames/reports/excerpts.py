"""Cut text down to the room that a failure has. Every cut has a mark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from operator import eq

from rich.cells import cell_len

from wintergames.errors import counted
from wintergames.judging.results import Difference
from wintergames.terminal import visible

BLANK, NOTHING = "(a blank line)", "(nothing)"


def start_of(text: str, width: int) -> str:
    return text[: sum(taken <= width for taken in accumulate(map(cell_len, text[:width])))]


def _with_outer_spaces(line: str) -> str:
    """Spaces at the ends of a line would not show."""
    return re.sub(r"^ +|(?<! ) +(?=␍?$)", lambda spaces: "·" * len(spaces[0]), line)


@dataclass
class Room:
    """The rows and the columns of one block of text."""

    rows: int
    width: int
    has_cut: bool = False

    def line(self, text: str, width: int) -> str:
        shown = visible(text[: width + 1])
        if len(shown) * 2 <= width or cell_len(shown) <= width:
            return shown
        self.has_cut = True
        return start_of(shown, width - 1) + "…"

    def prose(self, text: str, rows: int = 0) -> str:
        return self.line(text, (rows or min(self.rows + 1, 40)) * (self.width - 6))

    def mark(self, number: int, noun: str = "line") -> str:
        self.has_cut = True
        return f"… {counted(number, f'more {noun}')} …"

    def block(self, text: str, *, share: int = 1, exact: bool = False) -> str:
        """Its start and its end. Few lines may take several rows each."""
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

    def _pair(self, expected: str | None, actual: str | None, width: int) -> list[str]:
        """Two lines, cut to the part around their first difference, with a caret under it."""
        same = sum(takewhile(bool, map(eq, expected or "", actual or "")))
        start = 0
        if cell_len(visible((expected or "")[: min(same, width)])) > width - 10 or same > width:
            start, self.has_cut = same, True
            while start and cell_len(visible((expected or "")[start - 1 : same])) < width // 2:
                start -= 1

        def window(line: str | None) -> str:
            if line is None:
                return NOTHING
            return ("…" * (start > 0) + self.line(line[start:], width - 1)).replace(
                " ", "·"
            ) or BLANK

        rows = [f"expected  {window(expected)}", f"actual    {window(actual)}"]
        if expected and actual:
            rows.append(" " * (10 + (start > 0) + cell_len(visible(expected[start:same]))) + "^")
        return rows

    def _rows_of_line(self, expected: str | None, actual: str | None, width: int) -> Iterator[str]:
        sides = {"": actual} if expected == actual else {"expected": expected, "actual": actual}
        for label, line in sides.items():
            if line is not None:
                yield f"{label:10}{self.line(line.removesuffix(chr(10)), width) or BLANK}"

    def difference(self, difference: Difference) -> str:
        """With the lines around it, each after its number."""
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
    return Room(most_lines, 400).block(text)
