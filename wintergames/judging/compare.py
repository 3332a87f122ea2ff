"""Compare a program's output, value, files and folders with the expected answer."""

import json
import os
from collections.abc import Hashable, Iterator, Sequence
from typing import Any
from xml.etree import ElementTree

from wintergames.catalog.case import Answer, Case, as_folder, matches, parent_folders
from wintergames.catalog.event import Event
from wintergames.catalog.function import as_json, is_error, parse_value, parse_values
from wintergames.judging.matching import Matching, is_number
from wintergames.judging.results import Difference
from wintergames.languages.language import Language

THE_VALUE = "the value"
DEEPEST_INDENT = 20
ABSENT = object()
"""Stands for an item or a field that one side lacks, since None is a value too."""


def lines_of(text: str) -> list[str]:
    """Split text into lines, dropping trailing spaces and final blank lines."""
    lines = [line.rstrip(" \r") for line in text.split("\n")]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _output_units(event: Event, text: str) -> list[str]:
    """Split output into the tokens or the lines that the event compares."""
    return text.split() if event.tokens else lines_of(text)


def _xml_items(data: bytes) -> Iterator[str]:
    """Yield a line for each XML element, with its attributes and text, indented by its depth."""
    try:
        waiting = [(0, "", ElementTree.fromstring(data))]
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        yield f"not well-formed XML: {error}"
        return
    while waiting:
        depth, outer_space, element = waiting.pop()
        space, _, tag = element.tag.removeprefix("{").rpartition("}")
        if space != outer_space:
            tag += f' xmlns="{space}"'
        attributes = "".join(f' {name}="{value}"' for name, value in sorted(element.items()))
        text = "".join((part or "").strip() for part in [element.text, *(e.tail for e in element)])
        indent = "  " * depth if depth < DEEPEST_INDENT else f"(level {depth + 1}) "
        yield f"{indent}<{tag}{attributes}>{text}"
        waiting += [(depth + 1, space, child) for child in reversed(element)]


def _json_items(data: bytes) -> list[str]:
    """List a line for each field of a JSON object, or for each item where the field is a list."""
    try:
        value = parse_value(data.decode("utf-8-sig"))
    except ValueError as error:
        return [f"not JSON: {error}"]
    fields = sorted(value.items()) if isinstance(value, dict) else [("", value)]
    return [
        f"{name}: {json.dumps(item, ensure_ascii=False, sort_keys=True)}"
        for name, field in fields
        for item in (field if isinstance(field, list) and field else [field])
    ]


def _exact_lines(data: bytes) -> list[str]:
    return [line.decode(errors="surrogateescape") for line in data.splitlines(keepends=True)]


def _file_units(event: Event, name: str, data: bytes) -> tuple[str, Matching, list[str]]:
    """Split a file for comparison. Return the unit's name, the matching rules and the units."""
    if matches(name, event.folder.as_xml):
        return "element", Matching(), list(_xml_items(data))
    if matches(name, event.folder.as_json):
        return "value", Matching.of(event), _json_items(data)
    if matches(name, event.folder.by_line):
        return "line", Matching.of(event), lines_of(data.decode("utf-8-sig", "surrogateescape"))
    return "line", Matching(), _exact_lines(data)


def _place(unit: str, matching: Matching, wanted: int | None, got: int | None) -> str:
    """Name a mismatch by its index in the actual units, or else in the expected ones."""
    if got is not None:
        return f"{unit} {got + 1}"
    assert wanted is not None
    return f"{unit} {wanted + 1}" + ("" if matching.ordered else " of the expected ones")


def _first(
    unit: str, matching: Matching, expected: Sequence[str], actual: Sequence[str]
) -> Difference | None:
    """Return the first difference between two lists of lines, tokens or elements, if any."""
    if expected == actual:
        return None
    places = matching.mismatch(*([*map(matching.parts, each)] for each in (expected, actual)))
    if not places:
        return None
    wanted, got = places
    return Difference(
        _place(unit, matching, wanted, got),
        None if wanted is None else expected[wanted],
        None if got is None else actual[got],
        among=(expected, actual, wanted or got or 0) if matching.ordered else None,
    )


def _unwrapped(value: Any) -> Any:
    """Replace an outermost list of one by its item, and an empty one by None."""
    while isinstance(value, list) and len(value) < 2:
        value = next(iter(value), None)
    return value


def _in_value(matching: Matching, wanted: Any, got: Any, path: Sequence[str] = ()) -> Difference:
    """Find the innermost place where two unequal values differ, and give both sides as JSON."""
    if isinstance(wanted, list) and isinstance(got, list):
        ours, theirs = matching.mismatch(wanted, got) or (None, None)
        path = [*path, _place("item", matching, ours, theirs)]
        matching = matching.within_items
        wanted = ABSENT if ours is None else wanted[ours]
        got = ABSENT if theirs is None else got[theirs]
    elif isinstance(wanted, dict) and isinstance(got, dict):
        name = _differing_field(matching, wanted, got)
        path = [*path, f"field {name}"]
        wanted, got = wanted.get(name, ABSENT), got.get(name, ABSENT)
    else:
        place = ", ".join(path) or THE_VALUE
        return Difference(place, as_json(wanted), as_json(got), _type_confusion(wanted, got))
    if wanted is ABSENT:
        return Difference(", ".join(path), None, as_json(got))
    if got is ABSENT:
        return Difference(", ".join(path), as_json(wanted), None)
    return _in_value(matching, wanted, got, path)


def _differing_field(matching: Matching, wanted: dict[str, Any], got: dict[str, Any]) -> str:
    """Name the first field that one of two unequal tables lacks, or in which they differ."""
    return next(
        name
        for name in wanted | got
        if not (name in wanted and name in got and matching.same(wanted[name], got[name]))
    )


def _type_confusion(wanted: object, got: object) -> str:
    """Point out text that stands for a number, or the reverse, since the two look alike."""
    if is_number(wanted) and isinstance(got, str):
        return "It is text, and not a number."
    if is_number(got) and isinstance(wanted, str):
        return "It is a number, and not text."
    return ""


def in_output(event: Event, expected: str, actual: str) -> Difference | None:
    """Return the first difference in the output, or in the value of one call, if any."""
    matching = Matching.of(event)
    if not event.function:
        units = _output_units(event, expected), _output_units(event, actual)
        return _first("token" if event.tokens else "line", matching, *units)
    wanted, got = parse_value(expected), parse_value(actual)
    if (is_error(wanted) and is_error(got)) or matching.same(wanted, got):
        return None
    return _in_value(matching, wanted, got)


def _values(event: Event, case: Case, text: str) -> list[Any]:
    """Split the answer to a function event's case into the value of each call."""
    assert event.function
    return parse_values(text, event.function.parse_calls(case.text or "{}"))


def _in_file(
    event: Event, case: Case, name: str, expected: Answer, actual: Answer, line_end: str = "\n"
) -> Difference | None:
    """Return the first difference in the file `name` as the two answers leave it, if any.

    In the actual file, `line_end` is accepted in place of a line feed.
    """
    before = case.files[name].data if name in case.files else None
    wanted, got = expected.written.get(name, before), actual.written.get(name, before)
    if wanted == got:
        return None
    if wanted is None or got is None:
        there = [None if data is None else "a file" for data in (wanted, got)]
        why = "It is missing." if got is None else "It should not be there."
        return Difference(f"file {name}", there[0], there[1], why)
    if wanted == before and matches(name, event.folder.left_alone):
        return Difference(f"file {name}", "left alone", "written again", "It should be left alone.")
    unit, matching, wanted_units = _file_units(event, name, wanted)
    *_, got_units = _file_units(event, name, got)
    for number, line in enumerate(wanted_units[: len(got_units)]):
        if got_units[number] == line.replace("\n", line_end):
            got_units[number] = line
    return _first(f"file {name}, {unit}", matching, wanted_units, got_units)


def folder_changes(event: Event, case: Case, answer: Answer) -> dict[str, bytes | None]:
    """Return every folder that the answer makes or removes, as `Answer.written` lists folders.

    This includes the new folders that the answer only implies, by a path inside them.
    """
    if not answer.written:
        return {}
    given = set(map(as_folder, [*event.folder.needed_folders, *case.folders]))
    given |= parent_folders([*given, *case.files])
    made = parent_folders(path for path, data in answer.written.items() if data is not None)
    removed = tuple(answer.removed_folders)
    changes: dict[str, bytes | None] = dict.fromkeys({*made, *answer.new_folders} - given, b"")
    return changes | {path: None for path in given if path.startswith(removed)}


def _in_folder(path: str, *, should_exist: bool) -> Difference:
    if should_exist:
        return Difference(f"folder {path}", "a folder", None, "It is missing.")
    return Difference(f"folder {path}", None, "a folder", "It should not be there.")


def differing_files(
    event: Event, case: Case, expected: Answer, actual: Answer, language: Language | None = None
) -> dict[str, Difference]:
    """Return the difference for each wrong file, and then for each wrong folder, by path.

    A wrong folder is left out if a path inside it is reported.
    """
    names, line_end = sorted({*expected.files, *actual.files}), (language or Language).line_end
    compared = {name: _in_file(event, case, name, expected, actual, line_end) for name in names}
    differences = {name: difference for name, difference in compared.items() if difference}
    wanted, got = (folder_changes(event, case, answer) for answer in (expected, actual))
    wrong = wanted.keys() ^ got.keys()
    for path in sorted(wrong - parent_folders([*wrong, *differences])):
        should_exist = wanted[path] is not None if path in wanted else got[path] is None
        differences[path] = _in_folder(path, should_exist=should_exist)
    return differences


def in_files(
    event: Event, case: Case, expected: Answer, actual: Answer, language: Language | None = None
) -> Difference | None:
    """Return the first difference in the files and folders that the answers leave, if any."""
    return next(iter(differing_files(event, case, expected, actual, language).values()), None)


def first_difference(
    event: Event, case: Case, expected: Answer, actual: Answer, language: Language | None = None
) -> Difference | None:
    """Return the first difference in the output, or else in the files and folders, if any."""
    pairs = [(expected.text, actual.text)]
    if event.function:
        wanted, got = (map(as_json, _values(event, case, text)) for text in pairs[0])
        pairs = list(zip(wanted, got, strict=True))
    for pair in pairs:
        if difference := in_output(event, *pair):
            return difference
    return in_files(event, case, expected, actual, language)


def _with_line_feeds(data: bytes) -> bytes:
    return data.replace(os.linesep.encode(), b"\n")


def _file_key(event: Event, name: str, data: bytes) -> str:
    _, matching, units = _file_units(event, name, _with_line_feeds(data))
    return matching.key(units)


def _output_key(event: Event, case: Case, text: str) -> Hashable:
    """Return a key that is equal for outputs, or for calls' values, that count as the same."""
    matching = Matching.of(event)
    if not event.function:
        return matching.key(_output_units(event, text))
    try:
        values = _values(event, case, text)
    except ValueError:
        return text
    return tuple("error" if is_error(each) else matching.key(_unwrapped(each)) for each in values)


def comparable(event: Event, case: Case, answer: Answer) -> Hashable:
    """Return a key that is equal for answers that count as the same, ignoring any tolerance."""
    untouched = Answer(answer.text)
    changed = {
        name: None if data is None else _file_key(event, name, data)
        for name, data in answer.files.items()
        if _in_file(event, case, name, untouched, answer)
    }
    folders = frozenset(folder_changes(event, case, answer))
    return _output_key(event, case, answer.text), frozenset(changed.items()), folders
