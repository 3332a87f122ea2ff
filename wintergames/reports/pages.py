"""Render the HTML templates. Every value in a page is escaped, unless it is `Markup`."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.cells import cell_len

from wintergames.errors import counted
from wintergames.grading.privacy import public_standings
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


def render(template: str, **values: object) -> bytes:
    helpers = {"counted": counted, "visible": visible, "as_name": as_name, "rounded": rounded}
    return TEMPLATES.get_template(template).render(helpers | values).encode(errors="replace")


def scoreboard_page(standings: Standings) -> bytes:
    public = public_standings(standings)
    longest = max((cell_len(person.label) for person in public.people), default=0)
    return render("scoreboard.html", standings=public, longest=longest)


def feedback_page(standings: Standings, person: Person) -> bytes:
    return render("feedback.html", columns=standings.columns, person=person)
