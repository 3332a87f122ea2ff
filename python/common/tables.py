"""Reads CSV tables as Excel, Notepad and PowerShell save them. A row is always one line."""

import csv
import io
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
ROWS_TO_TRY = 100


class Row(NamedTuple):
    """A line of a table, and the cells that it was split into."""

    line: Field
    cells: list[str]

    def fields(self) -> list[Field]:
        """Return the cells as fields, which know their line's number."""
        return [self.line.with_text(cell) for cell in self.cells]


def each_row(layout: Layout) -> Iterator[Row]:
    """Read the table on standard input, as `rows_in` does."""
    return rows_in(each_line(EMPTY_CELLS, layout.may_be_empty), layout)


def rows_in(all_lines: Iterable[Field], layout: Layout) -> Iterator[Row]:
    """Return the data rows in `all_lines`, each with the layout's columns in the layout's order."""
    top, data = split_top(all_lines, layout)
    headers = [line for line in top[-1:] if names_two_columns(line, layout)]  # One or none.
    lines: Iterator[Field] = map(require_short, data)
    if not (sample := _take_sample(lines)):
        return iter([])
    if layout.width and all(_unwrap(line) != line for line in sample):
        headers, sample = list(map(_unwrap, headers)), list(map(_unwrap, sample))
        lines = map(_unwrap, lines)
    separator = _named_separator(top) or _best_separator(headers + sample, layout)
    rows = (_parse_row(line, separator) for line in chain(sample, lines))
    if headers and _decides_order(headers[0], layout):
        header = _parse_row(headers[0], separator)
        return _reorder(rows, header, _column_positions(header, layout), layout)
    if layout.is_ranked and top:
        header = Row(top[-1], _split_cells(top[-1].text, separator) or [])
        positions = ranked_columns(header.cells)
        labelled = [at for at, label in enumerate(header.cells) if label]
        if positions and positions != labelled:
            return _reorder(rows, header, positions, layout)
    if not layout.width:
        return rows
    margin = _count_empty_columns(_parse_row(line, separator) for line in sample)
    return _read_by_position(rows, margin, layout)


def as_csv(cells: Iterable[str]) -> str:
    """Join `cells`, none of them empty, into a line of CSV."""
    return ",".join(map(_quote_cell, cells))


def require_filled(cell: Field, expected: str) -> str:
    """Return the text of `cell`, or refuse it if it is empty."""
    if not cell.text:
        raise cell.unexpected(expected)
    return cell.text


def _quote_cell(cell: str) -> str:
    """Put `cell` in quotes if CSV needs them."""
    # Some readers would trim a no-break space from the ends of a cell that is not in quotes.
    is_padded = cell != cell.strip()
    quoted = io.StringIO()
    writer = csv.writer(
        quoted, quoting=csv.QUOTE_ALL if is_padded else csv.QUOTE_MINIMAL, lineterminator=""
    )
    writer.writerow([cell])
    return quoted.getvalue()


def _split_cells(text: str, separator: str) -> list[str] | None:
    """Split a line into trimmed cells, without the empty ones at its end.

    Return None if the line's quotes are wrong.
    """
    # The csv module allows spaces before an opening quote, but not after a closing one.
    unpadded = re.sub(rf'" ++(?={re.escape(separator)}|$)', '"', text)
    for attempt in (text, unpadded):
        try:
            [cells] = csv.reader([attempt], delimiter=separator, skipinitialspace=True, strict=True)
        except csv.Error:
            continue
        cells = [cell.strip(PADDING) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        return cells
    return None


def _parse_row(line: Field, separator: str) -> Row:
    """Split `line` into cells, or refuse it if its quotes are wrong."""
    cells = _split_cells(line.text, separator)
    if cells is None:
        raise line.error(f"a double quote is not closed at the end of its cell: {quote(line.text)}")
    return Row(line, cells)


def _unwrap(line: Field) -> Field:
    """Remove the quotes that a spreadsheet puts around a whole line that it held in one cell."""
    if not line.text.startswith('"'):
        return line
    cells = _split_cells(line.text.rstrip(SEPARATORS + " "), ",")
    return line.with_text(cells[0]) if cells and len(cells) == 1 else line


def _take_sample(lines: Iterator[Field]) -> list[Field]:
    """Take enough of `lines` to tell how the table was saved, but not a whole large input."""
    sample, size = [], 0
    for line in islice(lines, COUNT_LIMIT):
        sample.append(line)
        size += len(line.text)
        if size > 2 * LONGEST_LINE:
            break
    return sample


def _named_separator(top: Sequence[Field]) -> str | None:
    """Return the separator that a `sep=` line among the rows `top` names, if there is one."""
    for line in top:
        directive = re.fullmatch(DIRECTIVE, line.text, re.IGNORECASE)
        if directive and directive["separator"]:
            return directive["separator"]
    return None


def _best_separator(lines: Sequence[Field], layout: Layout) -> str:
    """Return the separator that gives the most of `lines` the layout's width.

    A tie goes to the one that splits the most lines at all. `csv.Sniffer` does not know the width,
    and takes the decimal commas in `A;2,5;3,5` for separators.
    """
    sample = list(islice((line for line in lines if len(rough_cells(line)) > 1), ROWS_TO_TRY))
    if not sample:  # Every row has one cell, but empty cells may follow it.
        return next((mark for line in lines for mark in SEPARATORS if mark in line.text), ",")

    def score(separator: str) -> tuple[int, int]:
        # A line with wrong quotes is split plainly, so that it is later refused for its quotes.
        rows = (_split_cells(line.text, separator) or line.text.split(separator) for line in sample)
        widths = [len(cells) for cells in rows]
        return sum(_fits(width, layout) for width in widths), sum(width > 1 for width in widths)

    return max(SEPARATORS, key=score)


def _fits(width: int, layout: Layout) -> bool:
    """Return whether a row of `layout` may have `width` cells."""
    return layout.width - layout.optional_cells <= width <= layout.width


def _decides_order(header: Field, layout: Layout) -> bool:
    """Return whether the columns are to be found by their names in `header`.

    A header of mere labels may be incomplete, like `Judge 1` to `Judge 7` with no `Name`. It is
    used only if it names every column, in an order other than the layout's.
    """
    if not has_only_labels(header, layout):
        return True
    cells = rough_cells(header)
    found = [[cell for cell in cells if names_column(cell, column)] for column in layout.columns]
    return all(len(names) == 1 for names in found) and [names[0] for names in found] != cells


def _column_positions(header: Row, layout: Layout) -> list[int | None]:
    """Find each of the layout's columns in `header`. `ID` may be absent, as no answer needs it."""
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
        name = normalize_label(label)
        if at not in positions and name and re.fullmatch(layout.never_extra, name):
            raise header.line.error(f"expected {layout.row}, but {quote(label)} is one more")
    return positions


def _reorder(
    rows: Iterable[Row], header: Row, positions: Sequence[int | None], layout: Layout
) -> Iterator[Row]:
    """Yield each of `rows` with just the cells at `positions`. None stands for an empty cell."""
    width = len(header.cells)
    for row in rows:
        if len(row.cells) > width:
            raise _wrong_width(row, width, layout)
        cells = row.cells + [""] * (width - len(row.cells))
        yield Row(row.line, ["" if at is None else cells[at] for at in positions])


def _count_empty_columns(rows: Iterable[Row]) -> int:
    """Count the columns on the left that are empty in all of `rows`."""
    return min(next((at for at, cell in enumerate(row.cells) if cell), 0) for row in rows)


def _read_by_position(rows: Iterable[Row], margin: int, layout: Layout) -> Iterator[Row]:
    """Yield each of `rows` at the layout's width, without the `margin` empty cells on its left."""
    for row in rows:
        if margin and not any(row.cells[:margin]):
            row = Row(row.line, row.cells[margin:])
        if not _fits(len(row.cells), layout):
            raise _wrong_width(row, layout.width, layout)
        yield Row(row.line, row.cells + [""] * (layout.width - len(row.cells)))


def _wrong_width(row: Row, width: int, layout: Layout) -> InputError:
    """Build the error for a row that does not have `width` cells."""
    found = f"{len(row.cells)} in {quote(row.line.text)}"
    advice = ". If it is a title, put # before it" if len(row.cells) == 1 else ""
    return row.line.error(f"expected {layout.row} ({width} cells), found {found}{advice}")
