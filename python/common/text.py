"""Reads standard input as text, or as lines that know their numbers."""

import re
import sys
from collections.abc import Hashable, Iterable, Iterator, Sized
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from common.errors import InputError, quote

PADDING = " \t"
# A row of empty cells, as a spreadsheet saves it, has only these characters.
EMPTY_CELLS = ' \t,;|"'
CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]"
# A line that is split all at once may be this long, which bounds the memory for its pieces.
LONGEST_LINE = 100_000
# Where few values are expected, the reading of too many stops at this count.
COUNT_LIMIT = 10_000


class Field(NamedTuple):
    """A piece of the input, such as a line, a cell or a word, with the number of its line."""

    line: int
    text: str

    def with_text(self, text: str) -> "Field":
        """Return a field with another `text` on the same line."""
        return Field(self.line, text)

    def trimmed(self, characters: str = PADDING) -> "Field":
        """Return this field without any of `characters` at its ends."""
        return self.with_text(self.text.strip(characters))

    def where(self) -> str:
        """Return this field's place, for a message."""
        return f"line {self.line}"

    def error(self, cause: str) -> InputError:
        """Build an error that gives `cause` after the line's number."""
        return InputError(f"{self.where()}: {cause}")

    def unexpected(self, expected: str) -> InputError:
        """Build an error which says that `expected` was wanted, and this field was found."""
        found = quote(self.text) if self.text else "nothing"
        return self.error(f"expected {expected}, found {found}")

    def ambiguous(self, advice: str) -> InputError:
        """Build an error which says that this field could mean two things, and gives `advice`."""
        return self.error(f"{quote(self.text)} is ambiguous: {advice}")


@dataclass(frozen=True)
class Lines:
    """The lines of `text`, except those made only of the characters in `blank`.

    Each line is cut out only when it is reached, so a large input can be refused in little memory.
    """

    text: str
    blank: str

    def __iter__(self) -> Iterator[Field]:
        number, position = 1, 0
        for line in re.finditer(f"(?m)^[{self.blank}]*+.+" if self.blank else ".+", self.text):
            number += self.text.count("\n", position, line.start())
            position = line.start()
            yield Field(number, line[0])


def decode(data: bytes) -> str:
    """Decode UTF-8, with or without a byte order mark.

    The kit converts other encodings to UTF-8 before it starts a cleaner.
    """
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: the text is not UTF-8") from None


def read_text() -> str:
    """Return all of standard input, with its line ends unchanged."""
    return decode(sys.stdin.buffer.read())


def with_line_feeds(text: str) -> str:
    """Replace every CRLF and CR in `text` by LF."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[str]:
    """Split `text` at its line ends. `str.splitlines` would also split at form feeds and U+2028."""
    lines = with_line_feeds(text).split("\n")
    return lines if lines[-1] else lines[:-1]


def line_at(text: str, position: int) -> int:
    """Return the number of the line that holds the character at `position`."""
    return text.count("\n", 0, position) + 1


def normalize_text(text: str) -> str:
    """Give `text` line feeds for line ends, and refuse any other control character but a tab."""
    # `copy a+b` on Windows ends a file with Ctrl-Z.
    text = with_line_feeds(text).removesuffix("\x1a")
    if control := re.search(CONTROL, text):
        stray = Field(line_at(text, control.start()), control[0])
        raise stray.unexpected("text without control characters")
    return text


def read_plain_text() -> str:
    """Return all of standard input, after `normalize_text`."""
    return normalize_text(read_text())


def lines_in(text: str, blank: str = PADDING) -> Lines:
    """Return the lines of a file's `text` that hold more than the characters in `blank`."""
    return Lines(normalize_text(text), blank)


def each_line(blank: str = PADDING, may_be_empty: bool = False) -> Lines:
    """Return the lines of standard input that hold more than the characters in `blank`.

    An input with no such line is refused, unless `may_be_empty` is set.
    """
    text = read_plain_text()
    if not text.lstrip(blank + "\n"):
        if cells := text.lstrip(PADDING + "\n"):
            line = line_at(text, len(text) - len(cells))
            raise InputError(f"line {line}: the input has only empty cells")
        if not may_be_empty:
            raise InputError("line 1: the input is empty")
    return Lines(text, blank)


def read_exact_line(what: str) -> str:
    """Read the only line of standard input, untrimmed. It must be in printable ASCII."""
    first, _, rest = with_line_feeds(read_text()).partition("\n")
    if not first:
        raise InputError(f"line 1: the {what} is empty")
    if rest:
        raise InputError(f"line 2: expected only one line, the {what}")
    if stray := re.search(r"[^ -~]", first):
        raise Field(1, stray[0]).unexpected(f"a {what} in printable ASCII")
    return first


def require_short(line: Field) -> Field:
    """Return `line`, or refuse it if it is too long to be split all at once."""
    if len(line.text) > LONGEST_LINE:
        raise line.unexpected(f"a line of at most {LONGEST_LINE:,} characters")
    return line


def require_match(field: Field, pattern: str, expected: str) -> str:
    """Return the text of `field`, or refuse it if it does not match `pattern`."""
    if not re.fullmatch(pattern, field.text):
        raise field.unexpected(expected)
    return field.text


def take_bounded(fields: Iterable[Field]) -> list[Field]:
    """Return `fields` as a list, but stop at one more than `COUNT_LIMIT`."""
    return list(islice(fields, COUNT_LIMIT + 1))


def describe_count(fields: Sized) -> str:
    """Say how many `fields` there are, allowing for the limit of `take_bounded`."""
    return f"more than {COUNT_LIMIT:,}" if len(fields) > COUNT_LIMIT else f"{len(fields):,}"


def require_count(fields: Iterable[Field], what: str, low: int, high: int) -> list[Field]:
    """Return `fields` as a list, or refuse unless there are from `low` to `high` of them.

    The error names the last field's line if there are too few, and the first extra one's if too
    many.
    """
    found = list(islice(fields, max(high, COUNT_LIMIT) + 1))
    if low <= len(found) <= high:
        return found
    if len(found) < low:
        line = found[-1].line if found else 1
        limit = f"at least {low:,}" if low > 1 else "one or more"
    else:
        line = found[high].line
        limit = f"at most {high:,}"
    expected = f"{low:,}" if low == high else limit
    raise InputError(f"line {line}: expected {expected} {what}, found {describe_count(found)}")


def require_exactly(fields: Iterable[Field], what: str, count: int) -> list[Field]:
    """Return `fields` as a list, or refuse unless there are `count` of them."""
    return require_count(fields, what, count, count)


def require_distinct(fields: Iterable[Field], values: Iterable[Hashable], what: str) -> None:
    """Refuse the first of `fields` whose value is a repeat. `values` has one for each field."""
    first_line: dict[Hashable, int] = {}
    for field, value in zip(fields, values, strict=True):
        if value in first_line:
            where = "" if first_line[value] == field.line else f", as on line {first_line[value]}"
            raise field.error(f"the {what} {quote(field.text)} is there twice{where}")
        first_line[value] = field.line
