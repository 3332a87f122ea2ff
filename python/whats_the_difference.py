"""What's the Difference?: number the months in one long row, and months subtract like days do."""

from calendar import monthrange
from datetime import date, datetime


def month_number(day: date) -> int:
    return 12 * day.year + day.month - 1


def months_between(today: date, target: date) -> int:
    return month_number(target) - month_number(today)


def add_months(start: date, months: int) -> date:
    """The same day of a later month, or that month's last day if it is too short.

    >>> add_months(date(2008, 1, 31), 1)
    datetime.date(2008, 2, 29)
    """
    year, month_index = divmod(month_number(start) + months, 12)
    _, last_day = monthrange(year, month_index + 1)
    return date(year, month_index + 1, min(start.day, last_day))


def months_and_days(today: date, target: date) -> tuple[int, int]:
    """Whole months, and the days left over.

    >>> months_and_days(date(2008, 1, 31), date(2008, 3, 1))
    (1, 1)
    """
    months = months_between(today, target) - (1 if target.day < today.day else 0)
    return months, (target - add_months(today, months)).days


def parse_date(line: str) -> date:
    """
    >>> parse_date("March 3, 2008")
    datetime.date(2008, 3, 3)
    """
    return datetime.strptime(line.strip(), "%B %d, %Y").date()


def main() -> None:
    today, target = parse_date(input()), parse_date(input())
    months, days = months_and_days(today, target)
    print(f"Days: {(target - today).days}")
    print(f"Months: {months_between(today, target)}")
    print(f"Months/Days: {months} / {days}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
