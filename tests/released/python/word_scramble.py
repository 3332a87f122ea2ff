"""Triple Word Scramble: once two words are chosen, the letters left over describe the third.

So try each pair, and look the third word up by its letters.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from common.errors import run
from common.text import Field, matching, read_lines, require_count, require_distinct
from common.typed import without_labels


def find_triple(scramble: str, words: Sequence[str]) -> tuple[str, str, str] | None:
    wanted, letters = Counter(scramble), [Counter(word) for word in words]
    # Of anagrams the last one is kept, which is the one most likely to follow a pair.
    position = {frozenset(counts.items()): at for at, counts in enumerate(letters)}
    for first, second in combinations(range(len(words)), 2):
        used = letters[first] + letters[second]
        third = position.get(frozenset((wanted - used).items()), -1)
        if third > second and used <= wanted:
            return words[first], words[second], words[third]
    return None


def read_puzzle() -> tuple[Field, list[str]]:
    lines = read_lines()
    if " " in lines[0].trimmed().text:  # So it is no scramble, but may be `input data:`.
        lines = without_labels(lines)
    scramble, *candidates = fields = [line.trimmed() for line in lines]
    _, *words = [matching(field, "[!-~]+", "one word in printable ASCII") for field in fields]
    require_count(candidates, "words", 3, 60)
    require_distinct(candidates, words, "word")
    return scramble, words


def main() -> None:
    scramble, words = read_puzzle()
    triple = find_triple(scramble.text, words)
    if triple is None:
        raise scramble.error("no three of the words make up the scramble")
    print(*triple, sep="\n")


if __name__ == "__main__":
    run(main)
