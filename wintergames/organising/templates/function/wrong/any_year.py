# Mistake: it answers for a year before 1, where the call must fail.
import calendar


def leap_year(year: int) -> bool:
    return calendar.isleap(year)
