"""Short input that people type or paste: values with spaces, commas or line ends between."""

import re
from collections.abc import Iterable, Iterator, Sequence

from common.errors import note
from common.headers import EMPTY_CELLS, split_top
from common.layouts import VALUES
from common.numbers import GROUPED, whole
from common.text import Field, read_lines, require_count


def without_labels(lines: Sequence[Field]) -> list[Field]:
    """The lines between CodeAbbey's `input data:` and `answer:` labels, where there are any."""
    first, *others = lines
    if label := re.match(r"\s*input(?: data)?\s*:", first.text, re.IGNORECASE):
        rest = first.holding(first.text[label.end() :])
        lines = [rest, *others] if rest.text.strip() else others
    if not lines:
        raise first.error("there is no data after the label")
    for index, line in enumerate(lines):
        if index and re.match(r"\s*answer\s*:", line.text, re.IGNORECASE):
            note(f"line {line.line}: skipped 'answer:' and all that follows it")
            return list(lines[:index])
    return list(lines)


def read_values() -> list[Field]:
    """The lines of standard input that hold data, without quotes or empty cells at their ends."""
    _, lines = split_top(without_labels(read_lines()), VALUES)
    return [line.holding(line.text.strip(EMPTY_CELLS)) for line in lines]


def read_value(what: str) -> Field:
    """The only line of data."""
    first, *others = read_values()
    if others:
        raise others[0].is_not(f"nothing after {what}")
    return first


def words(lines: Iterable[Field]) -> Iterator[Field]:
    """Each value of the lines. Commas separate too, but not in `52 3,000`: spaces do that there."""
    for line in lines:
        chunks = [
            chunk for raw in re.split(r'[\s;|"\[\]]+', line.text) if (chunk := raw.strip(","))
        ]
        for chunk in chunks:
            is_one_number = len(chunks) > 1 and re.fullmatch(GROUPED, chunk)
            parts = [chunk] if is_one_number else chunk.split(",")
            yield from (line.holding(part) for part in parts if part)


def read_words() -> list[Field]:
    lines = read_values()
    if found := list(words(lines)):
        return found
    raise lines[0].is_not("a value")


def read_number(low: int, high: int) -> int:
    return whole(read_value("the number"), low, high)


def exactly(count: int, what: str, fields: list[Field]) -> list[Field]:
    require_count(fields, what, count, count)
    return fields


def read_counted(what: str, size: int) -> list[list[Field]]:
    """A count, and then that many groups of `size` values. No group may span two lines."""
    head, *values = read_words()
    count = whole(head, 0, 10**9, "a count")
    groups = [values[start : start + size] for start in range(0, len(values), size)]
    for group in groups:
        if len(group) < size or group[0].line != group[-1].line:
            raise group[0].error(f"expected {size} numbers for each of the {what}")
    if len(groups) != count:
        raise head.error(f"the count of {what} is {count:,}, but found {len(groups):,}")
    return groups


def read_items_and_numbers() -> tuple[list[Field], list[Field]]:
    """A line of words, and then numbers.

    An item may hold a comma, or be `answer:`. So a label or a comma is taken for one only when
    the input does not follow the statement.
    """
    lines = read_lines()

    def spaced(line: Field) -> list[Field]:
        return [line.holding(word) for word in re.findall(r"[^ \t]+", line.text)]

    if len(lines) != 2 or len(spaced(lines[0])) != len(list(words(lines[1:]))):
        lines = without_labels(lines)
    first, *others = lines
    if not others:
        raise first.error("expected a line of numbers below the items")
    items, numbers = spaced(first), list(words(others))
    if len(items) != len(numbers) or any(re.search('[,;"]', line.text) for line in others):
        separated = list(words([first]))
        items = separated if len(separated) == len(numbers) else items
    if len(items) != len(numbers):
        raise others[-1].error(f"expected {len(items):,} numbers, found {len(numbers):,}")
    return items, numbers


def read_digits(count: int) -> str:
    """A phone number's digits, without the marks between them."""
    line = read_value("the number")
    digits = re.sub(r"[\s().,/\-\u2010-\u2015]", "", line.text)
    if not re.fullmatch(f"[0-9]{{{count}}}", digits) or line.text.startswith("-"):
        raise line.is_not(f"{count} digits")
    return digits


def read_digit_pairs() -> Iterator[Field]:
    """Two-digit codes, run together or apart."""
    for word in read_words():
        if stray := re.search("[^0-9]", word.text):
            raise word.holding(stray[0]).is_not("only digits")
        if len(word.text) % 2:
            raise word.is_not("an even number of digits")
        yield from (word.holding(pair) for pair in re.findall("..", word.text))
