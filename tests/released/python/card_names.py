"""Card Names: a value is a two-digit number in base 13, the suit and then the rank."""

from common.errors import run
from common.numbers import whole
from common.typed import read_counted

SUITS = ("Clubs", "Spades", "Diamonds", "Hearts")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace")


def card_name(value: int) -> str:
    suit, rank = divmod(value, len(RANKS))
    return f"{RANKS[rank]}-of-{SUITS[suit]}"


def read_values() -> list[int]:
    return [whole(value, 0, 51) for [value] in read_counted("values", size=1)]


def main() -> None:
    print(*map(card_name, read_values()))


if __name__ == "__main__":
    run(main)
