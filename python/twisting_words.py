"""You're Twisting My Words: replace each word where it stands, and the gaps stay as they are."""

import re
import sys

WORD = r"[^ \t\r\n]+"  # Not \S, which would end a word at a no-break space.


def twisted(text: str) -> str:
    """
    >>> twisted("This is  my sentence.")
    'sihT si  ym .ecnetnes'
    """
    return re.sub(WORD, lambda word: word[0][::-1], text)


def main() -> None:
    print(twisted(sys.stdin.read()), end="")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
