"""Read `--marks`: the points that an organiser gives for style, or takes as a penalty."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

from wintergames.catalog.event import Event
from wintergames.errors import InputError, listed, unknown
from wintergames.grading.roster import WHOLE_NAME, Roster
from wintergames.grading.sheets import column, read_sheet
from wintergames.grading.standings import HandMark, Person

COLUMNS = (WHOLE_NAME, ("event",), ("points",), ("comment", "comments"))
NUMBER = re.compile(
    r"[-+]?(\d{1,6}([.,]\d{1,20})?(E[-+]0\d)?|[.,]\d{1,20}|\d{1,6}/[1-9]\d{0,5})", re.ASCII
)

HandMarks = dict[tuple[Person, Event], list[HandMark]]


def _points(text: str) -> Fraction:
    text = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-").removeprefix("'") or "0"
    if not NUMBER.fullmatch(text):
        raise InputError(f"`points` takes a number, such as 2, -0.5 or 1/2, and not {text!r}.")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise InputError(f"the comma in {text} may mark thousands or decimals. Leave it out.")
    return Fraction(text.replace(",", "."))


def _person(name: str, everyone: Roster, by_label: dict[str, Person]) -> Person:
    """Find the one person with this name or id, or with this number after a shared name."""
    found = everyone.called(name) if name else []
    if not found and (labelled := by_label.get(name.removesuffix(" (1)"))):
        return labelled
    if not found:
        raise unknown("person", name, by_label)
    if len(found) > 1:
        exact = [person for person in found if person.name == name]
        if len(exact) == 1 and not any(person.on_roster for person in found):
            return exact[0]
        choices = listed(p.label if p.label != p.name else f"{p.name} (1)" for p in found)
        raise InputError(f"{name!r} may be any of {choices}. Give one of those, or an id.")
    return found[0]


def read_hand_marks(
    path: Path, people: Sequence[Person], find_event: Callable[[str], Event]
) -> HandMarks:
    """Read the file. A row that is wrong or doubtful is an error that names its line."""

    def is_header(cells: list[str]) -> bool:
        return all(column(cells, *names) is not None for names in COLUMNS[:3])

    sheet = read_sheet(path, is_header, "`name`, `event`, `points` and `comment`")
    places = [column(sheet.header, *names) for names in COLUMNS]
    everyone, by_label = Roster(people), {person.label: person for person in people}
    first_lines: dict[tuple[Person, Event, HandMark], int] = {}
    for line in sheet.lines:
        name, event, points, comment = ("" if at is None else line.cells[at] for at in places)
        try:
            row = _person(name, everyone, by_label), find_event(event)
            mark = HandMark(_points(points), comment)
        except InputError as error:
            raise sheet.fault(line, error) from error
        if sheet.separator == "," and re.fullmatch(r"[^.,/]+,\d+", f"{points},{comment}"):
            advice = f"Write {points}.{comment} if that is meant, or put words in the comment."
            raise sheet.fault(line, f"{points},{comment} may be one number or two cells. {advice}")
        if (first := first_lines.setdefault((*row, mark), line.number)) != line.number:
            advice = "Delete one, or give them different comments if both should count."
            raise sheet.fault(line, f"it repeats line {first}. {advice}")
    marks: HandMarks = {}
    for person, found, mark in first_lines:
        marks.setdefault((person, found), []).append(mark)
    return marks
