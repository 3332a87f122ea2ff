"""Standard input as text, or as lines that remember their numbers."""

import re
import sys
from collections.abc import Hashable, Iterable, Iterator, Sized
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import NamedTuple

from common.errors import InputError, quote

PADDING = " \t"
EMPTY_CELLS = ' \t,;|"'
CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]"
LONGEST_LINE = 100_000  # Of those that are cut into pieces all at once.
COUNT_LIMIT = 10_000  # Where few are expected, counting stops here.


class Field(NamedTuple):
    """A piece of the input (a line, a cell or a word), and the number of its line."""

    line: int
    text: str

    def with_text(self, text: str) -> "Field":
        return Field(self.line, text)

    def trimmed(self) -> "Field":
        return self.with_text(self.text.strip(PADDING))

    def where(self) -> str:
        return f"line {self.line}"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.where()}: {cause}")

    def unexpected(self, expected: str) -> InputError:
        found = quote(self.text) if self.text else "nothing"
        return self.error(f"expected {expected}, found {found}")

    def ambiguous(self, readings: str) -> InputError:
        return self.error(f"{quote(self.text)} is ambiguous: {readings}")


@dataclass(frozen=True)
class Lines:
    """The lines of a text that hold more than `blank` characters. Each is cut out when reached."""

    text: str
    blank: str

    def __iter__(self) -> Iterator[Field]:
        number, position = 1, 0
        for line in re.finditer(f"(?m)^[{self.blank}]*+.+" if self.blank else ".+", self.text):
            number += self.text.count("\n", position, line.start())
            position = line.start()
            yield Field(number, line[0])


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: the text is not UTF-8") from None


def read_text() -> str:
    """All of standard input, line ends and all."""
    return decode(sys.stdin.buffer.read())


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves form feeds and Unicode's separators in their line."""
    lines = with_line_feeds(text).split("\n")
    return lines if lines[-1] else lines[:-1]


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def normalize_text(text: str) -> str:
    """The text with line feeds for line ends. It may have no control characters but tabs."""
    # `copy a+b` on Windows ends a file with Ctrl-Z.
    text = with_line_feeds(text).removesuffix("\x1a")
    if control := re.search(CONTROL, text):
        stray = Field(line_at(text, control.start()), control[0])
        raise stray.unexpected("text without control characters")
    return text


def read_plain_text() -> str:
    return normalize_text(read_text())


def lines_in(text: str, blank: str = PADDING) -> Lines:
    """The lines of a file's text that are not blank."""
    return Lines(normalize_text(text), blank)


def each_line(blank: str = PADDING, may_be_empty: bool = False) -> Lines:
    """The lines of standard input that are not blank."""
    text = read_plain_text()
    if not text.lstrip(blank + "\n"):
        if cells := text.lstrip(PADDING + "\n"):
            line = line_at(text, len(text) - len(cells))
            raise InputError(f"line {line}: the input has only empty cells")
        if not may_be_empty:
            raise InputError("line 1: the input is empty")
    return Lines(text, blank)


def read_exact_line(what: str) -> str:
    """The only line of standard input, in printable ASCII, with any spaces at its ends."""
    first, _, rest = with_line_feeds(read_text()).partition("\n")
    if not first:
        raise InputError(f"line 1: the {what} is empty")
    if rest:
        raise InputError(f"line 2: expected only one line, the {what}")
    if stray := re.search(r"[^ -~]", first):
        raise Field(1, stray[0]).unexpected(f"a {what} in printable ASCII")
    return first


def require_short(line: Field) -> Field:
    """The line, which must be short enough to cut into pieces all at once."""
    if len(line.text) > LONGEST_LINE:
        raise line.unexpected(f"a line of at most {LONGEST_LINE:,} characters")
    return line


def require_match(field: Field, pattern: str, expected: str) -> str:
    """The field's text, which must match the pattern."""
    if not re.fullmatch(pattern, field.text):
        raise field.unexpected(expected)
    return field.text


def take_bounded(fields: Iterable[Field]) -> list[Field]:
    """All of the fields, or else enough to show that there are too many."""
    return list(islice(fields, COUNT_LIMIT + 1))


def describe_count(fields: Sized) -> str:
    """The number of fields that `first_many` gave, for a message."""
    return f"more than {COUNT_LIMIT:,}" if len(fields) > COUNT_LIMIT else f"{len(fields):,}"


def require_count(fields: Iterable[Field], what: str, low: int, high: float = inf) -> list[Field]:
    """The fields. Refuses too few at the last of them, and too many at the first one over."""
    found = list(fields) if high == inf else list(islice(fields, max(int(high), COUNT_LIMIT) + 1))
    if low <= len(found) <= high:
        return found
    if len(found) < low:
        line = found[-1].line if found else 1
        limit, count = f"at least {low:,}" if low > 1 else "one or more", f"{len(found):,}"
    else:
        line = found[int(high)].line
        limit, count = f"at most {high:,}", describe_count(found)
    expected = f"{low:,}" if low == high else limit
    raise InputError(f"line {line}: expected {expected} {what}, found {count}")


def require_distinct(fields: Iterable[Field], values: Iterable[Hashable], what: str) -> None:
    """Refuse the first field whose value an earlier field had."""
    first_line: dict[Hashable, int] = {}
    for field, value in zip(fields, values, strict=True):
        if value in first_line:
            where = "" if first_line[value] == field.line else f", as on line {first_line[value]}"
            raise field.error(f"the {what} {quote(field.text)} is there twice{where}")
        first_line[value] = field.line
