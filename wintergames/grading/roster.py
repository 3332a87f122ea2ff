"""The people of a class, and which of them a name, a login or an id means."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wintergames.errors import InputError
from wintergames.grading.naming import plain, spellings
from wintergames.grading.sheets import column, read_sheet

WHOLE = ("name", "student", "fullname", "studentname")
FIRST, LAST = ("firstname", "first", "givenname"), ("lastname", "last", "surname", "familyname")
NO_PERSON = "points possible"
"""A row in Canvas's gradebook."""


@dataclass(frozen=True, eq=False)
class Student:
    name: str
    details: list[str]
    """The other cells, which are for the gradebook alone."""


@dataclass
class Roster:
    columns: list[str] = field(default_factory=list)
    """The headings of the details."""
    students: list[Student] = field(default_factory=list)
    _by_name: dict[str, set[Student]] = field(default_factory=lambda: defaultdict(set))
    _by_detail: dict[str, set[Student]] = field(default_factory=lambda: defaultdict(set))

    def add(self, student: Student) -> None:
        self.students.append(student)
        for spelling in spellings(student.name):
            self._by_name[spelling].add(student)
        for detail in filter(None, student.details):
            self._by_detail[plain(detail).removesuffix(".0")].add(student)  # An id as a number.

    def matching(self, name: str, number: str = "", logins: Iterable[str] = ()) -> set[Student]:
        """An id tells namesakes apart. A login counts only where the name matches nobody."""
        by_name = self._by_name[spellings(name)[0]] | self._by_detail[plain(name)]
        by_number = self._by_detail[number]
        by_login = (self._by_detail[plain(login)] for login in logins)
        return by_name & by_number or by_name | by_number or next(filter(None, by_login), set())


def _name_columns(header: list[str]) -> list[int]:
    whole, first, last = (column(header, *names) for names in (WHOLE, FIRST, LAST))
    if whole is not None:
        return [whole]
    return [] if first is None or last is None else [first, last]


def read_roster(path: Path) -> Roster:
    needs = "a `name` or `student` column, or with `first name` and `last name`"
    sheet = read_sheet(path, lambda cells: bool(_name_columns(cells)), needs)
    names = _name_columns(sheet.header)
    others = [place for place in range(len(sheet.header)) if place not in names]
    others = [
        at for at in others if sheet.header[at] or any(line.cells[at] for line in sheet.lines)
    ]
    roster = Roster([sheet.header[place] for place in others])
    for line in sheet.lines:
        name = " ".join(filter(None, (line.cells[place] for place in names)))
        if not name:
            raise sheet.fault(line, "it has no name.")
        if "\n" in name:
            raise sheet.fault(line, "the name goes on over several lines. Is a quote left open?")
        if plain(name) != NO_PERSON:
            roster.add(Student(name, [line.cells[place] for place in others]))
    if not roster.students:
        raise InputError(f"{path} has a header, and nobody under it.")
    return roster
