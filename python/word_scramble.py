"""Triple Word Scramble: once two words are chosen, the letters left over describe the third.

So try each pair, and look the third word up by its letters.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import combinations


def find_triple(scramble: str, words: Sequence[str]) -> tuple[str, str, str]:
    """
    >>> find_triple("wsiceksnoi", ["ice", "sled", "snow", "ski"])
    ('ice', 'snow', 'ski')
    """
    wanted, letters = Counter(scramble), [Counter(word) for word in words]
    # Of anagrams the last one is kept, which is the one most likely to follow a pair.
    position = {frozenset(counts.items()): at for at, counts in enumerate(letters)}
    for first, second in combinations(range(len(words)), 2):
        used = letters[first] + letters[second]
        third = position.get(frozenset((wanted - used).items()), -1)
        if third > second and used <= wanted:
            return words[first], words[second], words[third]
    raise ValueError("no three of the words make up the scramble")


def main() -> None:
    scramble, *words = sys.stdin.read().split()
    try:
        print(*find_triple(scramble, words), sep="\n")
    except ValueError as error:
        print(f"line 1: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
