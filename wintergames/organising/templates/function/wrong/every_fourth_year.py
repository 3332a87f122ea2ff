# Mistake: it takes every fourth year for a leap year, even a year such as 1900.
def leap_year(year: int) -> bool:
    if year < 1:
        raise ValueError(year)
    return year % 4 == 0
