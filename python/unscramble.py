"""Unscramble: a word and its scrambles look the same once their letters are sorted."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path


def sorted_letters(word: str) -> str:
    """What all the scrambles of a word have in common.

    >>> sorted_letters("LCase"), sorted_letters("scale")
    ('acels', 'acels')
    """
    return "".join(sorted(word.lower()))


def by_letters(entries: Iterable[str]) -> dict[str, list[str]]:
    """The entries of ASCII letters alone, filed under their sorted letters.

    >>> by_letters(["LCase", "Dim", "End If", "scale"])
    {'acels': ['LCase', 'scale'], 'dim': ['Dim']}
    """
    words = defaultdict(list)
    for entry in entries:
        if entry.isascii() and entry.isalpha():
            words[sorted_letters(entry)].append(entry)
    return dict(words)


def main() -> None:
    words = by_letters(Path("wordlist.txt").read_text(encoding="utf-8").split("\n"))
    for scramble in sys.stdin.read().split():
        matches = words.get(sorted_letters(scramble), ["No word"])
        print(f"{scramble}: {' '.join(matches)}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
