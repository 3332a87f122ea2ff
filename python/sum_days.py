"""Never, Ever on a Sum Day: walk the calendar a day at a time, so every date met is a real one."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice


def is_sum_day(day: date) -> bool:
    """Whether the month and the day add up to the year's last two digits.

    >>> is_sum_day(date(2014, 5, 9)), is_sum_day(date(2003, 1, 1))
    (True, False)
    """
    return day.month + day.day == day.year % 100


def sum_days_from(day: date) -> Iterator[date]:
    """The sum days from this one on.

    >>> next(sum_days_from(date(2044, 1, 1)))
    datetime.date(2102, 1, 1)
    """
    while True:
        if is_sum_day(day):
            yield day
        day += timedelta(days=1)


def main() -> None:
    month, day, year = map(int, input().split("/"))
    count = int(input())
    for found in islice(sum_days_from(date(year, month, day)), count):
        print(f"{found.month}/{found.day}/{found.year}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
