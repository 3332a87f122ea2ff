"""A table that a spreadsheet saved as CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wintergames.errors import InputError
from wintergames.files import decode, is_binary
from wintergames.grading.naming import squashed

MOST_MB = 4
SEPARATORS = ";,\t"
"""A table of one column takes the first, so that `Roe, Ada` stays whole."""
TITLE_ROWS = 20


class Line(NamedTuple):
    """A row of a table, with the number of the file's line on which it starts."""

    number: int
    cells: list[str]


class Sheet(NamedTuple):
    """A table as it was read: its header, and the rows below that are not empty."""

    path: Path
    header: list[str]
    lines: list[Line]
    """Each has as many cells as the header."""
    separator: str = ","

    def fault(self, line: Line, problem: object) -> InputError:
        return InputError(f"{self.path}, line {line.number}: {problem}")


def column(header: Sequence[str], *names: str) -> int | None:
    """Return the index of the first of these squashed names that the header has, if any."""
    keys = list(map(squashed, header))
    return next((keys.index(name) for name in names if name in keys), None)


def _lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    start = 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield Line(start, [cell.strip() for cell in cells])
        start = reader.line_num + 1


def read_sheet(path: Path, is_header: Callable[[list[str]], bool], needs: str) -> Sheet:
    """Read the table under the row that `is_header` accepts. Titles and empty rows are skipped.

    `needs` describes that header, for the error if there is none.
    """
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    if path.stat().st_size > MOST_MB * 2**20:
        raise InputError(f"{path} is larger than the limit of {MOST_MB} MB.")
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(f"{path} is a workbook. Save it as CSV.")
    text = decode(path.read_bytes())
    if is_binary(text):
        raise InputError(f"{path} is not text. Save it as CSV, in UTF-8.")
    try:
        readings = {separator: list(_lines(text, separator)) for separator in SEPARATORS}
    except csv.Error as error:
        raise InputError(f"{path} is not CSV: {error}. Is a quote left open?") from error
    tables = [
        (lines[start:], separator)
        for separator, lines in readings.items()
        for start, line in enumerate(lines[:TITLE_ROWS])
        if is_header(line.cells)
    ]
    if not tables:
        raise InputError(f"{path}, line 1: it needs a header with {needs}.")
    (header, *lines), separator = max(tables, key=lambda each: sum(map(bool, each[0][0].cells)))
    width = max(place for place, cell in enumerate(header.cells) if cell) + 1
    sheet = Sheet(path, header.cells[:width], [], separator)
    for line in lines:
        if any(line.cells[width:]):
            advice = "Put quotes around a cell that holds the separator."
            raise sheet.fault(line, f"it has more cells than the header. {advice}")
        sheet.lines.append(Line(line.number, (line.cells + [""] * width)[:width]))
    return sheet
