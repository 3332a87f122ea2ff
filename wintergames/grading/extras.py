"""The marks that an organiser gives: points for style, or a penalty, each with a comment."""

import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.errors import InputError, listed, unknown
from wintergames.grading.entries import Intake, Person
from wintergames.grading.naming import spellings
from wintergames.grading.roster import WHOLE
from wintergames.grading.sheets import column, read_sheet

COLUMNS = (WHOLE, ("event",), ("points",), ("comment", "comments"))
NUMBER = re.compile(
    r"[-+]?(\d{1,6}([.,]\d{1,20})?(E[-+]0\d)?|[.,]\d{1,20}|\d{1,6}/[1-9]\d{0,5})", re.ASCII
)


class Extra(NamedTuple):
    person: str
    event: Event
    points: float
    comment: str


def rounded(points: Fraction | float) -> float:
    """To two decimals, with a half going away from 0. A whole number is an int."""
    exact = Fraction(str(points))
    hundredths = int(exact * 100 + Fraction(1 if exact > 0 else -1, 2))
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def _points(text: str) -> float:
    text = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-").removeprefix("'") or "0"
    if not NUMBER.fullmatch(text):
        raise InputError(f"`points` takes a number, such as 2, -0.5 or 1/2, and not {text!r}.")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise InputError(f"the comma in {text} may mark thousands or decimals. Leave it out.")
    return rounded(Fraction(text.replace(",", ".")))


def _person(name: str, intake: Intake) -> Person:
    """By the name shown, in any spelling, or by a cell of the roster."""
    students = intake.roster.matching(name) if intake.roster and name else set()
    exact = [each for each in intake.people if each.name == name]
    alike = [
        p for p in intake.people if p.student in students or spellings(name)[0] in spellings(p.name)
    ]
    if not (found := exact if len(students) < 2 and exact else alike):
        raise unknown("person", name, [person.name for person in intake.people])
    if found[1:]:
        names = listed(person.name for person in found)
        raise InputError(f"{name!r} may be any of {names}. Give an id from the roster.")
    return found[0]


def _event(name: str, events: Sequence[Event], catalog: Catalog) -> Event:
    titled = [event for event in events if spellings(event.title)[0] == spellings(name)[0]]
    try:
        return catalog.find(name)
    except InputError:
        if len(titled) != 1:
            raise
        return titled[0]


def read_extras(path: Path, intake: Intake, catalog: Catalog) -> list[Extra]:
    def is_header(cells: list[str]) -> bool:
        return all(column(cells, *names) is not None for names in COLUMNS[:3])

    sheet = read_sheet(path, is_header, "`name`, `event`, `points` and `comment`")
    places, extras = [column(sheet.header, *names) for names in COLUMNS], []
    for line in sheet.lines:
        name, event, points, comment = ("" if at is None else line.cells[at] for at in places)
        try:
            person, found = _person(name, intake), _event(event, intake.events, catalog)
            extras.append(Extra(person.name, found, _points(points), comment))
        except InputError as error:
            raise sheet.fault(line, error) from error
    return extras
