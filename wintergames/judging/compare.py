"""Compare answers, forgiving only what the rules for every event forgive."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.judging.results import Difference


def lines_of(text: str) -> list[str]:
    """The lines, without byte order mark, line ends, trailing spaces and trailing blank lines."""
    lines = [line.rstrip(" \r") for line in text.removeprefix("\ufeff").split("\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _units(event: Event, text: str) -> list[str]:
    return text.removeprefix("\ufeff").split() if event.tokens else lines_of(text)


def essence(event: Event, answer: Answer) -> Hashable:
    """Equal for answers that count as the same."""
    return tuple(_units(event, answer.text)), tuple(sorted(answer.written.items()))


def _first(unit: str, expected: Sequence[str], actual: Sequence[str]) -> Difference | None:
    for number, (wanted, got) in enumerate(zip_longest(expected, actual), 1):
        if wanted != got:
            return Difference(f"{unit} {number}", wanted, got)
    return None


def _exact_lines(data: bytes) -> list[str]:
    return [line.decode(errors="surrogateescape") for line in data.splitlines(keepends=True)]


def _in_files(case: Case, expected: Answer, actual: Answer) -> Difference | None:
    before = {name: file.data for name, file in case.files.items()}
    for name in sorted({*expected.written, *actual.written}):
        wanted, got = (a.written.get(name, before.get(name)) for a in (expected, actual))
        if wanted == got:
            continue
        if wanted is None or got is None:
            return Difference(
                f"file {name}", *(None if d is None else "a file" for d in (wanted, got))
            )
        return _first(f"file {name}, line", _exact_lines(wanted), _exact_lines(got))
    return None


def first_difference(
    event: Event, case: Case, expected: Answer, actual: Answer
) -> Difference | None:
    unit = "token" if event.tokens else "line"
    in_text = _first(unit, _units(event, expected.text), _units(event, actual.text))
    return in_text or _in_files(case, expected, actual)
