"""Read the people of a class, and find the one that a name, a login or an id means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from wintergames.errors import InputError, unknown
from wintergames.grading.naming import plain, spellings, squashed, told_apart, words_of_name
from wintergames.grading.sheets import Sheet, column, read_sheet
from wintergames.grading.standings import Person

WHOLE_NAME = ("name", "student", "fullname", "studentname")
FIRST_NAME = ("firstname", "first", "givenname")
LAST_NAME = ("lastname", "last", "surname", "familyname")
ID_HEADINGS = (
    *("ID", "Student", "Student ID", "Student number", "ID number", "Identifier", "User ID"),
    *("Canvas ID", "SIS User ID", "SIS Login ID", "Integration ID", "NetID"),
    *("Login", "Login ID", "Username", "GitHub", "GitHub username", "Email", "Email address"),
)
"""The columns that identify a person. Any other, such as a mark or a partner, could mislead."""
NO_PERSON = "points possible"
"""A row in Canvas's gradebook."""


def as_id(text: str) -> str:
    """Spell an id or a login in one way, whatever a spreadsheet has made of it.

    >>> as_id("0012345"), as_id("12345.0"), as_id("'ARoe")
    ('12345', '12345', 'aroe')
    """
    text = plain(text).strip().removeprefix("'")
    number = re.fullmatch(r"0*([0-9]+?)(?:[.,]0+)?", text)
    return number[1] if number else text


def ids_among(details: dict[str, str], more_headings: Iterable[str] = ()) -> dict[str, str]:
    """Return those of a row's cells that identify its person."""
    kinds = {*map(squashed, ID_HEADINGS), *map(squashed, more_headings)}
    cells = ((squashed(heading), cell) for heading, cell in details.items())
    return {kind: as_id(cell) for kind, cell in cells if cell and kind in kinds}


class Roster:
    """Some people, indexed by their names and ids."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.people = people
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for spelling in set(spellings(person.name)):
                self._by_name[spelling].append(person)
            for value in set(person.ids.values()):
                self._by_id[value].append(person)

    def with_id(self, text: str) -> list[Person]:
        return self._by_id.get(as_id(text), [])

    def called(self, text: str) -> list[Person]:
        """Return the people who have this name, in either order, or this id."""
        return list(dict.fromkeys(self._by_name.get(squashed(text), []) + self.with_id(text)))


def _holds_names(sheet: Sheet, whole: int, last: int) -> bool:
    """Whether the column `whole` repeats the last names. If not, it holds ids or logins."""
    return all(
        "@" not in line.cells[whole]
        and set(words_of_name(line.cells[last])) <= set(words_of_name(line.cells[whole]))
        for line in sheet.lines
    )


def _name_columns(sheet: Sheet) -> list[int]:
    """Return the column of whole names, or those of first and last names, or none."""
    whole, first, last = (column(sheet.header, *n) for n in (WHOLE_NAME, FIRST_NAME, LAST_NAME))
    if first is None or last is None:
        return [] if whole is None else [whole]
    return [whole] if whole is not None and _holds_names(sheet, whole, last) else [first, last]


def read_roster(path: Path, match: Sequence[str] = ()) -> Roster:
    """Read a roster. `match` names further columns that identify a person."""
    needs = "a `name` or `student` column, or with `first name` and `last name`"
    sheet = read_sheet(path, lambda cells: bool(_name_columns(Sheet(path, cells, []))), needs)
    for heading in match:
        if column(sheet.header, squashed(heading)) is None:
            raise InputError(f"--match: {unknown(f'column in {path}', heading, sheet.header)}")
    names = _name_columns(sheet)
    others = [
        place
        for place, heading in enumerate(sheet.header)
        if place not in names and (heading or any(line.cells[place] for line in sheet.lines))
    ]
    headings = told_apart([sheet.header[place] for place in others], str.casefold)
    people = []
    for line in sheet.lines:
        name = " ".join(filter(None, (line.cells[place] for place in names)))
        if not name:
            raise sheet.fault(line, "it has no name.")
        if "\n" in name:
            raise sheet.fault(line, "the name goes on over several lines. Is a quote left open?")
        if plain(name) != NO_PERSON:
            details = dict(zip(headings, (line.cells[place] for place in others), strict=True))
            people.append(Person(name, details, ids_among(details, match), on_roster=True))
    if not people:
        raise InputError(f"{path} has a header, and nobody under it.")
    return Roster(people)
