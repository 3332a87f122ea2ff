"""Count Yourself In: a case's text is no input, but what to add to a copy of the source.

Lines that start with # become comments in the program's language, and a leading byte order mark
goes to the front of the copy. Both are left out for a language that could not take them.
"""

import re
from itertools import product

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.errors import InputError
from wintergames.judging.rules import Rules
from wintergames.languages.language import Language

MARK = "\ufeff"


def count(text: str) -> int:
    return sum(character not in "\r\n" for character in text.removeprefix(MARK))


def own_source(case: Case, source: bytes, language: Language | None) -> tuple[bytes, str]:
    try:
        text = source.decode()
    except UnicodeDecodeError as error:
        raise InputError("count-yourself needs a program whose source is UTF-8 text.") from error
    added = case.text.removeprefix(MARK)
    if language:
        added = re.sub(r"(?m)^#", f"\n{language.comment}", added)
        if case.text.startswith(MARK) and language.allows_byte_order_mark:
            text = MARK + text.removeprefix(MARK)
    else:
        added = re.sub(r"(?m)^#.*|\r", "", added)
    return (text + added).encode(), f"{count(text + added)}\n"


# Few, since a compiled language needs a build for each.
ADDITIONS = product(["", MARK], ["", " " * 7], ["", "\r\n"], ["", "# é🎿"])

RULES = Rules(
    inputs=st.sampled_from(
        [Case(mark + comment + end + spaces) for mark, spaces, end, comment in ADDITIONS]
    ),
    own_source=own_source,
)
