"""If at First You Don't Succeed: one translation table makes all the repairs at once.

`str.swapcase` will not do, as it changes accented letters too.
"""

import sys
from string import ascii_lowercase, ascii_uppercase

TYPED = ascii_lowercase + ascii_uppercase + "0123456789"
MEANT = ascii_uppercase + ascii_lowercase + "9012345678"


def repaired(text: str) -> str:
    """
    >>> repaired("tHE 3119")
    'The 2008'
    """
    return text.translate(str.maketrans(TYPED, MEANT))


def main() -> None:
    print(repaired(sys.stdin.read()), end="")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
