"""Could I Get Your Phone Number?: a number is a pattern, with a choice of letters for each digit.

One pass over the word list finds a match, without ever spelling out the 3^7 candidates.
"""

import re
from collections.abc import Iterable
from pathlib import Path

KEYPAD = {2: "ABC", 3: "DEF", 4: "GHI", 5: "JKL", 6: "MNO", 7: "PRS", 8: "TUV", 9: "WXY"}


def find_word(number: str, entries: Iterable[str]) -> str | None:
    """
    >>> find_word("7323464", ["apple", "reading"])
    'reading'
    """
    if "0" in number or "1" in number:
        return None
    letters = "".join(f"[{KEYPAD[int(digit)]}]" for digit in number)
    pattern = re.compile(letters, re.IGNORECASE | re.ASCII)  # Or else ſ would pass for S.
    return next(filter(pattern.fullmatch, entries), None)


def main() -> None:
    entries = Path("wordlist.txt").read_text(encoding="utf-8-sig").split("\n")
    word = find_word(input().strip(), entries)
    print(word.upper() if word else "No word")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
