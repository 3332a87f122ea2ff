"""All that an event's `rules.py` may import from the kit. docs/extending.md shows it in use."""

from collections.abc import Mapping, Sequence

from hypothesis import strategies as st

from wintergames.catalog.case import Case, File
from wintergames.catalog.function import as_json
from wintergames.catalog.rules import UNEXPECTED, RuleError, Rules, Source, Terminal

__all__ = [
    "UNEXPECTED",
    "Case",
    "File",
    "RuleError",
    "Rules",
    "Source",
    "Terminal",
    "as_call",
    "as_calls",
    "as_case",
    "as_text",
    "call",
]

# What goes between the lines, and after the last. A failing input shrinks to the first pair.
_LINE_ENDS = st.sampled_from([("\n", "\n"), ("\r\n", "\r\n"), ("\n", ""), ("\r\n", "")])


def _joined(lines: Sequence[str], ends: tuple[str, str]) -> str:
    """Join lines with the first of the `ends`, and finish with the second."""
    between, last = ends
    if not lines:
        return ""
    # An empty last line exists only through its line end.
    return between.join(lines) + (last if lines[-1] else between)


def as_text(lines: st.SearchStrategy[Sequence[str]]) -> st.SearchStrategy[str]:
    """Join generated lines into text, with LF or CRLF, and with or without a last line end."""
    return st.builds(_joined, lines, _LINE_ENDS)


def as_case(lines: st.SearchStrategy[Sequence[str]]) -> st.SearchStrategy[Case]:
    """Generate cases that give a program these lines on standard input."""
    return as_text(lines).map(Case)


def as_call(arguments: st.SearchStrategy[Mapping[str, object]]) -> st.SearchStrategy[Case]:
    """Generate cases that give a function these arguments, by name."""
    return arguments.map(lambda each: Case(as_json(each)))


def call(
    name: str,
    arguments: Mapping[str, st.SearchStrategy[object]] | None = None,
    *,
    void: bool = False,
) -> st.SearchStrategy[dict[str, object]]:
    """Generate one call to `name` for `as_calls`, from a strategy for each of its arguments."""
    entry: dict[str, st.SearchStrategy[object]] = {"call": st.just(name)}
    if arguments:
        entry["args"] = st.fixed_dictionaries(dict(arguments))
    if void:
        entry["void"] = st.just(True)
    return st.fixed_dictionaries(entry)


def as_calls(
    calls: st.SearchStrategy[Sequence[Mapping[str, object]]],
    *,
    first: st.SearchStrategy[Mapping[str, object]] | None = None,
) -> st.SearchStrategy[Case]:
    """Generate cases that make these lists of calls, each after a `first` one such as `new`."""
    if first is not None:
        calls = st.builds(lambda head, rest: [head, *rest], first, calls)
    return calls.filter(bool).map(lambda each: Case(as_json(list(each))))
