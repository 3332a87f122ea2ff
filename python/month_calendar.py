"""Image is Everything: put blank cells in front of the 1st, and cut the cells into sevens."""

from calendar import SUNDAY, month_name, monthrange

DAY_NAMES = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"]


def weeks(year: int, month: int) -> list[list[str]]:
    """
    >>> weeks(2008, 2)[0]
    ['', '', '', '', '', '1', '2']
    """
    first_weekday, length = monthrange(year, month)
    blanks = [""] * ((first_weekday - SUNDAY) % 7)
    cells = blanks + [str(day) for day in range(1, length + 1)]
    return [cells[start : start + 7] for start in range(0, len(cells), 7)]


def format_week(cells: list[str]) -> str:
    """
    >>> format_week(["", "9", "10"])
    '       9   10'
    """
    return "  ".join(f"{cell:>3}" for cell in cells)


def main() -> None:
    month, year = map(int, input().split("/"))
    print(month_name[month], year)
    for week in [DAY_NAMES, *weeks(year, month)]:
        print(format_week(week))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
