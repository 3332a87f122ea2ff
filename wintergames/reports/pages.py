"""The scoreboard and the feedback pages. Every value in a page is escaped, but for `Markup`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from jinja2 import Environment, PackageLoader, StrictUndefined

from wintergames.errors import counted
from wintergames.grading.entries import Entry
from wintergames.grading.standings import Row, Standings
from wintergames.judging.results import Grade
from wintergames.reports.escaping import visible
from wintergames.reports.failures import Failure, describe
from wintergames.reports.summary import notes_on_passes, reasons_not_run, review

TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> bytes:
    page = TEMPLATES.get_template(template).render(counted=counted, **values)
    return page.encode(errors="replace")


@dataclass(frozen=True)
class Feedback:
    """What an entry's author is told. Of the secret cases, that is how many failed."""

    failure: Failure | None
    also_failed: list[str]
    secret_failures: int
    generated: int
    not_run: list[str]
    notes: list[str]
    review: list[str]

    @classmethod
    def on(cls, grade: Grade) -> Self:
        shown = [result for result in grade.results if not result.case.secret]
        return cls(
            describe(grade.failure) if grade.failure else None,
            grade.also_failed,
            sum(result.failed and result.case.secret for result in grade.results),
            grade.generated,
            reasons_not_run(shown),
            notes_on_passes(shown),
            review(grade.remarks),
        )


def scoreboard_page(standings: Standings) -> bytes:
    return render("scoreboard.html", standings=standings, visible=visible)


def feedback_page(standings: Standings, row: Row, feedback: Mapping[Entry, Feedback]) -> bytes:
    return render(
        "feedback.html", events=standings.events, row=row, feedback=feedback, visible=visible
    )
