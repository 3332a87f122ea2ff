"""Type By Numbers: every two digits are one character's code."""

from collections.abc import Iterable

from common.errors import run
from common.numbers import whole
from common.typed import read_digit_pairs


def message(codes: Iterable[int]) -> str:
    return "".join(map(chr, codes))


def read_codes() -> list[int]:
    return [whole(pair, 32, 99, "a code") for pair in read_digit_pairs()]


def main() -> None:
    print(message(read_codes()))


if __name__ == "__main__":
    run(main)
