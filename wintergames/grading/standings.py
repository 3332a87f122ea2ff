"""Marks, totals and ranks."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from wintergames.catalog.event import Event
from wintergames.errors import ExitCode
from wintergames.grading.entries import Entry, Person
from wintergames.judging.results import Grade, Verdict, exit_code


class Status(StrEnum):
    """From worst to best. An entry that was not judged may yet be right, so it beats a failure."""

    FAILED = "failed"
    NOT_JUDGED = "not judged"
    SOLVED = "solved"


STATUSES = {
    ExitCode.FAILED: Status.FAILED,
    ExitCode.NOT_RUN: Status.NOT_JUDGED,
    ExitCode.PASSED: Status.SOLVED,
}


@dataclass(frozen=True)
class Mark:
    """What is kept of an entry's grade."""

    entry: Entry
    status: Status
    passed: int
    cases: int
    """The stored cases, with the secret ones."""
    reason: str
    """Why it was not judged. This is for the organiser alone."""

    @classmethod
    def of(cls, entry: Entry, grade: Grade) -> Self:
        status = STATUSES[exit_code(grade.results)]
        if status is Status.NOT_JUDGED:
            result = next(each for each in grade.results if each.verdict is Verdict.NOT_RUN)
            return cls(entry, status, 0, 0, result.note or result.reason)
        return cls(entry, status, sum(r.passed for r in grade.stored), len(grade.stored), "")

    @property
    def points(self) -> int:
        return self.entry.event.points if self.status is Status.SOLVED else 0


@dataclass(frozen=True)
class Row:
    person: Person
    marks: list[Mark]

    def marks_in(self, event: Event) -> list[Mark]:
        """The one that counts comes first."""
        marks = [mark for mark in self.marks if mark.entry.event is event]
        return sorted(marks, key=lambda m: (list(Status).index(m.status), m.passed), reverse=True)

    def best(self, event: Event) -> Mark | None:
        return next(iter(self.marks_in(event)), None)

    @property
    def total(self) -> int:
        solved = {mark.entry.event for mark in self.marks if mark.status is Status.SOLVED}
        return sum(event.points for event in solved)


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
        marks = filter(None, (row.best(event) for row in self.rows))
        return sum(mark.status is Status.SOLVED for mark in marks)

    def entered_by(self, event: Event) -> int:
        return sum(row.best(event) is not None for row in self.rows)

    @property
    def marks(self) -> list[Mark]:
        return [mark for row in self.rows for mark in row.marks]

    @property
    def not_judged(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.status is Status.NOT_JUDGED]

    @property
    def exit_code(self) -> ExitCode:
        return ExitCode.NOT_RUN if self.not_judged else ExitCode.PASSED
