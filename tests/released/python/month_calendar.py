"""Image is Everything: put blank cells in front of the 1st, and cut the cells into sevens."""

from calendar import SUNDAY, monthrange

from common.dates import MONTHS, read_month
from common.errors import run

DAY_NAMES = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"]


def weeks(year: int, month: int) -> list[list[str]]:
    first_weekday, length = monthrange(year, month)
    blanks = [""] * ((first_weekday - SUNDAY) % 7)
    cells = blanks + [str(day) for day in range(1, length + 1)]
    return [cells[start : start + 7] for start in range(0, len(cells), 7)]


def format_week(cells: list[str]) -> str:
    return "  ".join(f"{cell:>3}" for cell in cells)


def main() -> None:
    year, month = read_month()
    print(MONTHS[month - 1], year)
    for week in [DAY_NAMES, *weeks(year, month)]:
        print(format_week(week))


if __name__ == "__main__":
    run(main)
