"""The model answer. Put others beside it, in any language, and `check` compares them."""


def leap_year(year: int) -> bool:
    if year < 1:
        raise ValueError(f"There is no year {year}.")
    return year % 400 == 0 or (year % 4 == 0 and year % 100 != 0)
