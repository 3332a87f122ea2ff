"""Keep Going: test each line against the rule, since int() would accept far more."""

import re
import sys


def is_number(line: str) -> bool:
    """Whether the whole line is an optional minus and one to nine ASCII digits.

    >>> [line for line in ["-12", "010", "seven", "7up", "+5", " 5", "1_000"] if is_number(line)]
    ['-12', '010']
    """
    return re.fullmatch(r"-?[0-9]{1,9}", line) is not None


def main() -> None:
    lines = [line.rstrip("\r\n") for line in sys.stdin]
    numbers = [int(line) for line in lines if is_number(line)]
    print(sum(numbers))
    if len(numbers) < len(lines):
        print("An error has occurred.")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
