"""CSV as Excel, Notepad and PowerShell save it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from common.errors import InputError, quote
from common.headers import DIRECTIVE, labels, names_column, names_its_columns, split_top
from common.layouts import Layout
from common.text import PADDING, Field, read_lines

SEPARATORS = ",;\t|"  # The comma comes first, so that it wins a tie.
QUOTED = r'"((?:[^"]|"")*+)"'
SAMPLE_SIZE = 100


class Row(NamedTuple):
    line: Field
    cells: list[str]

    def fields(self) -> list[Field]:
        return [self.line.holding(cell) for cell in self.cells]


def split_cells(text: str, separator: str) -> list[str]:
    """A line's cells, unquoted and trimmed, without the empty ones at its end.

    The csv module would drop the quotes of `"Heroes" (live)`, and has a limit on a cell's size.
    """
    if '"' in text:
        mark = re.escape(separator)
        cell = rf"(?: *+{QUOTED} *+|([^{mark}]*+)){mark}"
        pairs = re.findall(cell, text + separator)
        cells = [quoted.replace('""', '"') or bare for quoted, bare in pairs]
    else:
        cells = text.split(separator)
    cells = [cell.strip(PADDING) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def choose_separator(top: Sequence[Field], lines: Sequence[Field], width: int) -> str:
    """The one that a `sep=` line names, or else the one that best cuts the rows to their width."""
    for line in top:
        if (directive := re.fullmatch(DIRECTIVE, line.text, re.I)) and directive["separator"]:
            return directive["separator"]
    sample = list(islice((line for line in lines if len(labels(line)) > 1), SAMPLE_SIZE))

    def fit(separator: str) -> tuple[int, int]:
        """The rows of the right width, and then the rows that it cuts at all."""
        widths = [len(split_cells(line.text, separator)) for line in sample]
        return widths.count(width), sum(found > 1 for found in widths)

    return max(SEPARATORS, key=fit) if sample else trailing_separator(lines)


def trailing_separator(lines: Sequence[Field]) -> str:
    """Where no row has two cells, empty cells may still follow the one."""
    return next((mark for line in lines for mark in SEPARATORS if mark in line.text), ",")


def unwrapped(lines: Sequence[Field]) -> list[Field]:
    """Undo a spreadsheet's quotes around whole lines, if it held them all in one column."""
    inner = []
    for line in lines:
        if not (match := re.fullmatch(rf"{QUOTED}[,;\t ]*", line.text)):
            return list(lines)
        inner.append(line.holding(match[1].replace('""', '"')))
    return inner


def require_closed_quotes(line: Field, separator: str) -> None:
    mark = re.escape(separator)
    closed = rf'(?:(?: *+{QUOTED}|(?! *+"))[^{mark}]*+{mark})*+'
    if '"' in line.text and not re.fullmatch(closed, line.text + separator):
        raise line.error(f"a double quote is not closed on its line: {quote(line.text)}")


def column_positions(header: Row, layout: Layout) -> list[int | None]:
    """Where each of the layout's columns is. Only `ID`, which no answer needs, may be absent."""
    positions: list[int | None] = []
    for column in layout.columns:
        found = [at for at, label in enumerate(header.cells) if names_column(label, column)]
        name = column.split("|")[0]
        if len(found) > 1:
            raise header.line.error(f"the header has more than one column for {name}")
        if not found and name != "ID":
            raise header.line.error(f"the header has no column {name}")
        positions.append(found[0] if found else None)
    return positions


def wrong_width(row: Row, width: int, layout: Layout) -> InputError:
    found = f"{len(row.cells)} in {quote(row.line.text)}"
    return row.line.error(f"expected {layout.row} ({width} cells), found {found}")


def by_name(rows: Sequence[Row], header: Row, layout: Layout) -> Iterator[Row]:
    """The rows, with their cells in the layout's order."""
    positions, width = column_positions(header, layout), len(header.cells)
    for row in rows:
        if len(row.cells) > width:
            raise wrong_width(row, width, layout)
        cells = row.cells + [""] * (width - len(row.cells))
        yield Row(row.line, ["" if at is None else cells[at] for at in positions])


def by_position(rows: Sequence[Row], layout: Layout) -> Iterator[Row]:
    """The rows, without any empty columns on their left."""
    margin = min(next((at for at, cell in enumerate(row.cells) if cell), 0) for row in rows)
    for line, cells in rows:
        row = Row(line, cells[margin:])
        if len(row.cells) != layout.width:
            raise wrong_width(row, layout.width, layout)
        yield row


def read_table(layout: Layout) -> list[Row]:
    """The data rows on standard input, each as wide as the layout says."""
    if not (lines := read_lines(layout.may_be_empty)):
        return []
    top, lines = split_top(lines, layout)
    header = [line for line in top[-1:] if names_its_columns(line, layout)]
    lines = unwrapped(header + lines) if layout.width else lines
    separator = choose_separator(top, lines, layout.width)
    for line in lines:
        require_closed_quotes(line, separator)
    rows = [Row(line, split_cells(line.text, separator)) for line in lines]
    if header:
        return list(by_name(rows[1:], rows[0], layout))
    return list(by_position(rows, layout)) if layout.width else rows


def filled(cell: Field, expected: str) -> str:
    """The text of a cell that must not be empty."""
    if not cell.text:
        raise cell.is_not(expected)
    return cell.text
