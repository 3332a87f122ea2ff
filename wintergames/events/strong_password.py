"""You Call That a Strong Password?: passwords, each with a word list that nearly holds it."""

import re
import string

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._wordlist import in_any_case, with_wordlist
from wintergames.judging.rules import Rules

_PRINTABLE = string.ascii_letters + string.digits + string.punctuation + " "

_ALPHABETS = [string.ascii_lowercase, string.ascii_uppercase, "01lo", " .", "_*?[\\$", _PRINTABLE]
_RUNS = st.one_of([st.text(alphabet, min_size=1, max_size=5) for alphabet in _ALPHABETS])
_PADDING = st.sampled_from([""] * 7 + [" "])
_PASSWORDS = st.one_of(
    st.lists(_RUNS, min_size=1, max_size=6).map("".join),
    # Strong ones, at the limits of the length.
    st.sampled_from([9, 10, 20, 21]).flatmap(
        lambda length: st.lists(
            st.sampled_from(_PRINTABLE), min_size=length, max_size=length, unique=True
        ).map("".join)
    ),
)


def _lookalikes(password: str) -> list[str]:
    """Entries that fail one of the dictionary checks, and entries that only seem to."""
    entries = [
        password,
        password[:-1],
        password[1:],
        password.replace("0", "o"),
        password.replace("1", "l"),
        password.replace("0", "o", 1),
        password.replace("0", "o").replace("1", "l"),
        password[1:-1],
        password.strip(),
        password + "s",
        "ice " + password,
        re.sub("[a-z]", "é", password, count=1),
        re.sub("[.*?]", "x", password),
    ]
    return [entry for entry in entries if entry]


@st.composite
def _cases(draw: st.DrawFn) -> Case:
    password = draw(_PADDING) + draw(_PASSWORDS) + draw(_PADDING)
    entries = st.sampled_from(_lookalikes(password)).flatmap(in_any_case)
    return draw(with_wordlist(password, draw(st.lists(entries, max_size=6))))


RULES = Rules(inputs=_cases())
