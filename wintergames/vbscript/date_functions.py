"""VBScript's dates, as a Windows that is set to US English reads them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from .functions import borrowed
from .script_errors import Fault, ScriptError
from .values import NULL, Function, Value, number, scalar, text, truth, whole

DAY_ZERO = datetime(1899, 12, 30)
MONTHS = "january february march april may june july august september october november december"
TIME = re.compile(r"\b(\d+)(?=:\d| *[ap]m\b)(?::(\d+))?(?::(\d+))? *([ap]m\b)?")
SUNDAY, FIRST_OF_JANUARY = 1, 1


def from_serial(days: Value) -> datetime:
    """Return the date that lies `days` after DAY_ZERO, which is how date arithmetic counts."""
    return DAY_ZERO + timedelta(seconds=round(days * 86400))


def to_date(value: Value) -> datetime:
    """Convert `value` to a date, as CDate does."""
    value = scalar(value)
    if type(value) is datetime:
        return value
    if type(value) is not str or value.isdecimal():
        return from_serial(number(value))
    try:
        return _parse(value.lower())
    except ValueError:
        raise Fault.TYPE_MISMATCH.error(f'[string: "{value}"]') from None


def _parse(written: str) -> datetime:
    """Parse a day, a time or both from lower-case text, or raise ValueError."""
    words = re.findall(r"\d+|[a-z]+|[^\s,./-]", TIME.sub(" ", written, count=1))
    time = TIME.search(written)
    day = DAY_ZERO if time and not words else _parse_day(words)
    if not time:
        return day
    hour, minute, second = (int(part or 0) for part in time.groups()[:3])
    if time[4] and hour <= 12:
        hour = hour % 12 + (12 if time[4] == "pm" else 0)
    return day.replace(hour=hour, minute=minute, second=second)


def _parse_day(words: list[str]) -> datetime:
    """Read `words` as month, day and year, unless a month's name or a number's size forbids it."""
    named = [_month_number(word) for word in words if not word.isdecimal()]
    numbers = [int(word) for word in words if word.isdecimal()]
    if len(named) > 1 or len(words) not in (2, 3):
        raise ValueError(words)
    if numbers[0] > 31:
        numbers.append(numbers.pop(0))
    parts = named + numbers
    if len(parts) == 2:
        parts = [parts[0], 1, parts[1]] if parts[1] > 31 else [*parts, datetime.now().year]
    month, day, year = parts
    if month > 12:
        month, day = day, month
    if year < 100:
        year += 2000 if year < 30 else 1900
    return datetime(year, month, day)


def _month_number(word: str) -> int:
    """Return the month whose name starts with `word`, which needs three letters or more."""
    names = [name[: max(len(word), 3)] for name in MONTHS.split()]
    return names.index(word) + 1


def _is_date(value: Value) -> bool:
    if type(value) is not str or value.isdecimal():
        return type(value) is datetime
    with suppress(ScriptError):
        return bool(to_date(value))
    return False


def _week_start(date: datetime, first_day: Value) -> int:
    """Return the ordinal of the day on which the date's week starts."""
    return date.toordinal() - (date.isoweekday() + 1 - (whole(first_day) or SUNDAY)) % 7


_borrowed_difference = borrowed("DateDiff", text, to_date, to_date, whole, whole)
_borrowed_part = borrowed("DatePart", text, to_date, whole, whole)


def _date_diff(unit: Value, a: Value, b: Value, first_day: Value = SUNDAY, _: Value = 1) -> Value:
    """Implement DateDiff. "w" counts spans of seven days, and "ww" the starts of weeks passed."""
    if a is NULL or b is NULL:
        return NULL
    if text(unit).lower() == "w":
        return int(_borrowed_difference("d", a, b) / 7)
    if text(unit).lower() == "ww":
        return (_week_start(to_date(b), first_day) - _week_start(to_date(a), first_day)) // 7
    return whole(_borrowed_difference(unit, a, b))


def _date_part(unit: Value, date: Value, first_day: Value = SUNDAY, rule: Value = 1) -> Value:
    """Implement DatePart. Only the week that is counted from January 1 is not left to asppy."""
    if text(unit).lower() != "ww" or whole(rule) > FIRST_OF_JANUARY:
        return _borrowed_part(unit, date, first_day, rule)
    return _date_diff("ww", to_date(date).replace(month=1, day=1), date, first_day) + 1


def _day_of(date: Value) -> datetime:
    return to_date(date).replace(hour=0, minute=0, second=0)


BORROWED: dict[str, tuple[Function, ...]] = {
    **dict.fromkeys(["Date", "Time", "Timer"], ()),
    **dict.fromkeys(["Year", "Month", "Day", "Hour", "Minute", "Second"], (to_date,)),
    **dict.fromkeys(["FormatDateTime", "Weekday"], (to_date, whole)),
    "DateAdd": (text, lambda count: int(number(count)), to_date),
    "DateSerial": (whole, whole, whole),
    "MonthName": (whole, truth),
    "WeekdayName": (whole, truth, whole),
}
DATE_FUNCTIONS: dict[str, Value] = {
    **{name: borrowed(name, *conversions) for name, conversions in BORROWED.items()},
    "CDate": to_date,
    "DateDiff": _date_diff,
    "DatePart": _date_part,
    "DateValue": _day_of,
    "IsDate": _is_date,
    "Now": lambda: datetime.now().replace(microsecond=0),
    "TimeSerial": lambda h, m, s: from_serial((3600 * whole(h) + 60 * whole(m) + whole(s)) / 86400),
    "TimeValue": lambda date: DAY_ZERO + (to_date(date) - _day_of(date)),
}
