"""Reads dates and months, in any spelling that can mean only one thing.

A date is parsed in every order that people write, and refused if two readings differ. `strptime`
does the parsing, so that the solutions need no library.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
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
FORMATS = ("%Y %m %d", "%Y %B %d", "%d %m %Y", "%d %B %Y", "%m %d %Y", "%B %d %Y")

TIME_OF_DAY = r"[ T][0-9]{1,2}:[0-9]{2}(:[0-9]{2}(\.[0-9]+)?)?(\s?[AP]M|Z|[+-][0-9:]{5})?$"
BETWEEN_DATES = r'[;\t]|(?<=[0-9]{4})"?,|,(?= ?"?[0-9]{4}[-/])| to '


def parse_date(field: Field) -> date:
    """Parse a date such as `2008-03-03`, `15/2/2008` or `Monday, March 3rd 2008`."""
    parts = _split_date(field)
    weekday = parts.pop(0) if parts and parts[0] in WEEKDAYS else None
    if len(parts) != 3 or not "".join(parts).isascii():
        raise field.unexpected("a date such as March 3, 2008")
    _parse_year(field.with_text(parts[0] if _is_year(parts[0]) else parts[-1]))
    readings = set()
    for date_format in FORMATS:
        with suppress(ValueError):
            readings.add(datetime.strptime(" ".join(parts), date_format).date())
    if len(readings) > 1:
        raise field.ambiguous("which is the month? Write it like March 4, 2008 or 2008-03-04")
    if not readings:
        for part in parts:
            if not part.isdigit() and part not in MONTHS:
                raise field.with_text(part).unexpected("a month's name, or a number")
        raise field.error(f"there is no such day as {quote(field.text)}")
    [found] = readings
    if weekday not in (None, WEEKDAYS[found.weekday()]):
        raise field.error(f"{quote(field.text)} is a {WEEKDAYS[found.weekday()]}")
    return found


def read_today_and_target() -> tuple[date, date]:
    """Read two dates in order from standard input. If there is only one, today comes before it."""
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
    """Read `2/2008`, `2008-02` or `Feb 2008` from standard input, as a year and a month."""
    field = read_value("the month")
    parts = _split_date(field)
    if len(parts) != 2:
        raise field.unexpected("a month such as 2/2008")
    year, month = map(field.with_text, parts if _is_year(parts[0]) else parts[::-1])
    return _parse_year(year), _parse_month(month)


def _split_date(field: Field) -> list[str]:
    """Split a date into numbers and full names. Drop a time of day, `of`, and the `rd` of `3rd`."""
    text = re.sub(TIME_OF_DAY, "", field.text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bof\b", "", text, flags=re.IGNORECASE)
    parts = re.findall(r"[0-9]+|[^\s0-9,;./-]+|^-", text)
    return [_expand(part, MONTHS + WEEKDAYS) for part in parts]


def _expand(word: str, names: Sequence[str]) -> str:
    """Return the name that `word` is the first three or more letters of, or else `word` itself."""
    if len(word) < 3:
        return word
    return next((name for name in names if name.lower().startswith(word.lower())), word)


def _is_year(part: str) -> bool:
    return part.isdigit() and len(part) == 4


def _parse_year(field: Field) -> int:
    """Parse a year in the statements' range. `08` is refused, since its century is a guess."""
    return parse_whole(field, 1601, 9999, "a year")


def _parse_month(field: Field) -> int:
    """Parse a month's full name or its number."""
    if field.text in MONTHS:
        return MONTHS.index(field.text) + 1
    return parse_whole(field, 1, 12, "a month's name, or a month")
