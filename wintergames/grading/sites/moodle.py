"""Moodle's grading worksheet, as `mod/assign/feedback/offline` writes and reads it in English."""

import re
from collections.abc import Mapping, Sequence

from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.grading.naming import squashed
from wintergames.grading.sites.site import Assignment, Site, Table, exported_number
from wintergames.grading.standings import Person

IDENTIFIER, GRADE, LAST_GRADED = "Identifier", "Grade", "Last modified (grade)"
PARTICIPANT = "Participant"
"""What Moodle calls a student, before their number in one assignment."""


def was_late(person: Person) -> bool:
    """Whether a worksheet's status says so, as in `Submitted for grading - 2 hours late`."""
    return bool(re.search(r"\blate\b", person.detail("Status"), re.IGNORECASE))


def has_submitted(person: Person) -> bool:
    return person.detail("Status").lower().startswith("submitted")


class Moodle(Site):
    """A worksheet for one assignment, whose mark is the sum of all the events."""

    name = "Moodle"
    where_marks_go = "the assignment's submissions > Upload grading worksheet"
    takes_any_mark = False

    @staticmethod
    def wrote(header: Sequence[str]) -> bool:
        return set(map(squashed, (IDENTIFIER, GRADE, LAST_GRADED))) <= set(map(squashed, header))

    def assignments(
        self, events: Sequence[Event], chosen: Mapping[Event, str], people: Sequence[Person]
    ) -> dict[Event, Assignment | str]:
        if chosen:
            raise InputError("--column is for Canvas: a Moodle worksheet is one assignment.")
        maxima = {exported_number(each.detail("Maximum grade")) for each in people} - {None}
        if len(maxima) > 1:
            raise InputError("The roster's rows differ in `Maximum grade`. Download it again.")
        maximum = next(iter(maxima), None)
        return dict.fromkeys(events, Assignment(GRADE, maximum))

    def why_closed(self, person: Person, assignment: Assignment) -> str:
        if not person.detail(IDENTIFIER):
            return "no Identifier in the worksheet"
        return "locked in Moodle" if person.detail("Grade can be changed").lower() == "no" else ""

    def tables(self, marks: Mapping[Assignment, Mapping[Person, float]]) -> dict[str, Table]:
        """Make the one file. It repeats each time of grading, so Moodle keeps any newer mark."""
        table: Table = [[IDENTIFIER, "Full name", GRADE, LAST_GRADED]]
        for own in marks.values():
            for person, mark in own.items():
                identifier, graded = person.detail(IDENTIFIER), person.detail(LAST_GRADED)
                table.append([identifier, person.name, mark, graded])
        return {"moodle.csv": table} if marks else {}
