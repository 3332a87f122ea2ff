"""Dates and months, in any spelling that can mean only one thing."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import islice

from common.errors import quote
from common.numbers import parse_whole
from common.text import EMPTY_CELLS, Field, require_count, require_short
from common.typed import each_value_line, read_value

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

TIME_OF_DAY = r"[ T][0-9]{1,2}:[0-9]{2}(:[0-9]{2}(\.[0-9]+)?)?(\s?[AP]M|Z|[+-][0-9:]{5})?$"
BETWEEN_DATES = r'[;\t]|(?<=[0-9]{4})"?,|,(?= ?"?[0-9]{4}[-/])| to '


def position(word: str, names: Sequence[str]) -> int | None:
    """Which of the names a word is, in full or cut to three letters or more."""
    found = (at for at, name in enumerate(names) if name.lower().startswith(word.lower()))
    return next(found, None) if len(word) >= 3 else None


def parts_of(field: Field) -> list[str]:
    """The words and numbers, without a time of day, `of`, or the `rd` of `3rd`."""
    text = re.sub(TIME_OF_DAY, "", field.text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b", "", text, flags=re.IGNORECASE)
    return re.findall(r"[0-9]+|[^\s0-9,;./-]+|^-", text)


def parse_year(field: Field) -> int:
    return parse_whole(field, 1601, 9999, "a year")


def parse_month(field: Field) -> int:
    at = position(field.text, MONTHS)
    return parse_whole(field, 1, 12, "a month's name, or a month") if at is None else at + 1


def in_order(field: Field, parts: Sequence[str]) -> tuple[str, str, str]:
    """A date's three parts as year, month and day."""
    first, second, third = parts
    if first.isdigit() and len(first) == 4:
        return first, second, third
    if not first.isdigit():
        return third, first, second
    if not second.isdigit() or len(first + second) > 4 or int(first) > 12:
        return third, second, first
    if int(second) > 12 or int(first) == int(second):
        return third, first, second
    raise field.ambiguous("which is the month? Write it like March 4, 2008 or 2008-03-04")


def parse_date(field: Field) -> date:
    parts = parts_of(field)
    weekday = position(parts[0], WEEKDAYS) if parts else None
    parts = parts if weekday is None else parts[1:]
    if len(parts) != 3 or not "".join(parts).isascii():
        raise field.unexpected("a date such as March 3, 2008")
    year, month, day = map(field.with_text, in_order(field, parts))
    try:
        found = date(parse_year(year), parse_month(month), parse_whole(day, 1, 31, "a day"))
    except ValueError:
        raise field.error(f"there is no such day as {quote(field.text)}") from None
    if weekday not in (None, found.weekday()):
        raise field.error(f"{quote(field.text)} is a {WEEKDAYS[found.weekday()]}")
    return found


def read_today_and_target() -> tuple[date, date]:
    """Two dates in order, or else the real today and one date."""
    pieces = (
        line.with_text(" ".join(text.strip(EMPTY_CELLS).split()))
        for line in each_value_line()
        for text in re.split(BETWEEN_DATES, require_short(line).text)
        if text.strip(EMPTY_CELLS)
    )
    fields = list(islice(pieces, 3))
    dates = [parse_date(field) for field in fields]
    require_count(fields[:2], "dates", 1, 2)
    if len(fields) > 2:
        raise fields[2].unexpected("at most 2 dates")
    today, target = [date.today(), *dates][-2:]
    if target < today:
        raise fields[-1].error(f"the target {target} is earlier than today, {today}")
    return today, target


def read_month() -> tuple[int, int]:
    """A year and a month, from `2/2008`, `2008-02` or `Feb 2008`."""
    field = read_value("the month")
    parts = parts_of(field)
    if len(parts) != 2:
        raise field.unexpected("a month such as 2/2008")
    starts_with_year = parts[0].isdigit() and len(parts[0]) == 4
    year, month = map(field.with_text, parts if starts_with_year else parts[::-1])
    return parse_year(year), parse_month(month)
