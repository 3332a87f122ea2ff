"""Cleaners for the short puzzles of 2007."""

import re
from datetime import date

from common.dates import parse_date
from common.errors import InputError
from common.headers import split_top
from common.layouts import NUMERALS, TRIPLES
from common.numbers import parse_whole, whole_or_none
from common.text import (
    COUNT_LIMIT,
    EMPTY_CELLS,
    Field,
    Lines,
    each_line,
    read_plain_text,
    require_count,
    require_exactly,
    require_match,
    require_short,
)
from common.typed import each_value_line, each_word, read_value, split_values

NUMERAL = r"(?ai)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"
LARGEST_TARGET = 10**12 - 1
LAST_YEAR = 9000


def clean_multiplier_and_digit() -> None:
    """Clean the two numbers of `three-by-fours`."""
    multiplier, digit = require_exactly(each_word(), "numbers (M and D)", 2)
    print(parse_whole(multiplier, 1, 1000, "M"), parse_whole(digit, 1, 9, "D"))


def clean_numerals() -> None:
    """Print the Roman numerals, one to a line."""
    _, lines = split_top(each_line(EMPTY_CELLS), NUMERALS)
    for word in require_count(split_values(lines), "numerals", 1, 4000):
        print(require_match(word, NUMERAL, "a Roman numeral in the standard form, up to MMMCMXCIX"))


def clean_years() -> None:
    """Print the years of `chinese-zodiac`, one to a line."""
    for line in each_value_line():
        if re.fullmatch("[1-9],[0-9]{3}", line.text):
            raise line.ambiguous("write one year with no comma, or two with a space between")
        for word in require_count(split_values([line]), "years", 1, COUNT_LIMIT):
            print(parse_whole(word, 1, 9999, "a year"))


def clean_triples() -> None:
    """Clean the lines of `odd-one-out`, each of which has three words."""
    _, lines = split_top(each_line(EMPTY_CELLS), TRIPLES)
    for line in require_count(map(require_short, lines), "lines", 1, 100):
        found = [
            require_match(word, "[A-Za-z]+", "a word of ASCII letters")
            for word in split_values([line])
        ]
        if len(found) != 3 or len(set(found)) != 2:
            raise line.unexpected("three words, of which exactly two are equal")
        print(*found)


def clean_date_and_count() -> None:
    """Clean the date and the count of `sum-days`, which may share a line."""
    lines = require_count(map(require_short, each_value_line()), "lines", 1, 2)
    if len(lines) == 1:
        both = re.fullmatch(r'(.*[^\s,;|"])[\s,;|"]+([0-9]{1,3}|1000)', lines[0].text)
        if not both:
            raise lines[0].unexpected("a date and then a count")
        lines = [lines[0].with_text(text) for text in both.groups()]
    start, count = _parse_start_date(lines[0]), parse_whole(lines[1], 1, 1000, "a count")
    if start.year > LAST_YEAR:
        raise lines[0].unexpected(f"a date up to the year {LAST_YEAR}")
    print(f"{start.month}/{start.day}/{start.year}", count, sep="\n")


def _parse_start_date(field: Field) -> date:
    """Parse the date of `sum-days`, whose statement reads `3/4/2014` as March 4."""
    if match := re.fullmatch(r"([1-9]|1[0-2])/([1-9]|1[0-2])/([0-9]{4})", field.text):
        month, day, year = match.groups()
        field = field.with_text(f"{year}-{month}-{day}")
    return parse_date(field)


def clean_equation() -> None:
    """Clean the equation of `missing-operators`, whose gaps may be `?` or `_`."""
    line = read_value("the equation")
    if line.text.count("=") != 1:
        raise line.unexpected("an equation such as 7?2?4=12")
    left, right = line.text.split("=")
    pieces = (line.with_text(text).trimmed() for text in re.split("[?]|_+", left))
    operands = require_count(pieces, "numbers around '?'", 2, 6)
    numbers = [parse_whole(operand, 1, 99) for operand in operands]
    print("?".join(map(str, numbers)), _parse_target(line.with_text(right).trimmed()), sep="=")


def _parse_target(field: Field) -> int:
    """Parse the equation's result, which may have a typographic minus sign."""
    minus = re.match("[-\N{MINUS SIGN}\N{EN DASH}](?![+])", field.text)
    size = whole_or_none(field.text[1:] if minus else field.text, 0, LARGEST_TARGET)
    if size is None:
        raise field.unexpected("a target that is a whole number of at most 12 digits")
    return -size if minus else size


def clean_any_lines() -> None:
    """Print the lines of `keep-going` untrimmed, since a space makes a line no number there."""
    lines = Lines(read_plain_text(), blank="")
    for line in require_count(lines, "lines", 1, 1000):
        print(line.text)


def clean_records() -> None:
    """Clean the text of `record-names`. A line of only white space is emptied, to end a record."""
    text = re.sub(r"(?m)^[^\S\n]++$", "", read_plain_text()).strip("\n")
    if not text:
        raise InputError("line 1: the input is empty")
    print(text)
