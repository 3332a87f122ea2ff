"""You're Twisting My Words: replace each word where it stands, and the gaps stay as they are."""

import re

from common.errors import run
from common.text import read_text

WORD = r"[^ \t\r\n]+"  # Not \S, which would end a word at a no-break space.


def twisted(text: str) -> str:
    return re.sub(WORD, lambda word: word[0][::-1], text)


def main() -> None:
    print(twisted(read_text()), end="")


if __name__ == "__main__":
    run(main)
