"""Could I Get Your Phone Number?: a number is a pattern, with a choice of letters for each digit.

One pass over the word list finds a match, without ever spelling out the 3^7 candidates.
"""

import re
from collections.abc import Iterable

from common.errors import run
from common.files import read_wordlist
from common.typed import read_digits

KEYPAD = dict(
    zip("23456789", ["ABC", "DEF", "GHI", "JKL", "MNO", "PRS", "TUV", "WXY"], strict=True)
)


def find_word(number: str, entries: Iterable[str]) -> str | None:
    if any(digit not in KEYPAD for digit in number):
        return None
    letters = "".join(f"[{KEYPAD[digit]}]" for digit in number)
    pattern = re.compile(letters, re.IGNORECASE | re.ASCII)  # Or else ſ would pass for S.
    return next(filter(pattern.fullmatch, entries), None)


def main() -> None:
    word = find_word(read_digits(7), read_wordlist())
    print(word.upper() if word else "No word")


if __name__ == "__main__":
    run(main)
