"""Typing Isn't Really Our Thing: zipping the lines together gives their columns."""

from collections.abc import Sequence
from itertools import zip_longest

from common.errors import run
from common.text import read_text, split_lines


def read_downwards(lines: Sequence[str]) -> str:
    return "".join("".join(column) for column in zip_longest(*lines, fillvalue=" "))


def main() -> None:
    print(read_downwards(split_lines(read_text())))


if __name__ == "__main__":
    run(main)
