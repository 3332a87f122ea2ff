"""Triple Word Scramble: a triple among its near misses, and a checker for any right one."""

import string
from collections import Counter

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._text import as_case
from wintergames.judging.rules import RuleError, Rules

MOST_WORDS = 60
# With few characters, many triples come close and several may be right.
_ALPHABETS = ["abc", "aAbB", "a.*[\\-0", string.ascii_letters + string.digits + string.punctuation]


@st.composite
def _puzzles(draw: st.DrawFn) -> list[str]:
    words = st.text(draw(st.sampled_from(_ALPHABETS)), min_size=1, max_size=8)
    triple = draw(st.lists(words, min_size=3, max_size=3, unique=True))
    # When two of the words are anagrams, one of them used twice would fit too.
    if draw(st.booleans()) and triple[0][::-1] not in triple:
        triple[1] = triple[0][::-1]
    scramble = "".join(draw(st.permutations("".join(triple))))
    near_misses = [
        miss for word in triple for miss in (word.swapcase(), word[::-1], word + word[0], word[0])
    ]
    decoys = draw(st.lists(words | st.sampled_from(near_misses), max_size=12))
    if draw(st.integers(0, 9)) == 9:
        decoys += [f"{triple[0]}{number}" for number in range(MOST_WORDS)]
    listed = list(dict.fromkeys(triple + decoys))[:MOST_WORDS]
    return [scramble, *draw(st.permutations(listed))]


def check(case: Case, lines: list[str]) -> None:
    scramble, *words = case.text.split()
    if len(lines) != 3:
        raise RuleError("three lines", f"The answer is three lines, not {len(lines)}.")
    for number, word in enumerate(lines, start=1):
        if word not in words:
            raise RuleError("not listed", f"{word!r} on line {number} is not in the list.")
        if word in lines[: number - 1]:
            raise RuleError("repeated word", f"Line {number} repeats {word!r}.")
    used, wanted = Counter("".join(lines)), Counter(scramble)
    for character in wanted | used:
        if used[character] != wanted[character]:
            raise RuleError(
                "characters",
                f"The scramble has {wanted[character]} of {character!r}, "
                f"but the three words have {used[character]}.",
            )
    if lines != sorted(lines, key=words.index):
        raise RuleError("order", "The three words are not in the order of the list.")


RULES = Rules(inputs=as_case(_puzzles()), check=check)
