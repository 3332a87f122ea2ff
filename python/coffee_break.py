"""Coffee Break: keep a running total for each drink. Which office ordered it does not matter."""

import sys
from collections.abc import Iterable

DRINKS = ("Espresso", "Latte", "Cappuccino")


def totals(lines: Iterable[str]) -> dict[str, int]:
    """
    >>> totals(["Office 100", "Latte 2", "Office 215", "Latte 1", "Espresso 12"])
    {'Espresso': 12, 'Latte': 3, 'Cappuccino': 0}
    """
    cups = dict.fromkeys(DRINKS, 0)
    for line in lines:
        word, number = line.split(maxsplit=1)
        if word in DRINKS:
            cups[word] += int(number)
    return cups


def main() -> None:
    for drink, total in totals(sys.stdin).items():
        print(f"{drink}: {total}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
