"""Double Dice: turn each random value into a die first, and only then add the two."""

from common.errors import run
from common.numbers import whole
from common.typed import read_counted

Throw = list[int]


def die(value: int) -> int:
    return value % 6 + 1


def total(throw: Throw) -> int:
    return sum(map(die, throw))


def read_throws() -> list[Throw]:
    pairs = read_counted("throws", size=2)
    return [[whole(value, 0, 2**31 - 1) for value in pair] for pair in pairs]


def main() -> None:
    print(*map(total, read_throws()))


if __name__ == "__main__":
    run(main)
