"""What may be shown of a person on a page that others read."""

import re
from dataclasses import replace

from wintergames.grading.intake import Recipient
from wintergames.grading.standings import Cell, Person, Standings

HOLDS_AN_ID = re.compile(r"@|\d(?:[-./ ]?\d){4}|^[\W\d_]*\d{3}[\W\d_]*$")
"""An address, a number of five digits or more, or nothing but a number."""


def neutral_labels(standings: Standings) -> dict[Person, str]:
    """Label the people whose names must not be published, since those may hold an id."""
    has_roster = standings.has_roster
    private = [
        person
        for person in standings.people
        if HOLDS_AN_ID.search(person.name)
        or person.is_nameless
        or (has_roster and not person.on_roster)
    ]
    return {person: f"Entrant {number}" for number, person in enumerate(private, 1)}


def public_standings(standings: Standings) -> Standings:
    """Return the standings with neutral labels. Those come last, or their place would tell."""
    labels = neutral_labels(standings)
    named = [person for person in standings.people if person not in labels]
    unnamed = [replace(person, label=label) for person, label in labels.items()]
    return replace(standings, people=named + unnamed)


def page_owner(recipient: Recipient) -> Person:
    """Return whose page it is. A whole group reads it, so it has nothing of one member's own."""
    person = recipient.person
    if not recipient.is_a_group:
        return person
    cells = {
        event_id: Cell(marks)
        for event_id, cell in person.cells.items()
        if (marks := [mark for mark in cell.marks if mark.file in recipient.files])
    }
    others = [each for each in person.others if each.file in recipient.files]
    return replace(person, label=recipient.sender.name, cells=cells, others=others)
