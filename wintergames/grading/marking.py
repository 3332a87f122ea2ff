"""Judge everyone's entries, some people at a time. Nothing that one entry does stops another."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import stored_cases
from wintergames.errors import KitError
from wintergames.grading.entries import Entry, Intake, Person
from wintergames.grading.hanging import grade_if_hanging
from wintergames.grading.private_copy import PrivateCopy
from wintergames.grading.standings import Mark, Row, Standings
from wintergames.judging.answering import Inputs
from wintergames.judging.examining import Examination, Scope
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade, Result, Trial, Verdict
from wintergames.toolchain.program import Program

SHRINK_SECONDS = 3
FOR_THE_ORGANISER = "The kit or the event was at fault. The organiser has the details."


def _not_judged(entry: Entry, reason: str, details: str = "") -> Grade:
    """The details may name a secret case, so they go where only the organiser looks."""
    program = Program(entry.file.path, None, label=entry.suffix[1:])
    result = Trial(entry.event, Case(name=""), program).result(Verdict.NOT_RUN, reason)
    return Grade([replace(result, note=details)])


def _faulty(entry: Entry, error: Exception) -> Grade:
    details = str(error) if isinstance(error, KitError) else f"{type(error).__name__}: {error}"
    return _not_judged(entry, FOR_THE_ORGANISER, details)


def _tidied(grade: Grade, copy: PrivateCopy) -> Grade:
    def tidy(result: Result) -> Result:
        return replace(result, stderr=copy.name_originals(result.stderr))

    failure = grade.failure and tidy(grade.failure)
    return replace(grade, results=list(map(tidy, grade.results)), failure=failure)


class Marker:
    """`on_grade` gets each entry's whole grade, in any thread. Only its small mark is kept."""

    def __init__(self, judge: Judge, seed: int, on_grade: Callable[[Entry, Grade], None]) -> None:
        self._judge, self._on_grade = judge, on_grade
        self._scope = Scope(seed, every_case=True, shrink_seconds=SHRINK_SECONDS)
        self._cases: dict[Event, list[Case]] = {}
        self._broken: dict[Event, KitError] = {}

    def mark(self, intake: Intake) -> Standings:
        for event in dict.fromkeys(entry.event for entry in intake.entries):
            self._get_ready(event)
        pool = ThreadPoolExecutor(self._judge.settings.jobs)
        try:
            return Standings(intake.events, list(pool.map(self._mark_person, intake.people)))
        except BaseException:
            self._judge.cancel()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def _get_ready(self, event: Event) -> None:
        """The generated inputs are made here, once, and every entry finds them in the cache."""
        try:
            self._cases[event] = stored_cases(event)
            Inputs(self._judge, event, self._scope.seed).all(original=False)
        except KitError as error:
            self._broken[event] = error

    def _mark_person(self, person: Person) -> Row:
        try:
            copy = PrivateCopy(person, self._judge.runner.root)
        except OSError as error:
            return Row(person, [self._mark(e, _faulty(e, error)) for e in person.entries])
        with closing(copy):
            return Row(person, [self._mark(e, self._grade(e, copy)) for e in person.entries])

    def _grade(self, entry: Entry, copy: PrivateCopy) -> Grade:
        judge, event = self._judge, entry.event
        if entry.obstacle:
            return _not_judged(entry, entry.obstacle)
        if event in self._broken:
            return _faulty(entry, self._broken[event])
        try:
            program = copy.program(entry, judge.languages)
            grade = grade_if_hanging(judge, event, program, self._cases[event])
            return _tidied(grade or Examination(judge, event, program, self._scope).run(), copy)
        except CancelledError:
            raise
        except Exception as error:
            return _faulty(entry, error)

    def _mark(self, entry: Entry, grade: Grade) -> Mark:
        self._on_grade(entry, grade)
        return Mark.of(entry, grade)
