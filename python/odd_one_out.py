"""One of These Things is not Like the Others: find the two that agree, and name the one left."""

import sys


def odd_place(first: str, second: str, third: str) -> str:
    """The place of the word that differs from the other two.

    >>> odd_place("monday", "MONDAY", "monday")
    'second'
    >>> odd_place("friday", "FRIDAY", "FRIDAY")
    'first'
    """
    if second == third:
        return "first"
    if first == third:
        return "second"
    return "third"


def main() -> None:
    for number, line in enumerate(sys.stdin, start=1):
        print(f"a{number}: {odd_place(*line.split())}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
