"""Record Names: a name is a line that follows an empty one, or the start of the list."""

import sys
from collections.abc import Iterable
from itertools import pairwise


def names(lines: Iterable[str]) -> list[str]:
    """The first line of each record.

    >>> names(["Ken Myer", "Finance", "", "", "Syed Abbas", ""])
    ['Ken Myer', 'Syed Abbas']
    """
    return [line for before, line in pairwise(["", *lines]) if line and not before]


def main() -> None:
    for name in names(line.rstrip("\r\n") for line in sys.stdin):
        print(name)


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
