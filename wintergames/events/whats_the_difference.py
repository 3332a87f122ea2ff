"""What's the Difference?: dates near and far, often at a month's end or around a leap day."""

from calendar import monthrange
from datetime import date

from hypothesis import strategies as st

from wintergames.events._text import as_case
from wintergames.judging.rules import Rules

# The calendar module's names would follow the locale.
_MONTH_NAMES = [
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
]
_YEAR = st.sampled_from([2008, 2007, 2000, 1900, 2100, 1601, 1752, 9999]) | st.integers(1601, 9999)
_MONTH = st.integers(1, 12) | st.integers(1, 3)
_DAY = st.integers(1, 31) | st.sampled_from([1, 28, 29, 30, 31])


def _held_to_month(year: int, month: int, day: int) -> date:
    return date(year, month, min(day, monthrange(year, month)[1]))


@st.composite
def _any_dates(draw: st.DrawFn) -> list[date]:
    year = draw(_YEAR)
    other_year = draw(st.sampled_from([year, min(year + 1, 9999)]) | _YEAR)
    return [_held_to_month(y, draw(_MONTH), draw(_DAY)) for y in (year, other_year)]


@st.composite
def _past_a_short_month(draw: st.DrawFn) -> list[date]:
    """The whole months end in a month that may lack today's day."""
    year = draw(_YEAR)
    today = date(year, 1, draw(st.sampled_from([31, 30, 29])))
    return [today, date(year, draw(st.sampled_from([3, 5, 7, 10, 12])), draw(st.integers(1, 28)))]


def _lines(dates: list[date]) -> list[str]:
    return [f"{_MONTH_NAMES[d.month - 1]} {d.day}, {d.year}" for d in sorted(dates)]


RULES = Rules(inputs=as_case((_any_dates() | _past_a_short_month()).map(_lines)))
