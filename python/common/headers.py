"""Finding the title and header rows above the data.

A row is skipped only on evidence that it is not data, never because it fails to parse: a
damaged first row must get its error like any other.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from common.errors import InputError, note, quote
from common.layouts import Layout
from common.ranks import ranked_columns
from common.text import EMPTY_CELLS, Field

MOST_ROWS = 10
LONGEST_HEADER = 1000

DIRECTIVE = r'"?(sep=(?P<separator>[,;|\t])|#TYPE [\w.`+]+)[",;\t ]*'
TITLE_SIGN = (
    r'^\W*#|:[",;\t ]*$|\b(19|20)\d\d\b|\b(result|report|export|exported|generated|list|sheet'
    r"|table|data|score|contest|competition|championship|election|playlist|order)s?\b"
)
TIMESTAMP = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}([ T,]+(at )?\d\d?:\d\d\S*)?"


def rough_cells(line: Field) -> list[str]:
    """A line's cells that are not empty, roughly: whichever separator it uses."""
    cells = (cell.strip(EMPTY_CELLS) for cell in re.split(r"[,;|\t]", line.text))
    return [cell for cell in cells if cell]


def normalize_label(label: str) -> str:
    """A header's cell, such as `Length (m)`, in lower case and without its unit or punctuation."""
    return re.sub(r"\((m|metres|meters|m?m:ss)\)$|[\W_]", "", label.lower())


def names_column(label: str, column: str) -> bool:
    return normalize_label(label) in column.lower().split("|")


def names_its_columns(line: Field, layout: Layout) -> bool:
    """Whether it names two columns or more. One may be a coincidence."""
    cells = rough_cells(line)
    return sum(any(names_column(cell, column) for cell in cells) for column in layout.columns) >= 2


def is_heading(label: str, layout: Layout) -> bool:
    """Whether a cell is made of the layout's headings, like `Judge 3` or `2nd choice`."""
    word = rf"(?:{layout.headings}|column|col|field)s?|(?<=\d)(?:st|nd|rd|th)"
    return any(map(str.isalpha, label)) and bool(re.fullmatch(rf"(?i)(?:{word}|[\W\d_])+", label))


def has_only_headings(line: Field, layout: Layout) -> bool:
    cells = rough_cells(line)
    return len(cells) >= 2 and all(is_heading(cell, layout) for cell in cells)


def holds_data(line: Field, layout: Layout) -> bool:
    text = re.sub(TIMESTAMP, "", line.text) if layout.width else line.text
    return bool(re.search(layout.data, text, re.IGNORECASE))


def is_header(line: Field, layout: Layout) -> bool:
    if has_only_headings(line, layout):
        return True
    has_digit = any(map(str.isdigit, line.text))
    if layout.is_ranked:  # No name has a digit, so such a line is no ballot.
        return has_digit and bool(ranked_columns(rough_cells(line)))
    # Beside the names of columns there may be extra ones, but `Artist,Title,3:05` is a song.
    is_data = has_digit and holds_data(line, layout)
    return names_its_columns(line, layout) and not is_data


def is_title(line: Field, below: Field, layout: Layout) -> bool:
    """Whether a line that holds no data is a title on its own evidence."""
    first, *others = rough_cells(line)
    # Where one cell cannot be a whole row, an empty row below it is evidence enough.
    stands_apart = layout.width > 1 and below.line > line.line + 1
    has_sign = is_heading(first, layout) or re.search(TITLE_SIGN, line.text, re.IGNORECASE)
    return not others and bool(stands_apart or has_sign)


def count_top_rows(lines: Sequence[Field], layout: Layout) -> int:
    """How many rows lie above the data: down to a header, or else the titles at the very top."""
    titles = 0
    for index, (line, below) in enumerate(pairwise([*lines[:MOST_ROWS], lines[-1]])):
        if len(line.text) > LONGEST_HEADER:
            break
        is_directive = re.fullmatch(DIRECTIVE, line.text, re.IGNORECASE)
        if not is_directive and is_header(line, layout):
            return index + 1
        if not is_directive and holds_data(line, layout):
            break
        if titles == index and (is_directive or is_title(line, below, layout)):
            titles += 1
    return titles


def follows_statement(lines: Iterable[Field], layout: Layout) -> bool:
    """Whether every line has the statement's form, with no empty line above it."""
    return bool(layout.valid_line) and all(
        line.line == number and re.fullmatch(layout.valid_line, line.text)
        for number, line in enumerate(lines, start=1)
    )


def split_top(lines: Iterable[Field], layout: Layout) -> tuple[list[Field], Iterator[Field]]:
    """The rows above the data, and the data. Rows of empty cells are in neither.

    A layout with a `valid_line` may need to go through the lines twice.
    """
    rest = (line for line in lines if line.text.strip(EMPTY_CELLS))
    rows = list(islice(rest, MOST_ROWS + 1))
    if not rows and layout.may_be_empty:
        return [], rest
    if not rows:
        raise InputError("line 1: the input has only empty cells")
    count = count_top_rows(rows, layout)
    if count and follows_statement(lines, layout):
        note_kept(rows[0])
        return [], chain(rows, rest)
    top, data = rows[:count], chain(rows[count:], rest)
    expected = layout.has_header and top and names_its_columns(top[-1], layout)
    if count == len(rows) and not (expected and layout.may_be_empty):
        raise rows[-1].error(f"there is no data below the heading {quote(rows[-1].text)}")
    note_skipped(top[:-1] if expected else top)
    return top, data


def note_skipped(rows: Sequence[Field]) -> None:
    if rows:
        where = ", ".join(str(row.line) for row in rows)
        texts = ", ".join(quote(row.text) for row in rows)
        note(f"line{'s' if len(rows) > 1 else ''} {where}: skipped as a title or header: {texts}")


def note_kept(row: Field) -> None:
    note(f"line {row.line}: {quote(row.text)} looks like a header, but is valid data, and counts")
