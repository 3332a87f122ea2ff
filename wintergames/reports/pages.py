"""The scoreboard and the feedback pages. Every value in a page is escaped, but for `Markup`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from wintergames.errors import counted
from wintergames.grading.entries import Entry
from wintergames.grading.standings import Row, Standings
from wintergames.judging.results import Grade, Result
from wintergames.keys_and_signals import join_command
from wintergames.reports.escaping import as_name, visible
from wintergames.reports.excerpts import cells
from wintergames.reports.failures import Failed
from wintergames.reports.summary import ON_SECRET_CASES, notes_on_passes, reasons_not_run, review

TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
FOR_THE_ORGANISER = (
    "That is no fault of yours: something was missing or broken where it was graded. Tell the "
    "organiser, who has the details and can grade it again."
)
Feedback = dict[str, Any]
"""What an entry's author is told, as JSON can hold it."""


def render(template: str, **values: object) -> bytes:
    helpers = {"counted": counted, "visible": visible, "as_name": as_name}
    return TEMPLATES.get_template(template).render(helpers | values).encode(errors="replace")


def _why_not_judged(entry: Entry, shown: Sequence[Result]) -> str:
    """Only what its author can mend. The rest may tell of the organiser's machine."""
    lacks = reasons_not_run(
        [r for r in shown if r.status is not None and not r.is_the_events_fault]
    )
    return entry.obstacle or " ".join(lacks) or FOR_THE_ORGANISER


def feedback_on(entry: Entry, grade: Grade, seed: int) -> Feedback:
    """Of the secret cases, it tells only how many fail."""
    shown, failure = [result for result in grade.results if not result.case.secret], grade.failure
    flags = ["--seed", str(seed)] if seed and failure and failure.case.is_generated else []
    flags += [] if entry.event.built_in else ["--games", "HANDOUT"]
    name = entry.file.inside.name.removesuffix(".txt")
    return {
        "failure": failure and asdict(Failed(failure, also=grade.also_failed).described()),
        "secret_failures": sum(result.failed and result.case.secret for result in grade.results),
        "on_secret_cases": ON_SECRET_CASES,
        "generated": grade.generated,
        "not_judged": _why_not_judged(entry, shown),
        "notes": notes_on_passes(shown),
        "review": review(grade.remarks),
        "command": join_command(["wintergames", "judge", entry.event.id, name, *flags]),
    }


def scoreboard_page(standings: Standings) -> bytes:
    longest = max((cells(row.person.name) for row in standings.rows), default=0)
    return render("scoreboard.html", standings=standings, longest_name=longest)


def feedback_page(standings: Standings, row: Row, feedback: Mapping[Entry, Feedback]) -> bytes:
    return render("feedback.html", standings=standings, row=row, feedback=feedback)
