"""Strategies for the text that many events' inputs share."""

from collections.abc import Sequence

from hypothesis import strategies as st

from wintergames.catalog.case import Case

# The first is what a failing input shrinks to.
LINE_ENDS = st.sampled_from([("\n", "\n"), ("\r\n", "\r\n"), ("\n", ""), ("\r\n", "")])


def _joined(lines: Sequence[str], ends: tuple[str, str]) -> str:
    between, last = ends
    if not lines:
        return ""
    # An empty last line exists only through its line end.
    return between.join(lines) + (last if lines[-1] else between)


def as_text(lines: st.SearchStrategy[Sequence[str]]) -> st.SearchStrategy[str]:
    """The lines with LF or CRLF, and with or without a last line end."""
    return st.builds(_joined, lines, LINE_ENDS)


def as_case(lines: st.SearchStrategy[Sequence[str]]) -> st.SearchStrategy[Case]:
    return as_text(lines).map(Case)
