"""Dates and times, which a function event's cases hold as ISO 8601 text."""

import re
from dataclasses import dataclass, field
from datetime import datetime, time

DATE_AND_TIME = re.compile(
    r"(\d{4}-\d\d-\d\d)?(?:(?:^|[T ])(\d\d:\d\d(?::\d\d)?)(?:[.,](\d+))?(Z|[+-]\d\d(?::?\d\d)?)?)?",
    re.ASCII,
)


@dataclass(frozen=True)
class Moment:
    """A date, a time of day, or both. Midnight equals its date, and offsets are allowed for."""

    clock: datetime | time
    """The moment without its fraction of a second."""
    decimals: str = ""
    """The digits of that fraction. They are text, since .NET has more of them than Python."""
    is_date: bool = field(default=False, compare=False)
    """Whether it is written without a time."""

    @property
    def is_midnight(self) -> bool:
        """Whether a date alone says all of it."""
        return (
            isinstance(self.clock, datetime) and not self.decimals and self.clock.timetz() == time()
        )

    def written(self, *, as_date: bool) -> "Moment":
        """Return the same moment, to be written as a date alone or with its time."""
        return Moment(self.clock, self.decimals, as_date)

    def __str__(self) -> str:
        text = self.clock.isoformat()
        if self.is_date:
            return text[:10]
        end = len(self.clock.replace(tzinfo=None).isoformat())
        return f"{text[:end]}.{self.decimals}{text[end:]}" if self.decimals else text


def parse_moment(text: object) -> Moment | None:
    """Read ISO 8601 text. Return None for anything else.

    >>> parse_moment("2020-01-01") == parse_moment("2020-01-01T00:00:00.000")
    True
    """
    if not (isinstance(text, str) and text and (found := DATE_AND_TIME.fullmatch(text))):
        return None
    day, hour, decimals, zone = found.groups("")
    try:
        clock = time.fromisoformat((hour or "00:00") + zone)
        whole = datetime.combine(datetime.fromisoformat(day), clock) if day else clock
    except ValueError:
        return None
    return Moment(whole, decimals.rstrip("0"), is_date=not hour)
