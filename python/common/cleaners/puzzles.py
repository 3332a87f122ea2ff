"""Cleaners for the short puzzles of 2007."""

import re
from datetime import date

from common.dates import parse_date
from common.errors import InputError
from common.headers import split_top
from common.layouts import NUMERALS, TRIPLES
from common.numbers import whole, whole_or_none
from common.text import (
    EMPTY_CELLS,
    MANY,
    Field,
    Lines,
    each_line,
    matching,
    read_plain_text,
    require_count,
    short,
)
from common.typed import each_value_line, each_word, exactly, read_value, words

NUMERAL = r"(?ai)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"
LARGEST_TARGET = 10**12 - 1
LAST_YEAR = 9000


def clean_multiplier_and_digit() -> None:
    multiplier, digit = exactly(2, "numbers (M and D)", each_word())
    print(whole(multiplier, 1, 1000, "M"), whole(digit, 1, 9, "D"))


def clean_numerals() -> None:
    _, lines = split_top(each_line(EMPTY_CELLS), NUMERALS)
    for word in require_count(words(lines), "numerals", 1, 4000):
        print(matching(word, NUMERAL, "a Roman numeral in the standard form, up to MMMCMXCIX"))


def clean_years() -> None:
    for line in each_value_line():
        if re.fullmatch("[1-9],[0-9]{3}", line.text):
            raise line.is_ambiguous("write one year with no comma, or two with a space between")
        for word in require_count(words([line]), "years", 1, MANY):
            print(whole(word, 1, 9999, "a year"))


def clean_triples() -> None:
    _, lines = split_top(each_line(EMPTY_CELLS), TRIPLES)
    for line in require_count(map(short, lines), "lines", 1, 100):
        found = [matching(word, "[A-Za-z]+", "a word of ASCII letters") for word in words([line])]
        if len(found) != 3 or len(set(found)) != 2:
            raise line.is_not("three words, of which exactly two are equal")
        print(*found)


def clean_date_and_count() -> None:
    lines = require_count(map(short, each_value_line()), "lines", 1, 2)
    if len(lines) == 1:
        both = re.fullmatch(r'(.*[^\s,;|"])[\s,;|"]+([0-9]{1,3}|1000)', lines[0].text)
        if not both:
            raise lines[0].is_not("a date and then a count")
        lines = [lines[0].holding(text) for text in both.groups()]
    start, count = _start_date(lines[0]), whole(lines[1], 1, 1000, "a count")
    if start.year > LAST_YEAR:
        raise lines[0].is_not(f"a date up to the year {LAST_YEAR}")
    print(f"{start.month}/{start.day}/{start.year}", count, sep="\n")


def _start_date(field: Field) -> date:
    """The statement's own form has the month first, so `3/4/2014` is not ambiguous here."""
    if match := re.fullmatch(r"([1-9]|1[0-2])/([1-9]|1[0-2])/([0-9]{4})", field.text):
        month, day, year = match.groups()
        field = field.holding(f"{year}-{month}-{day}")
    return parse_date(field)


def clean_equation() -> None:
    line = read_value("the equation")
    if line.text.count("=") != 1:
        raise line.is_not("an equation such as 7?2?4=12")
    left, right = line.text.split("=")
    gaps = (line.holding(text).trimmed() for text in re.split("[?]|_+", left))
    numbers = [whole(field, 1, 99) for field in require_count(gaps, "numbers around '?'", 2, 6)]
    print("?".join(map(str, numbers)), _target(line.holding(right).trimmed()), sep="=")


def _target(field: Field) -> int:
    minus = re.match("[-\N{MINUS SIGN}\N{EN DASH}](?![+])", field.text)
    size = whole_or_none(field.text[1:] if minus else field.text, 0, LARGEST_TARGET)
    if size is None:
        raise field.is_not("a target that is a whole number of at most 12 digits")
    return -size if minus else size


def clean_any_lines() -> None:
    """Spaces count here: a line that has any is not a number."""
    lines = Lines(read_plain_text(), blank="")
    for line in require_count(lines, "lines", 1, 1000):
        print(line.text)


def clean_records() -> None:
    """A line of white space alone looks empty, and so ends a record."""
    text = re.sub(r"(?m)^[^\S\n]++$", "", read_plain_text()).strip("\n")
    if not text:
        raise InputError("line 1: the input is empty")
    print(text)
