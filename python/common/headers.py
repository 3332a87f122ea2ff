"""Finding the title and header rows above the data.

A row is skipped only on evidence that it is not data, never because it fails to parse: a
damaged first row must get its error like any other.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from common.errors import note, quote
from common.layouts import Layout
from common.text import Field

MOST_ROWS = 10
LONGEST_ROW = 1000
EMPTY_CELLS = ' \t,;|"'

DIRECTIVE = r'"?(sep=(?P<separator>[,;|\t])|#TYPE [\w.`+]+)[",;\t ]*'
TITLE_SIGN = (
    r'^\W*#|:[",;\t ]*$|\b(19|20)\d\d\b|\b(result|report|export|exported|generated|list|sheet'
    r"|table|data|score|contest|competition|championship|election|playlist|order)s?\b"
)
TIMESTAMP = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}([ T,]+(at )?\d\d?:\d\d\S*)?"


def labels(line: Field) -> list[str]:
    """A line's cells that are not empty, roughly: whichever separator it uses."""
    cells = (cell.strip(EMPTY_CELLS) for cell in re.split(r"[,;|\t]", line.text))
    return [cell for cell in cells if cell]


def names_column(label: str, column: str) -> bool:
    """Whether a header's cell, such as `length (m)`, is one of a column's names."""
    bare = re.sub(r"\((m|metres|meters|m?m:ss)\)$|[\W_]", "", label.lower())
    return bare in column.lower().split("|")


def names_its_columns(line: Field, layout: Layout) -> bool:
    """Whether it names two columns or more. One may be a coincidence."""
    cells = labels(line)
    return sum(any(names_column(cell, column) for cell in cells) for column in layout.columns) >= 2


def is_heading(label: str, layout: Layout) -> bool:
    """Whether a cell is made of the layout's headings, like `Judge 3` or `2nd choice`."""
    word = rf"(?:{layout.headings}|column|col|field)s?|(?<=\d)(?:st|nd|rd|th)"
    return any(map(str.isalpha, label)) and bool(re.fullmatch(rf"(?i)(?:{word}|[\W\d_])+", label))


def holds_data(line: Field, layout: Layout) -> bool:
    text = re.sub(TIMESTAMP, "", line.text) if layout.width else line.text
    return bool(re.search(layout.data, text, re.IGNORECASE))


def is_header(line: Field, layout: Layout) -> bool:
    if names_its_columns(line, layout):
        # Other cells may be extra columns, but `Artist,Title,3:05` is a song.
        return not (holds_data(line, layout) and any(map(str.isdigit, line.text)))
    cells = labels(line)
    return len(cells) >= 2 and all(is_heading(cell, layout) for cell in cells)


def is_title(line: Field, below: Field, layout: Layout) -> bool:
    """Whether a line that holds no data is a title on its own evidence."""
    first, *others = labels(line)
    # Where one cell cannot be a whole row, an empty row below it is evidence enough.
    stands_apart = layout.width > 1 and below.line > line.line + 1
    has_sign = is_heading(first, layout) or re.search(TITLE_SIGN, line.text, re.IGNORECASE)
    return not others and bool(stands_apart or has_sign)


def count_top_rows(lines: Sequence[Field], layout: Layout) -> int:
    """How many rows lie above the data: down to a header, or else the titles at the very top."""
    titles = 0
    for index, (line, below) in enumerate(pairwise([*lines[:MOST_ROWS], lines[-1]])):
        if len(line.text) > LONGEST_ROW:
            break
        is_directive = re.fullmatch(DIRECTIVE, line.text, re.IGNORECASE)
        if not is_directive and is_header(line, layout):
            return index + 1
        if not is_directive and holds_data(line, layout):
            break
        if titles == index and (is_directive or is_title(line, below, layout)):
            titles += 1
    return titles


def follows_statement(lines: Sequence[Field], layout: Layout) -> bool:
    has_no_gaps = lines[-1].line == len(lines)
    return has_no_gaps and all(re.fullmatch(layout.valid_line, line.text) for line in lines)


def split_top(lines: Sequence[Field], layout: Layout) -> tuple[list[Field], list[Field]]:
    """The rows above the data, and the data. Rows of empty cells are in neither."""
    rows = [line for line in lines if line.text.strip(EMPTY_CELLS)]
    if not rows:
        raise lines[0].error("the input has only empty cells")
    count = count_top_rows(rows, layout)
    if count and follows_statement(rows, layout):
        note_kept(rows[0])
        return [], rows
    if count == len(rows):
        raise rows[-1].error(f"there is no data below the heading {quote(rows[-1].text)}")
    top, data = rows[:count], rows[count:]
    expected = layout.has_header and top and names_its_columns(top[-1], layout)
    note_skipped(top[:-1] if expected else top)
    return top, data


def note_skipped(rows: Sequence[Field]) -> None:
    if rows:
        where = ", ".join(str(row.line) for row in rows)
        texts = ", ".join(quote(row.text) for row in rows)
        note(f"line{'s' if len(rows) > 1 else ''} {where}: skipped as a title or header: {texts}")


def note_kept(row: Field) -> None:
    note(f"line {row.line}: {quote(row.text)} looks like a header, but is valid data, and counts")
