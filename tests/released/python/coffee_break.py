"""Coffee Break: keep a running total for each drink. Which office ordered it does not matter."""

from collections.abc import Iterable

from common.errors import run
from common.records import read_orders

DRINKS = ("Espresso", "Latte", "Cappuccino")


def totals(orders: Iterable[tuple[str, int]]) -> dict[str, int]:
    cups = dict.fromkeys(DRINKS, 0)
    for drink, count in orders:
        cups[drink] += count
    return cups


def main() -> None:
    for drink, total in totals(read_orders(DRINKS, most=1_000_000)).items():
        print(f"{drink}: {total}")


if __name__ == "__main__":
    run(main)
