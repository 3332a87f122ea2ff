"""Could I Get Your Phone Number?: lists of near misses, and a checker for any matching word."""

import re

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._wordlist import WORDLIST, in_any_case, with_wordlist
from wintergames.judging.rules import RuleError, Rules

NO_WORD = "No word"
KEYS = {
    "2": "abc",
    "3": "def",
    "4": "ghi",
    "5": "jkl",
    "6": "mno",
    "7": "prs",
    "8": "tuv",
    "9": "wxy",
}
# What other keypads, or careless programs, put on the keys.
LOOSE_KEYS = KEYS | {"0": "0oqz", "1": "1-qz", "7": "qprs", "9": "zwxy"}


def _spellings(number: str, keys: dict[str, str]) -> st.SearchStrategy[str]:
    return st.tuples(*(st.sampled_from(keys.get(digit, "a")) for digit in number)).map("".join)


@st.composite
def _near_misses(draw: st.DrawFn, number: str) -> str:
    word = draw(_spellings(number, KEYS))
    place = draw(st.integers(0, len(word)) | st.just(len(word)))
    extra = draw(st.just("s") | st.sampled_from(["", " ", "-", "'", ".", "é", "ñ"]))
    replaced = draw(st.integers(0, 1))
    return word[:place] + extra + word[place + replaced :]


@st.composite
def _cases(draw: st.DrawFn) -> Case:
    digits = draw(st.sampled_from(["23456789", "279", "0123456789"]))
    number = draw(st.text(digits, min_size=7, max_size=7))
    entries = _near_misses(number) | _spellings(number, LOOSE_KEYS) | _spellings(number, KEYS)
    return draw(with_wordlist(number, draw(st.lists(entries.flatmap(in_any_case), max_size=5))))


def _spells(word: str, number: str) -> bool:
    return (
        word.isascii()
        and len(word) == len(number)
        and all(
            letter in KEYS.get(digit, "")
            for letter, digit in zip(word.lower(), number, strict=True)
        )
    )


def check(case: Case, lines: list[str]) -> None:
    if len(lines) != 1:
        raise RuleError("one line", f"The answer is one line, but the output has {len(lines)}.")
    answer, number = lines[0], case.text.strip()
    entries = re.findall(r"[^\r\n]+", case.files[WORDLIST].data.decode())
    matches = [entry.lower() for entry in entries if _spells(entry, number)]
    if answer == NO_WORD:
        if matches:
            raise RuleError("missed word", f"The entry {matches[0]!r} spells {number}.")
    elif not _spells(answer, number):
        raise RuleError(
            "spelling", f"{answer!r} is not {NO_WORD!r}, and does not spell {number} on the keypad."
        )
    elif answer.lower() not in matches:
        raise RuleError("not listed", f"{answer!r} is not an entry of {WORDLIST}.")


RULES = Rules(inputs=_cases(), check=check)
