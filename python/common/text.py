"""Standard input as text, or as lines that remember their numbers."""

import re
import sys
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from common.errors import InputError, quote

PADDING = " \t"


class Field(NamedTuple):
    """A piece of the input (a line, a cell or a word), and the number of its line."""

    line: int
    text: str

    def holding(self, text: str) -> "Field":
        return Field(self.line, text)

    def trimmed(self) -> "Field":
        return self.holding(self.text.strip(PADDING))

    def error(self, cause: str) -> InputError:
        return InputError(f"line {self.line}: {cause}")

    def is_not(self, expected: str) -> InputError:
        found = quote(self.text) if self.text else "nothing"
        return self.error(f"expected {expected}, found {found}")

    def is_ambiguous(self, readings: str) -> InputError:
        return self.error(f"{quote(self.text)} is ambiguous: {readings}")


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line}: the text is not UTF-8") from None


def read_text() -> str:
    """All of standard input, line ends and all."""
    return decode(sys.stdin.buffer.read())


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves form feeds and Unicode's separators in their line."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]


def read_lines(may_be_empty: bool = False) -> list[Field]:
    """The lines of standard input that are not blank."""
    text = read_text().removesuffix("\x1a")  # `copy a+b` on Windows ends a file with Ctrl-Z.
    if control := re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", text):
        number = len(split_lines(text[: control.end()]))
        raise Field(number, control[0]).is_not("text without control characters")
    numbered = enumerate(split_lines(text), start=1)
    lines = [Field(number, line) for number, line in numbered if line.strip(PADDING)]
    if not lines and not may_be_empty:
        raise InputError("line 1: the input is empty")
    return lines


def read_exact_line(what: str) -> str:
    """The only line of standard input, in printable ASCII, with any spaces at its ends."""
    first, *others = split_lines(read_text()) or [""]
    if not first:
        raise InputError(f"line 1: the {what} is empty")
    if others:
        raise InputError(f"line 2: expected only one line, the {what}")
    if stray := re.search(r"[^ -~]", first):
        raise Field(1, stray[0]).is_not(f"a {what} in printable ASCII")
    return first


def matching(field: Field, pattern: str, expected: str) -> str:
    """The field's text, which must match the pattern."""
    if not re.fullmatch(pattern, field.text):
        raise field.is_not(expected)
    return field.text


def require_count(fields: Sequence[Field], what: str, low: int, high: float) -> None:
    """Refuse too few fields at the last of them, and too many at the first one over."""
    if low <= len(fields) <= high:
        return
    if len(fields) < low:
        line = fields[-1].line if fields else 1
        limit = f"at least {low:,}"
    else:
        line = fields[int(high)].line
        limit = f"at most {high:,}"
    expected = f"{low:,}" if low == high else limit
    raise InputError(f"line {line}: expected {expected} {what}, found {len(fields):,}")


def require_distinct(fields: Iterable[Field], values: Iterable[Hashable], what: str) -> None:
    """Refuse the first field whose value an earlier field had."""
    first_line: dict[Hashable, int] = {}
    for field, value in zip(fields, values, strict=True):
        if value in first_line:
            where = "" if first_line[value] == field.line else f", as on line {first_line[value]}"
            raise field.error(f"the {what} {quote(field.text)} is there twice{where}")
        first_line[value] = field.line
