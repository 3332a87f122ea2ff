"""What's the Difference?: number the months in one long row, and months subtract like days do."""

from calendar import monthrange
from datetime import date

from common.dates import read_today_and_target
from common.errors import run


def month_number(day: date) -> int:
    return 12 * day.year + day.month - 1


def months_between(today: date, target: date) -> int:
    return month_number(target) - month_number(today)


def add_months(start: date, months: int) -> date:
    """The same day of a later month, or that month's last day if it is too short."""
    year, month_index = divmod(month_number(start) + months, 12)
    _, last_day = monthrange(year, month_index + 1)
    return date(year, month_index + 1, min(start.day, last_day))


def months_and_days(today: date, target: date) -> tuple[int, int]:
    """Whole months, and the days left over."""
    months = months_between(today, target) - (1 if target.day < today.day else 0)
    return months, (target - add_months(today, months)).days


def main() -> None:
    today, target = read_today_and_target()
    months, days = months_and_days(today, target)
    print(f"Days: {(target - today).days}")
    print(f"Months: {months_between(today, target)}")
    print(f"Months/Days: {months} / {days}")


if __name__ == "__main__":
    run(main)
