"""Adjust verdicts on systems where programs cannot be run in the event's time zone."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from wintergames.catalog.event import Event
from wintergames.execution.native import SYSTEM
from wintergames.judging.results import Result, Verdict

OUTSIDE_ITS_ZONE = "outside its zone"


def lacks_its_zone(event: Event) -> bool:
    """Whether programs here run in a different time zone from the event's.

    The machine's own zone will do if its clocks agree with the event's all this year.
    """
    if SYSTEM.sets_time_zone or not event.time_zone:
        return False
    from zoneinfo import ZoneInfo

    with suppress(LookupError, OSError, ValueError):  # It may be spelled out, as in `EST5`.
        zone, year = ZoneInfo(event.time_zone), datetime.now().year
        days = [datetime(year, month, day, tzinfo=UTC) for month in range(1, 13) for day in (1, 20)]
        return any(day.astimezone(zone).utcoffset() != day.astimezone().utcoffset() for day in days)
    return True


def outside_its_zone(result: Result) -> Result:
    """Adjust the result of a run in the wrong time zone.

    A wrong answer may be due to the zone, so it becomes NOT_RUN. A pass is less than proof, so it
    gets a note.
    """
    lack = f"The event's time zone, {result.event.time_zone}, cannot be applied on this system"
    if result.passed:
        return replace(result, note=f"{lack}: the program ran in the machine's own.")
    if result.verdict is not Verdict.WRONG_ANSWER:
        return result
    reason = f"{lack}, so a different answer is not held against the program. {result.reason}"
    if (difference := result.difference) and not result.case.secret:
        reason += f" Expected {difference.expected!r:.200}, and got {difference.actual!r:.200}."
    return replace(result, verdict=Verdict.NOT_RUN, reason=reason, rule=OUTSIDE_ITS_ZONE)
