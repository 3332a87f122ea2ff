"""CSV as Excel, Notepad and PowerShell save it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from common.errors import InputError, quote
from common.headers import (
    DIRECTIVE,
    has_only_labels,
    names_column,
    names_two_columns,
    normalize_label,
    rough_cells,
    split_top,
)
from common.layouts import Layout
from common.ranks import ranked_columns
from common.text import (
    COUNT_LIMIT,
    EMPTY_CELLS,
    LONGEST_LINE,
    PADDING,
    Field,
    each_line,
    require_short,
)

SEPARATORS = ",;\t|"  # The comma comes first, so that it wins a tie.
QUOTED = r'"((?:[^"]|"")*+)"'
WRAPPED = rf"{QUOTED}[,;\t ]*"
ROWS_TO_TRY = 100


class Row(NamedTuple):
    line: Field
    cells: list[str]

    def fields(self) -> list[Field]:
        return [self.line.with_text(cell) for cell in self.cells]


def split_cells(text: str, separator: str) -> list[str]:
    """A line's cells, unquoted and trimmed, without the empty ones at its end.

    The csv module would drop the quotes of `"Heroes" (live)`, and has a limit on a cell's size.
    """
    if '"' in text:
        mark = re.escape(separator)
        cell = rf"(?: *+{QUOTED} *+|([^{mark}]*+)){mark}"
        pairs = re.findall(cell, text + separator)
        cells = [quoted.replace('""', '"') or plain for quoted, plain in pairs]
    else:
        cells = text.split(separator)
    cells = [cell.strip(PADDING) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def fits(cells: int, layout: Layout) -> bool:
    return layout.width - layout.optional_cells <= cells <= layout.width


def choose_separator(top: Sequence[Field], lines: Sequence[Field], layout: Layout) -> str:
    """The one that a `sep=` line names, or else the one that best cuts the rows to their width."""
    for line in top:
        if (directive := re.fullmatch(DIRECTIVE, line.text, re.I)) and directive["separator"]:
            return directive["separator"]
    sample = list(islice((line for line in lines if len(rough_cells(line)) > 1), ROWS_TO_TRY))

    def fit(separator: str) -> tuple[int, int]:
        """The rows of the right width, and then the rows that it cuts at all."""
        widths = [len(split_cells(line.text, separator)) for line in sample]
        return sum(fits(found, layout) for found in widths), sum(found > 1 for found in widths)

    return max(SEPARATORS, key=fit) if sample else trailing_separator(lines)


def trailing_separator(lines: Sequence[Field]) -> str:
    """Where no row has two cells, empty cells may still follow the one."""
    return next((mark for line in lines for mark in SEPARATORS if mark in line.text), ",")


def first_rows(lines: Iterator[Field]) -> list[Field]:
    """Enough rows to tell how a table was saved, and few enough to look at quickly.

    If none of them has two cells, only a `sep=` line can tell the separator.
    """
    rows, size = [], 0
    for line in islice(lines, COUNT_LIMIT):
        rows.append(line)
        size += len(line.text)
        if size > 2 * LONGEST_LINE:
            break
    return rows


def unwrapped(line: Field) -> Field:
    """Undo the quotes that a spreadsheet puts around a whole line that it held in one cell."""
    match = re.fullmatch(WRAPPED, line.text)
    return line.with_text(match[1].replace('""', '"')) if match else line


def as_row(line: Field, separator: str) -> Row:
    if '"' in line.text:
        mark = re.escape(separator)
        closed = rf'(?:(?: *+{QUOTED}|(?! *+"))[^{mark}]*+{mark})*+'
        if not re.fullmatch(closed, line.text + separator):
            raise line.error(f"a double quote is not closed on its line: {quote(line.text)}")
    return Row(line, split_cells(line.text, separator))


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
    for at, label in enumerate(header.cells):
        if (
            at not in positions
            and normalize_label(label)
            and re.fullmatch(layout.never_extra, normalize_label(label))
        ):
            raise header.line.error(f"expected {layout.row}, but {quote(label)} is one more")
    return positions


def places_columns(header: Field, layout: Layout) -> bool:
    """Whether to find the columns by it. Mere headings count only if they name another order."""
    if not has_only_labels(header, layout):
        return True
    cells = rough_cells(header)
    found = [[cell for cell in cells if names_column(cell, column)] for column in layout.columns]
    return all(len(names) == 1 for names in found) and [names[0] for names in found] != cells


def wrong_width(row: Row, width: int, layout: Layout) -> InputError:
    found = f"{len(row.cells)} in {quote(row.line.text)}"
    advice = ". If it is a title, put # before it" if len(row.cells) == 1 else ""
    return row.line.error(f"expected {layout.row} ({width} cells), found {found}{advice}")


def reordered(
    rows: Iterable[Row], header: Row, positions: Sequence[int | None], layout: Layout
) -> Iterator[Row]:
    """The rows under a header, each with just the cells at those positions."""
    width = len(header.cells)
    for row in rows:
        if len(row.cells) > width:
            raise wrong_width(row, width, layout)
        cells = row.cells + [""] * (width - len(row.cells))
        yield Row(row.line, ["" if at is None else cells[at] for at in positions])


def empty_columns(rows: Iterable[Row]) -> int:
    """How many there are on the left."""
    return min(next((at for at, cell in enumerate(row.cells) if cell), 0) for row in rows)


def by_position(rows: Iterable[Row], margin: int, layout: Layout) -> Iterator[Row]:
    """The rows, without the margin of empty columns on their left."""
    for row in rows:
        if margin and not any(row.cells[:margin]):
            row = Row(row.line, row.cells[margin:])
        if not fits(len(row.cells), layout):
            raise wrong_width(row, layout.width, layout)
        yield Row(row.line, row.cells + [""] * (layout.width - len(row.cells)))


def each_row(layout: Layout) -> Iterator[Row]:
    """The data rows on standard input, each as wide as the layout says."""
    return rows_in(each_line(EMPTY_CELLS, layout.may_be_empty), layout)


def rows_in(everything: Iterable[Field], layout: Layout) -> Iterator[Row]:
    """The data rows among these lines."""
    top, data = split_top(everything, layout)
    headers = [line for line in top[-1:] if names_two_columns(line, layout)]
    lines: Iterator[Field] = map(require_short, data)
    if not (sample := first_rows(lines)):
        return iter([])
    if layout.width and all(re.fullmatch(WRAPPED, line.text) for line in sample):
        headers, sample = list(map(unwrapped, headers)), list(map(unwrapped, sample))
        lines = map(unwrapped, lines)
    separator = choose_separator(top, headers + sample, layout)
    rows = (as_row(line, separator) for line in chain(sample, lines))
    if headers and places_columns(headers[0], layout):
        header = as_row(headers[0], separator)
        return reordered(rows, header, column_positions(header, layout), layout)
    if layout.is_ranked and top:
        header = Row(top[-1], split_cells(top[-1].text, separator))
        positions = ranked_columns(header.cells)
        labelled = [at for at, label in enumerate(header.cells) if label]
        if positions and positions != labelled:
            return reordered(rows, header, positions, layout)
    if not layout.width:
        return rows
    return by_position(rows, empty_columns(as_row(line, separator) for line in sample), layout)


def as_csv(cells: Iterable[str]) -> str:
    """A line of CSV. Some readers trim a cell that is not in quotes."""
    return ",".join(
        '"' + cell.replace('"', '""') + '"' if re.search(r'[,"]|^\s|\s$', cell) else cell
        for cell in cells
    )


def require_filled(cell: Field, expected: str) -> str:
    """The text of a cell that must not be empty."""
    if not cell.text:
        raise cell.unexpected(expected)
    return cell.text
