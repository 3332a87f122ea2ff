"""Marks, totals and ranks. Every number in a report comes from here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from wintergames.catalog.event import Event
from wintergames.catalog.stored import SECRET
from wintergames.errors import ExitCode
from wintergames.grading.entries import Entry, Intake, Person
from wintergames.grading.extras import Extra, rounded
from wintergames.judging.results import Grade, Result, Verdict

Cells = dict[str, dict[str, float | str]]
"""Those of the gradebook, by the person's name and the event's id."""


class Status(StrEnum):
    """From worst to best. An entry that was not judged may yet be right, so it beats a failure."""

    FAILED = "failed"
    NOT_JUDGED = "not judged"
    SOLVED = "solved"


class Tally(NamedTuple):
    """What is kept of an entry's grade, to work out its points from."""

    stored: dict[str, bool]
    """Whether it passes each stored case."""
    generated: bool | None
    """Whether it passes all the generated inputs. None if the event has none."""
    failed: bool
    gap: str
    """Why some of it could not be judged. This is for the organiser alone."""

    @classmethod
    def of(cls, grade: Grade, generated: Sequence[Result]) -> Self:
        """`generated` has one result for all the generated inputs, if there are any."""
        verdicts = {result.verdict for result in grade.results}
        unrun = (
            r.note or r.reason for r in [*grade.results, *generated] if r.verdict is Verdict.NOT_RUN
        )
        return cls(
            {result.case.name: result.passed for result in grade.stored},
            generated[0].passed if generated else None,
            any(verdict.failed for verdict in verdicts),
            "" if Verdict.BUILD_ERROR in verdicts else next(unrun, ""),
        )


@dataclass(frozen=True)
class Mark:
    entry: Entry
    tally: Tally
    partial: bool = False

    @property
    def status(self) -> Status:
        """Where each case counts, one that was not judged leaves the points open."""
        each_counts = self.partial or self.entry.event.groups
        if self.tally.gap and (each_counts or not self.tally.failed):
            return Status.NOT_JUDGED
        return Status.FAILED if self.tally.failed else Status.SOLVED

    @property
    def cases(self) -> int:
        """The stored cases, with the secret ones."""
        return 0 if self.status is Status.NOT_JUDGED else len(self.tally.stored)

    @property
    def passed(self) -> int:
        return self.cases and sum(self.tally.stored.values())

    @property
    def groups(self) -> dict[str, bool]:
        """Whether it earns each of the event's groups."""

        def passes(group: str) -> bool:
            stored = self.tally.stored.items()
            return {ok for name, ok in stored if name.startswith(f"{SECRET}{group}/")} == {True}

        is_solved = self.status is Status.SOLVED
        return {group: is_solved or passes(group) for group in self.entry.event.groups}

    @cached_property
    def points(self) -> float:
        event, generated = self.entry.event, self.tally.generated
        if self.status is not Status.FAILED:
            return event.points if self.status is Status.SOLVED else 0
        if event.groups or not self.partial:
            return rounded(sum(event.groups[name] for name, ok in self.groups.items() if ok))
        share = Fraction(self.passed + bool(generated), self.cases + (generated is not None))
        return rounded(event.points * share)


class Score(NamedTuple):
    """One person's, in one event."""

    marks: list[Mark]
    """The one that counts comes first."""
    extras: list[Extra]

    @property
    def best(self) -> Mark | None:
        return next(iter(self.marks), None)

    @property
    def cell(self) -> float | str:
        """The points, or `not judged`, or nothing."""
        if self.best and self.best.status is Status.NOT_JUDGED:
            return str(Status.NOT_JUDGED)
        earned = [mark.points for mark in self.marks[:1]] + [each.points for each in self.extras]
        return rounded(sum(earned)) if earned else ""


def _merit(mark: Mark) -> tuple[float, ...]:
    return list(Status).index(mark.status), mark.points, mark.passed, not mark.entry.file.late


@dataclass(frozen=True)
class Row:
    person: Person
    marks: list[Mark]
    extras: Sequence[Extra] = ()

    def score(self, event: Event) -> Score:
        marks = [mark for mark in self.marks if mark.entry.event is event]
        extras = [extra for extra in self.extras if extra.event is event]
        return Score(sorted(marks, key=_merit, reverse=True), extras)

    @cached_property
    def total(self) -> float:
        events = {mark.entry.event for mark in self.marks} | {each.event for each in self.extras}
        cells = (self.score(event).cell for event in events)
        return rounded(sum(cell for cell in cells if not isinstance(cell, str)))


@dataclass(frozen=True)
class Place:
    rank: int
    tied: bool
    row: Row

    @property
    def label(self) -> str:
        return f"{self.rank}=" if self.tied else str(self.rank)


@dataclass(frozen=True)
class Standings:
    events: list[Event]
    rows: list[Row]
    """By name."""
    partial: bool = False

    @classmethod
    def of(
        cls,
        intake: Intake,
        tallies: Mapping[Entry, Tally],
        extras: Sequence[Extra],
        *,
        partial: bool,
    ) -> Self:
        """Marks for an event that nobody entered give it a column too."""
        rows = [
            Row(
                person,
                [Mark(entry, tallies[entry], partial) for entry in person.entries],
                [extra for extra in extras if extra.person == person.name],
            )
            for person in intake.people
        ]
        return cls([*dict.fromkeys([*intake.events, *(e.event for e in extras)])], rows, partial)

    @property
    def places(self) -> list[Place]:
        """Equal totals share a rank, and the next ranks are skipped: 1, 2, 2, 4."""
        rows = sorted(self.rows, key=lambda row: row.total, reverse=True)
        totals = [row.total for row in rows]
        return [
            Place(totals.index(total) + 1, totals.count(total) > 1, row)
            for row, total in zip(rows, totals, strict=True)
        ]

    def solved_by(self, event: Event) -> int:
        marks = filter(None, (row.score(event).best for row in self.rows))
        return sum(mark.status is Status.SOLVED for mark in marks)

    def entered_by(self, event: Event) -> int:
        return sum(bool(row.score(event).marks) for row in self.rows)

    @property
    def cells(self) -> Cells:
        return {
            row.person.name: {e.id: row.score(e).cell for e in self.events} for row in self.rows
        }

    @property
    def marks(self) -> list[Mark]:
        return [mark for row in self.rows for mark in row.marks]

    @property
    def not_judged(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.status is Status.NOT_JUDGED]

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.NOT_RUN if self.not_judged else ExitCode.PASSED
