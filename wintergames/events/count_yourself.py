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
from wintergames.toolchain.program import Program

MARK = "\ufeff"
OTHER_COMMENTS = {
    **dict.fromkeys(["c", "cpp", "cs", "go", "java", "js", "kt", "mjs", "rs", "swift", "ts"], "//"),
    **dict.fromkeys(["awk", "bash", "jl", "pl", "ps1", "py", "r", "rb", "sh", "tcl"], "#"),
    **dict.fromkeys(["hs", "lua"], "--"),
}


def count(text: str) -> int:
    return sum(character not in "\r\n" for character in text.removeprefix(MARK))


def own_source(case: Case, source: bytes, program: Program) -> tuple[bytes, str]:
    try:
        text = source.decode()
    except UnicodeDecodeError as error:
        raise InputError("count-yourself needs a program whose source is UTF-8 text.") from error
    language, added = program.language, case.text.removeprefix(MARK)
    comment = language.comment if language else OTHER_COMMENTS.get(program.source.suffix[1:])
    added = re.sub(r"(?m)^#(.*)", rf"\n{comment}\1" if comment else "", added)
    if not language:
        added = added.replace("\r", "")  # A shell would take a lone CR for a command.
    elif case.text.startswith(MARK) and language.allows_byte_order_mark:
        text = MARK + text.removeprefix(MARK)
    return (text + added).encode(), f"{count(text + added)}\n"


# Few, since a compiled language needs a build for each.
ADDITIONS = product(["", MARK], ["", " " * 7], ["", "\r\n"], ["", "# é🎿"])

RULES = Rules(
    inputs=st.sampled_from(
        [Case(mark + comment + end + spaces) for mark, spaces, end, comment in ADDITIONS]
    ),
    own_source=own_source,
)
