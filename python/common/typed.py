"""Reads short input that people type or paste: values with spaces, commas or line ends between."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from common.errors import note
from common.headers import split_top
from common.layouts import VALUES, Layout
from common.numbers import GROUPED, parse_whole
from common.text import (
    COUNT_LIMIT,
    EMPTY_CELLS,
    Field,
    describe_count,
    each_line,
    require_count,
    require_short,
    take_bounded,
)

INPUT_LABEL = re.compile(r"\s*+input(?: data)?\s*+:", re.IGNORECASE)
ANSWER_LABEL = re.compile(r"\s*+answer\s*+:", re.IGNORECASE)
# A chunk is one value, or several with commas between them.
CHUNK = re.compile(r'[^\s;|"\[\],][^\s;|"\[\]]*')
MOST_ITEMS = 1000


def between_labels(lines: Iterable[Field]) -> Iterator[Field]:
    """Yield `lines` without CodeAbbey's `input data:` label, and stop at its `answer:` label."""
    others = iter(lines)
    first = next(others)
    if not (label := INPUT_LABEL.match(first.text)):
        yield first
    elif (rest := first.text[label.end() :]).strip():
        yield first.with_text(rest)
    elif below := next(others, None):
        yield below
    else:
        raise first.error("there is no data after the label")
    for line in others:
        if ANSWER_LABEL.match(line.text):
            note(f"line {line.line}: skipped 'answer:' and all that follows it")
            return
        yield line


def each_value_line(layout: Layout = VALUES) -> Iterator[Field]:
    """Return the data lines of standard input, without quotes or empty cells at their ends."""
    _, lines = split_top(between_labels(each_line(blank=EMPTY_CELLS)), layout)
    return (line.trimmed(EMPTY_CELLS) for line in lines)


def read_value(what: str) -> Field:
    """Read the only data line of standard input. A refusal calls it `what`."""
    first, *others = islice(each_value_line(), 2)
    if others:
        raise others[0].unexpected(f"nothing after {what}")
    return require_short(first)


def split_values(lines: Iterable[Field]) -> Iterator[Field]:
    """Yield each value in `lines`.

    A comma separates values, except in a number such as `3,000` on a line with other separators.
    """
    for line in lines:
        for index, match in enumerate(CHUNK.finditer(line.text)):
            chunk = match[0].rstrip(",")
            is_spaced = index > 0 or CHUNK.search(line.text, match.end())
            if "," not in chunk or (is_spaced and re.fullmatch(GROUPED, chunk)):
                yield line.with_text(chunk)
            else:
                yield from (line.with_text(part[0]) for part in re.finditer("[^,]+", chunk))


def each_word(layout: Layout = VALUES) -> Iterator[Field]:
    """Return the values on standard input, or refuse if there is none."""
    lines = each_value_line(layout)
    first_line = next(lines)
    found = split_values(chain([first_line], lines))
    if not (first := next(found, None)):
        raise first_line.unexpected("a value")
    return chain([first], found)


def each_listed(layout: Layout) -> Iterator[Field]:
    """Read a list whose words are one to a line, or all on one line.

    The two forms cannot be mixed, because the words of a title would then pass for items.
    """
    _, lines = split_top(each_line(EMPTY_CELLS), layout)
    top = list(islice(lines, 2))
    if len(top) == 1:
        return split_values(top)
    return (line.trimmed(EMPTY_CELLS) for line in chain(top, lines))


def read_number(low: int, high: int) -> int:
    """Read the only value on standard input, a whole number from `low` to `high`."""
    return parse_whole(read_value("the number"), low, high)


def each_group(what: str, size: int) -> Iterator[list[Field]]:
    """Read a count, and then yield that many groups of `size` values, each from one line."""
    values = each_word()
    head = next(values)
    count = parse_whole(head, 0, 10**9, "a count")
    found = 0
    while group := list(islice(values, size)):
        if len(group) < size or group[0].line != group[-1].line:
            raise group[0].error(f"expected {size} numbers for each of the {what}")
        found += 1
        if found <= count:
            yield group
        elif found > count + COUNT_LIMIT:
            raise head.error(f"the count of {what} is {count:,}, but found far more")
    if found != count:
        raise head.error(f"the count of {what} is {count:,}, but found {found:,}")


def spaced_words(line: Field) -> list[Field]:
    """Split `line` at spaces and tabs only."""
    return take_bounded(line.with_text(word[0]) for word in re.finditer(r"[^ \t]+", line.text))


def read_items_and_numbers() -> tuple[list[Field], list[Field]]:
    """Read a line of items, and then a number for each item.

    An item may hold a comma, or be `answer:`. So commas separate items, and labels are dropped,
    only if the input does not follow the statement as it stands.
    """
    lines = each_line()
    first, *others = islice(lines, 3)
    number_count = len(take_bounded(split_values(others)))
    follows_statement = len(others) == 1 and len(spaced_words(first)) == number_count
    if not follows_statement:
        first, *others = require_count(between_labels(lines), "lines", 1, COUNT_LIMIT)
    if not others:
        raise first.error("expected a line of numbers below the items")
    items, numbers = spaced_words(first), take_bounded(split_values(others))
    if len(items) != len(numbers) or any(re.search('[,;"]', line.text) for line in others):
        separated = take_bounded(split_values([first]))
        if len(separated) == len(numbers):
            items = separated
    require_count(items, "items", 1, MOST_ITEMS)
    if len(items) != len(numbers):
        raise others[-1].error(f"expected {len(items):,} numbers, found {describe_count(numbers)}")
    return items, numbers


def read_digits(count: int) -> str:
    """Read a phone number of `count` digits, and drop the punctuation between them."""
    line = read_value("the number")
    digits = re.sub(r"[\s().,/\-\u2010-\u2015]", "", line.text)
    if not re.fullmatch(f"[0-9]{{{count}}}", digits) or line.text.startswith("-"):
        raise line.unexpected(f"{count} digits")
    return digits


def read_digit_pairs() -> Iterator[Field]:
    """Read two-digit codes, which may be run together or written apart."""
    for word in each_word():
        if stray := re.search("[^0-9]", word.text):
            raise word.with_text(stray[0]).unexpected("only digits")
        if len(word.text) % 2:
            raise word.unexpected("an even number of digits")
        yield from (word.with_text(pair[0]) for pair in re.finditer("..", word.text))
