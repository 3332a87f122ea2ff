"""Cases that bring a `wordlist.txt`."""

from collections.abc import Sequence

from hypothesis import strategies as st

from wintergames.catalog.case import Case, File
from wintergames.events._text import as_text

WORDLIST = "wordlist.txt"


def in_any_case(entry: str) -> st.SearchStrategy[str]:
    return st.sampled_from([entry.lower(), entry.upper(), entry.capitalize(), entry.swapcase()])


@st.composite
def with_wordlist(draw: st.DrawFn, line: str, entries: Sequence[str]) -> Case:
    """The input and the list each get line ends of their own."""
    text = draw(as_text(st.just([line])))
    wordlist = draw(as_text(st.just(entries)))
    return Case(text, {WORDLIST: File(wordlist.encode())})
