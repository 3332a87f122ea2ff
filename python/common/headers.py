"""Finds the header and the titles above the data.

- The header is a row that names the event's columns. Every row above it is a title.
- Without a header, a title must be marked as one: it starts with `#`, or it is a single cell that
  ends with a colon or has an empty row below it. Above a table that holds numbers, a line with no
  separator needs no mark. Nor does a single name above ballots that never mention it.

A row that holds something like data is never skipped, so that a damaged first row gets its error
like any other. Every skipped row is reported, except a header that the statement asks for.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from common.errors import InputError, note, quote
from common.layouts import Layout
from common.ranks import ranked_columns
from common.text import EMPTY_CELLS, Field

MOST_TOP_ROWS = 10
LONGEST_HEADER = 1000

# Excel reads a first line such as `sep=;`, and PowerShell's Export-Csv writes a `#TYPE` line.
DIRECTIVE = r'"?(sep=(?P<separator>[,;|\t])|#TYPE [\w.`+]+)[",;\t ]*'
TIMESTAMP = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}([ T,]+(at )?\d\d?:\d\d\S*)?"
# Excel gives these names to columns that have none.
DEFAULT_LABEL = r"(column|col|field)\d+"


def split_top(lines: Iterable[Field], layout: Layout) -> tuple[list[Field], Iterator[Field]]:
    """Split `lines` into the titles and header, and the data. Rows of empty cells are dropped.

    If `layout` has a `valid_line`, it must be possible to iterate over `lines` more than once.
    """
    rest = (line for line in lines if line.text.strip(EMPTY_CELLS))
    rows = list(islice(rest, MOST_TOP_ROWS + 1))
    if not rows:
        if layout.may_be_empty:
            return [], rest
        raise InputError("line 1: the input has only empty cells")
    count = _count_down_to_header(rows, layout) or _count_titles(rows, lines, layout)
    if count and _follows_statement(lines, layout):
        note_kept(rows[0])
        return [], chain(rows, rest)
    if not count and layout.is_ranked and len(rows) > 2 and _is_lone_name(rows[0], lines):
        note_kept(rows[0])
    top, data = rows[:count], chain(rows[count:], rest)
    has_required_header = layout.has_header and top and names_two_columns(top[-1], layout)
    if count == len(rows) and not (has_required_header and layout.may_be_empty):
        raise rows[-1].error(f"there is no data below the heading {quote(rows[-1].text)}")
    _note_skipped(top[:-1] if has_required_header else top)
    return top, data


def rough_cells(line: Field) -> list[str]:
    """Split `line` at every possible separator, and return the cells that are not empty.

    This ignores quoting, because it is used before the separator is known.
    """
    cells = (cell.strip(EMPTY_CELLS) for cell in re.split(r"[,;|\t]", line.text))
    return [cell for cell in cells if cell]


def normalize_label(label: str) -> str:
    """Lower-case a header's cell, and drop its unit and punctuation: `Length (m)` is `length`."""
    return re.sub(r"\((m|metres|meters|m?m:ss)\)$|[\W_]", "", label.lower())


def names_column(label: str, column: str) -> bool:
    """Return whether `label` is one of the names in `column`, an entry of `Layout.columns`."""
    return normalize_label(label) in column.lower().split("|")


def names_two_columns(line: Field, layout: Layout) -> bool:
    """Return whether `line` names two or more of the layout's columns. One may be a coincidence."""
    cells = rough_cells(line)
    return sum(any(names_column(cell, column) for cell in cells) for column in layout.columns) >= 2


def has_only_labels(line: Field, layout: Layout) -> bool:
    """Return whether every cell of `line` is one of the layout's `labels`."""
    pattern = f"{layout.labels}|{DEFAULT_LABEL}"
    labels = [normalize_label(cell) for cell in rough_cells(line)]
    return all(label and re.fullmatch(pattern, label) for label in labels)


def note_kept(row: Field) -> None:
    """Tell the user that `row` was read as data, although it may be a header."""
    note(f"line {row.line}: {quote(row.text)} looks like a header, but is valid data, and counts")


def _count_down_to_header(rows: Sequence[Field], layout: Layout) -> int:
    """Count the rows down to and including the header. Return 0 if the data comes first."""
    for count, row in enumerate(rows[:MOST_TOP_ROWS], start=1):
        if len(row.text) > LONGEST_HEADER:
            break
        if _is_header(row, layout):
            # A title such as `Scores` can be a label too, and have the real header below it.
            below = rows[count:] if len(rough_cells(row)) == 1 else []
            return count + _count_down_to_header(below, layout)
        if _holds_data(row, layout):
            break
    return 0


def _is_header(row: Field, layout: Layout) -> bool:
    """Return whether `row` names the layout's columns."""
    cells = rough_cells(row)
    if len(cells) > 1 and has_only_labels(row, layout):
        return True
    has_digit = any(map(str.isdigit, row.text))
    # No candidate's name has a digit, so `Voter,1st,2nd` cannot be a ballot.
    if layout.is_ranked and has_digit and ranked_columns(cells):
        return True
    # A header may have extra columns, but `Artist,Title,3:05` is a song.
    if has_digit and _holds_data(row, layout):
        return False
    if layout.is_ranked:  # The rows above a single name are more likely ballots than titles.
        return False
    return names_two_columns(row, layout) or has_only_labels(row, layout)


def _count_titles(rows: Sequence[Field], lines: Iterable[Field], layout: Layout) -> int:
    """Count the first rows that are marked as titles. `lines` is the whole input."""
    count = 0
    # The input's last row has no row below it, so it is paired with itself.
    for row, below in pairwise([*rows[:MOST_TOP_ROWS], rows[-1]]):
        if len(row.text) > LONGEST_HEADER or _holds_data(row, layout):
            break
        if not _is_title(row, below, lines, layout):
            break
        count += 1
    return count


def _is_title(row: Field, below: Field, lines: Iterable[Field], layout: Layout) -> bool:
    """Return whether `row`, which holds no data, is a title. `below` is the next row."""
    first, *others = rough_cells(row)
    if first.startswith("#") or _is_directive(row):
        return True
    if others:
        return False
    if first.endswith(":") or has_only_labels(row, layout):
        return True
    if layout.has_numbers and first == row.text.strip():
        return True
    has_empty_row_below = below.line > row.line + 1
    if layout.is_ranked:
        is_set_apart = has_empty_row_below or len(rough_cells(below)) > 1
        return is_set_apart and _is_lone_name(row, lines)
    return has_empty_row_below


def _is_directive(row: Field) -> bool:
    return bool(re.fullmatch(DIRECTIVE, row.text, re.IGNORECASE))


def _holds_data(row: Field, layout: Layout) -> bool:
    """Return whether `row` holds something like the layout's data, however damaged."""
    if _is_directive(row):
        return False
    # The date in a table's title must not pass for a row of numbers.
    text = re.sub(TIMESTAMP, "", row.text) if layout.width else row.text
    return bool(re.search(layout.data, text, re.IGNORECASE))


def _is_lone_name(row: Field, lines: Iterable[Field]) -> bool:
    """Return whether `row` is a single cell whose text is in none of the other `lines`.

    A ballot may have just one name, so only the other ballots can tell it from a title.
    """
    name, *others = rough_cells(row)
    name = name.lower()
    return not others and not any(name in line.text.lower() for line in lines if line != row)


def _follows_statement(lines: Iterable[Field], layout: Layout) -> bool:
    """Return whether all `lines` have the statement's form, with no empty line among them."""
    return bool(layout.valid_line) and all(
        line.line == number and re.fullmatch(layout.valid_line, line.text)
        for number, line in enumerate(lines, start=1)
    )


def _note_skipped(rows: Sequence[Field]) -> None:
    """Tell the user which rows were left out."""
    if rows:
        where = ", ".join(str(row.line) for row in rows)
        texts = ", ".join(quote(row.text) for row in rows)
        note(f"line{'s' if len(rows) > 1 else ''} {where}: skipped as a title or header: {texts}")
