"""People, their marks, and the totals and ranks. Every number in a report comes from here.

All of it can be stored as JSON. Points stay exact fractions until they are shown.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from wintergames.grading.naming import squashed


def rounded(points: Fraction) -> float:
    """Round points to two decimals, with a half going away from 0. A whole number is an int."""
    hundredths = int(points * 100 + Fraction(1 if points > 0 else -1, 2))
    return hundredths / 100 if hundredths % 100 else hundredths // 100


class Status(StrEnum):
    """How an entry did as a whole."""

    FAILED = "failed"
    NOT_JUDGED = "not judged"
    SOLVED = "solved"


@dataclass(frozen=True)
class Mark:
    """What one entry earned, with all that the pages and a later run need to know about it."""

    file: str
    """The entry's path within its source, as the organiser knows it."""
    path: str
    """The entry's path as its author knows it."""
    late: bool = False
    status: Status = Status.NOT_JUDGED
    points: Fraction = Fraction(0)
    penalty: Fraction = Fraction(0)
    """The points that being late has cost. They are no longer in `points`."""
    passed: int = 0
    cases: int = 0
    """How many stored cases the event has, secret ones included."""
    groups: dict[str, tuple[Fraction, Fraction]] = field(default_factory=dict)
    """For each of the event's groups, the points earned and the points that it is worth."""
    passes: dict[str, bool] = field(default_factory=dict)
    """Whether it passes each stored case."""
    generated_passed: bool | None = None
    """Whether it passes all the generated inputs. None if none was tried."""
    not_judged: str = ""
    """Why some of it could not be judged. Only the organiser sees this."""
    results: list[dict[str, Any]] = field(default_factory=list)
    """The result of each case, as `--json` writes it."""
    feedback: dict[str, Any] = field(default_factory=dict)
    """What the author's page says about it."""
    fingerprint: str = ""
    """A key for all that its results depend on, or nothing if they must never be reused."""


@dataclass(frozen=True)
class HandMark:
    """Points that the organiser adds or takes away, in a row of `--marks`."""

    points: Fraction
    comment: str = ""


@dataclass
class Cell:
    """One person's marks in one event."""

    marks: list[Mark] = field(default_factory=list)
    """A mark for each entry. Only the best counts."""
    by_hand: list[HandMark] = field(default_factory=list)
    waiting: list[Mark] = field(default_factory=list)
    """Newer entries that could not be judged, and so have not replaced the marks."""

    @property
    def ranked(self) -> list[Mark]:
        """The marks, beginning with the one that counts.

        An entry that was not judged may yet be right, so only full marks come before it.
        """

        def merit(mark: Mark) -> tuple[bool, bool, Fraction, int, bool]:
            has_full_marks = mark.status is Status.SOLVED and not mark.penalty
            may_be_right = mark.status is Status.NOT_JUDGED
            return has_full_marks, may_be_right, mark.points, mark.passed, not mark.late

        return sorted(self.marks, key=merit, reverse=True)

    @property
    def best(self) -> Mark | None:
        return next(iter(self.ranked), None)

    @property
    def is_not_judged(self) -> bool:
        return self.best is not None and self.best.status is Status.NOT_JUDGED

    @property
    def points(self) -> Fraction | None:
        """The best entry's points plus those given by hand. None if it is empty or not judged."""
        earned = [mark.points for mark in self.ranked[:1]] + [each.points for each in self.by_hand]
        return sum(earned, Fraction(0)) if earned and not self.is_not_judged else None

    @property
    def shown(self) -> float | str:
        """What the gradebook has: the rounded points, `not judged`, or nothing."""
        if (points := self.points) is not None:
            return rounded(points)
        return str(Status.NOT_JUDGED) if self.marks else ""


@dataclass(frozen=True)
class OtherFile:
    """A file that was handed in, and is no entry. `file` and `path` are as in `Mark`."""

    file: str
    path: str
    reason: str


@dataclass(eq=False)
class Person:
    """A row of the gradebook: someone on the roster, or a sender who matches nobody there."""

    name: str
    details: dict[str, str] = field(default_factory=dict)
    """The roster's other cells, by heading. They go into the gradebook, and onto no page."""
    ids: dict[str, str] = field(default_factory=dict)
    """The ids and logins that identify this person, by kind, as `naming.as_id` spells them."""
    on_roster: bool = False
    is_nameless: bool = False
    """Whether the roster has no name for them yet, so that `name` is an id."""
    label: str = ""
    """The name, with a number after it if that is needed to tell namesakes apart."""
    doubt: str = ""
    """Why a sender could not be matched, for the organiser."""
    cells: dict[str, Cell] = field(default_factory=dict)
    """By event id."""
    others: list[OtherFile] = field(default_factory=list)

    def detail(self, heading: str) -> str:
        """Return the roster's cell under this heading, however the heading is spelled."""
        key = squashed(heading)
        spelled = (cell for each, cell in self.details.items() if squashed(each) == key)
        return self.details[heading] if heading in self.details else next(spelled, "")

    def cell(self, event_id: str) -> Cell:
        return self.cells.get(event_id) or Cell()

    @property
    def marks(self) -> list[Mark]:
        return [mark for cell in self.cells.values() for mark in (*cell.marks, *cell.waiting)]

    @property
    def total(self) -> float:
        return rounded(
            sum((cell.points for cell in self.cells.values() if cell.points), Fraction(0))
        )


@dataclass(frozen=True)
class Column:
    """An event, as far as the gradebook and the pages need it. It outlasts the event's folder."""

    id: str
    title: str
    points: int
    has_groups: bool = False
    partial: bool = False
    """Whether an entry that fails earns points in proportion to the cases that it passes."""


class Place(NamedTuple):
    """A line of the scoreboard."""

    rank: str
    """Such as `3`, or `3=` for a tie."""
    person: Person


@dataclass
class Standings:
    """All that a results folder holds."""

    columns: list[Column] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    """In the order of their names."""
    strays: list[OtherFile] = field(default_factory=list)
    """The files of the last run that belong to nobody."""

    @property
    def has_roster(self) -> bool:
        return any(person.on_roster for person in self.people)

    @property
    def places(self) -> list[Place]:
        """Rank the people. Equal totals share a rank, and the next are skipped: 1, 2, 2, 4."""
        totals = {person: person.total for person in self.people}
        places: list[Place] = []
        for _, group in groupby(sorted(totals, key=lambda p: -totals[p]), totals.get):
            tied = list(group)
            rank = f"{len(places) + 1}{'=' if len(tied) > 1 else ''}"
            places += [Place(rank, person) for person in tied]
        return places

    @property
    def marks(self) -> list[Mark]:
        return [mark for person in self.people for mark in person.marks]

    @property
    def not_judged(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.status is Status.NOT_JUDGED]

    def solved_by(self, column: Column) -> int:
        marks = filter(None, (person.cell(column.id).best for person in self.people))
        return sum(mark.status is Status.SOLVED for mark in marks)

    def entered_by(self, column: Column) -> int:
        return sum(bool(person.cell(column.id).marks) for person in self.people)
