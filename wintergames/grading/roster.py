"""Read the people of a class, and find the one that a name, a login or an id means."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from wintergames.errors import InputError, unknown
from wintergames.grading.naming import as_id, plain, spellings, squashed, told_apart, words_of_name
from wintergames.grading.sheets import Line, Sheet, column, read_sheet
from wintergames.grading.sites import site_of
from wintergames.grading.sites.moodle import IDENTIFIER, Moodle
from wintergames.grading.sites.site import Site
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
GROUP_HEADINGS = ("Group", "Group name", "Team")
POINTS_POSSIBLE = "pointspossible"
"""The squashed name of the row in Canvas's gradebook that has what each assignment is worth."""
TEST_STUDENT = ("studenttest", "teststudent")
"""Canvas adds this student to a course when its teacher tries the student view."""


def ids_among(details: dict[str, str], more_headings: Iterable[str] = ()) -> dict[str, str]:
    """Return those of a row's cells that identify its person."""
    kinds = {*map(squashed, ID_HEADINGS), *map(squashed, more_headings)}
    cells = ((squashed(heading), cell) for heading, cell in details.items())
    return {kind: as_id(cell) for kind, cell in cells if cell and kind in kinds}


class Roster:
    """Some people, indexed by their names and ids."""

    def __init__(
        self, people: Sequence[Person], site: Site | None = None, notes: Sequence[str] = ()
    ) -> None:
        """`site` wrote the roster, if any did. `notes` tell the organiser of its odd rows."""
        self.people, self.site, self.notes = people, site, notes
        self._by_group: dict[str, list[Person]] = defaultdict(list)
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        self._by_id: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            for spelling in set(spellings(person.name)):
                self._by_name[spelling].append(person)
            for value in set(person.ids.values()):
                self._by_id[value].append(person)
            for group in {squashed(person.detail(heading)) for heading in GROUP_HEADINGS} - {""}:
                self._by_group[group].append(person)

    def in_group(self, name: str) -> list[Person]:
        return self._by_group.get(squashed(name), [])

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
    if whole is None and Moodle.wrote(sheet.header):  # Under blind marking, it has no names.
        whole = column(sheet.header, squashed(IDENTIFIER))
    if first is None or last is None:
        return [] if whole is None else [whole]
    return [whole] if whole is not None and _holds_names(sheet, whole, last) else [first, last]


def _is_one_person(first: Person, second: Person) -> bool:
    """Whether two rows with the same name share an id, and have no id that tells them apart."""
    shared = first.ids.keys() & second.ids.keys()
    return bool(shared) and all(first.ids[kind] == second.ids[kind] for kind in shared)


def _merged(rows: Sequence[Person]) -> list[Person]:
    """Make one person of someone's rows, such as one for the lecture and one for the lab."""
    by_name: dict[str, list[Person]] = defaultdict(list)
    for row in rows:
        namesakes = by_name[min(spellings(row.name))]
        if not (person := next((each for each in namesakes if _is_one_person(each, row)), None)):
            namesakes.append(row)
            continue
        for heading, cell in row.details.items():
            cells = [person.details[heading], "" if squashed(heading) in person.ids else cell]
            person.details[heading] = "; ".join(dict.fromkeys(filter(None, cells)))
        person.ids |= row.ids
    return [person for namesakes in by_name.values() for person in namesakes]


def _is_about_posting(line: Line) -> bool:
    """Whether this is the row in which Canvas says whose marks it hides from the students."""
    return all(plain(cell).startswith(("manual posting", "muted")) for cell in line.cells if cell)


def _is_the_test_student(person: Person) -> bool:
    is_from_canvas = "sisloginid" in map(squashed, person.details)
    is_enrolled = "sisuserid" in person.ids
    return squashed(person.name) in TEST_STUDENT and is_from_canvas and not is_enrolled


def _person(
    sheet: Sheet, line: Line, details: dict[str, str], ids: dict[str, str], name: str
) -> Person:
    """Make the person of a row. One that has no name yet goes by its first id."""
    if "\n" in name:
        raise sheet.fault(line, "the name goes on over several lines. Is a quote left open?")
    first_id = next((cell for heading, cell in details.items() if squashed(heading) in ids), "")
    return Person(name or first_id, details, ids, on_roster=True, is_nameless=not name)


def read_roster(path: Path, match: Sequence[str] = ()) -> Roster:
    """Read a roster. `match` names further columns that identify a person."""
    needs = "a `name` or `student` column, or with `first name` and `last name`"
    sheet = read_sheet(path, lambda cells: bool(_name_columns(Sheet(path, cells, []))), needs)
    for heading in match:
        if column(sheet.header, squashed(heading)) is None:
            raise InputError(f"--match: {unknown('column', heading, sheet.header)}")
    names = _name_columns(sheet)
    others = [
        place
        for place, heading in enumerate(sheet.header)
        if place not in names or squashed(heading) == squashed(IDENTIFIER)
        if heading or any(line.cells[place] for line in sheet.lines)
    ]
    headings = told_apart([sheet.header[place] for place in others], str.casefold)

    rows, notes, points_possible = [], [], {}
    for line in sheet.lines:
        name = " ".join(filter(None, (line.cells[place] for place in names)))
        details = dict(zip(headings, (line.cells[place] for place in others), strict=True))
        person = _person(sheet, line, details, ids_among(details, match), name)
        if squashed(name) == POINTS_POSSIBLE:
            points_possible = details
        elif person.name and not _is_the_test_student(person):
            rows.append(person)
        if not name and not _is_about_posting(line):
            fate = f"so it goes by {person.name}" if person.name else "nor an id, so it is left out"
            notes.append(str(sheet.fault(line, f"it has no name, {fate}.")))
    if not rows:
        raise InputError(f"{path} has a header, and nobody under it.")
    return Roster(_merged(rows), site_of(headings, points_possible), notes)
