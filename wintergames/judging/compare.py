"""Compare answers, forgiving only what the rules for every event forgive."""

import os
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from xml.etree import ElementTree

from wintergames.catalog.case import Answer, Case, matches
from wintergames.catalog.event import Event
from wintergames.judging.results import Difference


def lines_of(text: str) -> list[str]:
    """The lines, without byte order mark, line ends, trailing spaces and trailing blank lines."""
    lines = [line.rstrip(" \r") for line in text.removeprefix("\ufeff").split("\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _output_units(event: Event, text: str) -> list[str]:
    return text.removeprefix("\ufeff").split() if event.tokens else lines_of(text)


def _xml_items(data: bytes) -> Iterator[str]:
    """Each element with its depth, attributes and text, in the order of the document."""
    try:
        waiting = [(0, ElementTree.fromstring(data))]
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        yield f"not well-formed XML: {error}"
        return
    while waiting:
        depth, element = waiting.pop()
        attributes = "".join(f' {name}="{value}"' for name, value in sorted(element.items()))
        text = "".join((part or "").strip() for part in [element.text, *(e.tail for e in element)])
        yield f"<{element.tag}{attributes}>{text} (level {depth + 1})"
        waiting += [(depth + 1, child) for child in reversed(element)]


def _exact_lines(data: bytes) -> list[str]:
    return [line.decode(errors="surrogateescape") for line in data.splitlines(keepends=True)]


def _file_units(event: Event, name: str, data: bytes) -> tuple[str, list[str]]:
    """What the file is compared in, and those parts of it."""
    if matches(name, event.folder.as_xml):
        return "element", list(_xml_items(data))
    if matches(name, event.folder.by_line):
        return "line", lines_of(data.decode(errors="surrogateescape"))
    return "line", _exact_lines(data)


def _first(unit: str, expected: Sequence[str], actual: Sequence[str]) -> Difference | None:
    for number, (wanted, got) in enumerate(zip_longest(expected, actual), 1):
        if wanted != got:
            return Difference(f"{unit} {number}", wanted, got)
    return None


def _in_file(
    event: Event, case: Case, name: str, expected: Answer, actual: Answer, line_end: str = "\n"
) -> Difference | None:
    before = case.files[name].data if name in case.files else None
    wanted, got = expected.written.get(name, before), actual.written.get(name, before)
    if wanted == got:
        return None
    if wanted is None or got is None:
        return Difference(f"file {name}", *(None if d is None else "a file" for d in (wanted, got)))
    if wanted == before and matches(name, event.folder.left_alone):
        return Difference(f"file {name}", "left alone", "written again")
    (unit, wanted_units), (_, got_units) = (_file_units(event, name, d) for d in (wanted, got))
    for number, line in enumerate(wanted_units[: len(got_units)]):
        if got_units[number] == line.replace("\n", line_end):
            got_units[number] = line
    return _first(f"file {name}, {unit}", wanted_units, got_units)


def first_difference(
    event: Event, case: Case, expected: Answer, actual: Answer, line_end: str = "\n"
) -> Difference | None:
    """In a file, the `line_end` of the program's runtime stands for a line feed."""
    unit = "token" if event.tokens else "line"
    wanted, got = _output_units(event, expected.text), _output_units(event, actual.text)
    names = sorted({*expected.written, *actual.written})
    in_files = (_in_file(event, case, name, expected, actual, line_end) for name in names)
    return _first(unit, wanted, got) or next(filter(None, in_files), None)


def _with_line_feeds(data: bytes) -> bytes:
    return data.replace(os.linesep.encode(), b"\n")


def comparable(event: Event, case: Case, answer: Answer) -> Hashable:
    """Equal for answers that count as the same."""
    untouched = Answer(answer.text)
    changed = {
        name: None if data is None else tuple(_file_units(event, name, _with_line_feeds(data))[1])
        for name, data in answer.written.items()
        if _in_file(event, case, name, untouched, answer)
    }
    return tuple(_output_units(event, answer.text)), frozenset(changed.items())
