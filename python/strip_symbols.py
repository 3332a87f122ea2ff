"""The Third Time Was Not a Charm: name what stays, and delete everything else."""

import re
import sys

CLUTTER = r"[^A-Za-z0-9 \r\n]+"  # Spelled out, as \w would keep underscores and accents.


def without_symbols(text: str) -> str:
    """
    >>> without_symbols("S#=_cri?pt")
    'Script'
    """
    return re.sub(CLUTTER, "", text)


def main() -> None:
    print(without_symbols(sys.stdin.read()), end="")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
