"""Typing Isn't Really Our Thing: zipping the lines together gives their columns."""

import sys
from collections.abc import Sequence
from itertools import zip_longest


def read_downwards(lines: Sequence[str]) -> str:
    """
    >>> read_downwards(["Hl", "eo", "l!"])
    'Hello!'
    """
    return "".join("".join(column) for column in zip_longest(*lines, fillvalue=" "))


def main() -> None:
    lines = [line.rstrip("\r\n") for line in sys.stdin]
    print(read_downwards(lines))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
