"""Canvas's gradebook, as its `gradebook_exporter.rb` writes it and its importer reads it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from wintergames.catalog.event import Event
from wintergames.errors import InputError, listed, unknown
from wintergames.grading.naming import as_id, squashed
from wintergames.grading.sites.site import Assignment, Site, Table, exported_number
from wintergames.grading.standings import Person

ASSIGNMENT = re.compile(r"(?P<title>.*?)\s?[(\uff08](?P<id>\d+)[)\uff09]", re.DOTALL)
"""An assignment's heading. An East Asian keyboard makes its brackets full-width."""
OTHER_IDENTITY = ("SIS User ID", "SIS Login ID", "Section")
"""The importer needs these columns, in this order, after `Student` and `ID`."""
CLOSED = {"EX": "excused", "N/A": "not assigned it, or hidden by anonymous grading"}


def _as_exported(heading: str) -> str:
    """Spell an assignment's heading as Canvas does, so that its importer finds the id there."""
    found = ASSIGNMENT.fullmatch(heading)
    assert found
    return f"{found['title']} ({int(found['id'])})"


class Canvas(Site):
    """A gradebook with a column for each of a course's assignments."""

    name = "Canvas"
    where_marks_go = "Grades > Import"
    takes_any_mark = True

    def __init__(self, header: Sequence[str], points_possible: Mapping[str, str]) -> None:
        self._headings = [found for heading in header if (found := ASSIGNMENT.fullmatch(heading))]
        self._points_possible = points_possible

    @staticmethod
    def wrote(header: Sequence[str], points_possible: Mapping[str, str]) -> bool:
        keys = set(map(squashed, header))
        has_its_layout = "id" in keys and ("section" in keys or bool(points_possible))
        return has_its_layout and any(map(ASSIGNMENT.fullmatch, header))

    def assignments(
        self, events: Sequence[Event], chosen: Mapping[Event, str], people: Sequence[Person]
    ) -> dict[Event, Assignment | str]:
        named = {event: self._chosen(name) for event, name in chosen.items()}
        return {event: named.get(event) or self._of_its_name(event) for event in events}

    def why_closed(self, person: Person, assignment: Assignment) -> str:
        if not as_id(person.detail("ID")).isdecimal():
            return "no Canvas ID in the roster"
        return CLOSED.get(person.details.get(assignment.heading, "").upper(), "")

    def tables(self, marks: Mapping[Assignment, Mapping[Person, float]]) -> dict[str, Table]:
        """Make files with no blank cell, since Canvas takes that for a deleted mark.

        Assignments therefore share a file only if the same people have marks for them.
        """
        by_people: dict[tuple[Person, ...], list[Assignment]] = defaultdict(list)
        for assignment, own in marks.items():
            by_people[tuple(own)].append(assignment)
        tables = {}
        for number, (people, assignments) in enumerate(by_people.items(), 1):
            headings = [_as_exported(assignment.heading) for assignment in assignments]
            table: Table = [["Student", "ID", *OTHER_IDENTITY, *headings]]
            for person in people:
                identity = [as_id(person.detail("ID")), *map(person.detail, OTHER_IDENTITY)]
                table.append([person.name, *identity, *(marks[a][person] for a in assignments)])
            tables["canvas.csv" if number == 1 else f"canvas-{number}.csv"] = table
        return tables

    def _assignment(self, heading: str) -> Assignment:
        return Assignment(heading, exported_number(self._points_possible.get(heading, "")))

    def _titled(self, *names: str) -> list[str]:
        keys = set(map(squashed, names))
        return [found[0] for found in self._headings if squashed(found["title"]) in keys]

    def _chosen(self, name: str) -> Assignment:
        """Find the assignment that --column names by its heading, its id or its title."""
        exact = [found[0] for found in self._headings if name in (found[0], found["id"])]
        headings = exact or self._titled(name)
        if not headings:
            titles = [found["title"] for found in self._headings]
            raise InputError(f"--column: {unknown('assignment in the roster', name, titles)}")
        if headings[1:]:
            raise InputError(f"--column: {name!r} may be any of {listed(headings)}. Give its id.")
        return self._assignment(headings[0])

    def _of_its_name(self, event: Event) -> Assignment | str:
        headings = self._titled(event.title, event.id)
        if len(headings) == 1:
            return self._assignment(headings[0])
        cause = f"it may be any of {listed(headings)}" if headings else "no assignment has its name"
        return f"{cause}. Name one with --column {event.id}=NAME"
