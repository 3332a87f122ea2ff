"""The scoreboard and the feedback pages. Every value in a page is escaped, but for `Markup`."""

import re
from dataclasses import replace

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.cells import cell_len

from wintergames.errors import counted
from wintergames.grading.standings import Person, Standings, rounded
from wintergames.terminal import as_name, visible

TEMPLATES = Environment(
    loader=PackageLoader("wintergames.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["as_name"] = as_name
HOLDS_AN_ID = re.compile(r"@|\d(?:[-./ ]?\d){4}|^[\W\d_]*\d{3}[\W\d_]*$")
"""An address, a number of five digits or more, or nothing but a number."""


def render(template: str, **values: object) -> bytes:
    helpers = {"counted": counted, "visible": visible, "as_name": as_name, "rounded": rounded}
    return TEMPLATES.get_template(template).render(helpers | values).encode(errors="replace")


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


def scoreboard_page(standings: Standings) -> bytes:
    labels = neutral_labels(standings)
    named = [person for person in standings.people if person not in labels]
    people = named + [replace(person, label=label) for person, label in labels.items()]
    longest = max((cell_len(person.label) for person in people), default=0)
    return render("scoreboard.html", standings=replace(standings, people=people), longest=longest)


def feedback_page(standings: Standings, person: Person) -> bytes:
    return render("feedback.html", columns=standings.columns, person=person)
