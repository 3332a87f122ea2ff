"""Judge everyone's entries, a few people at a time. Nothing that one entry does stops another."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.errors import KitError
from wintergames.grading.entries import Entry
from wintergames.grading.fingerprints import Fingerprints
from wintergames.grading.private_copy import PrivateCopy
from wintergames.grading.scoring import may_skip, penalised, scored
from wintergames.grading.standings import Mark
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.judge import Judge
from wintergames.judging.models import require_sound_event
from wintergames.judging.results import Grade, Result, Verdict
from wintergames.keys_and_signals import result_of
from wintergames.languages.program import Program

SHRINK_SECONDS = 3
FOR_THE_ORGANISER = "The kit or the event was at fault. The organiser has the details."

Describe = Callable[[Entry, Grade], tuple[list[dict[str, Any]], dict[str, Any]]]
"""Turns a grade into the `results` and the `feedback` of a `Mark`."""


def _may_be_reused(grade: Grade) -> bool:
    """Whether the grade would be the same another day.

    A crash, a build error or a complaint on standard error may go away once a library is
    installed, and a time-out on a faster machine.
    """
    return all(
        result.passed or (result.verdict is Verdict.WRONG_ANSWER and not result.stderr)
        for result in grade.results
    )


def _why_not_judged(grade: Grade) -> str:
    unjudged = (r for r in grade.results if r.verdict is Verdict.NOT_RUN and not r.was_skipped)
    return next((result.note or result.reason for result in unjudged), "")


@dataclass
class Marker:
    """Gives each entry its mark."""

    judge: Judge
    seed: int
    partial: bool
    describe: Describe
    fingerprints: Fingerprints
    earlier: Mapping[str, Mark]
    """The marks of an earlier run that may be reused, by their fingerprints."""
    broken: dict[Event, KitError]
    """The events that cannot be graded, each with the cause. Trying them may add more."""
    late_penalty: Fraction = Fraction(0)
    """The share of its points that a late entry loses."""
    reused: int = 0

    def mark(self, entries: Sequence[Entry], advance: Callable[[], None]) -> dict[Entry, Mark]:
        """Mark all the entries, and call `advance` after each."""
        marks: dict[Entry, Mark] = {}

        def keep(entry: Entry, mark: Mark) -> None:
            mark = replace(mark, file=entry.file.name, late=entry.file.late)
            mark = scored(mark, entry.event, partial=self.partial)
            marks[entry] = penalised(mark, self.late_penalty)
            advance()

        def mark_together(together: list[Entry]) -> None:
            # The members of a group have the same entries, which are judged once for them all.
            distinct = {(entry.file, entry.event): entry for entry in together}
            unscored = {
                (entry.file, entry.event): self._unscored(entry, grade, keys[entry])
                for entry, grade in self._grades(list(distinct.values()))
            }
            for entry in together:
                keep(entry, unscored[entry.file, entry.event])

        keys = {entry: self._fingerprint(entry) for entry in entries}
        waiting: dict[object, list[Entry]] = defaultdict(list)
        for entry, key in keys.items():
            if key and key in self.earlier:
                keep(entry, self.earlier[key])
                self.reused += 1
            else:
                waiting[entry.companions].append(entry)
        for event in dict.fromkeys(entry.event for some in waiting.values() for entry in some):
            self._try_event(event)

        pool = ThreadPoolExecutor(self.judge.settings.jobs)
        try:
            for future in [pool.submit(mark_together, some) for some in waiting.values()]:
                result_of(future)
        except BaseException:
            self.judge.cancel()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
        return {entry: marks[entry] for entry in entries}

    def _fingerprint(self, entry: Entry) -> str:
        if not (entry.problem or entry.event in self.broken):
            with suppress(KitError, OSError):  # Judging the entry will say what is wrong.
                return self.fingerprints.of(entry)
        return ""

    def _try_event(self, event: Event) -> None:
        """Find out whether a right entry would pass, and make the generated cases once for all."""
        if event not in self.broken:
            try:
                require_sound_event(self.judge, event)
                GeneratedCases(self.judge, event, self.seed).all(original=False)
            except KitError as error:
                self.broken[event] = error

    def _grades(self, entries: list[Entry]) -> Iterator[tuple[Entry, Grade]]:
        """Grade entries that were handed in together, from one copy of their files."""
        try:
            copy = PrivateCopy(entries, self.judge.toolchain.copies)
        except OSError as error:
            yield from ((entry, self._faulty(entry, error)) for entry in entries)
            return
        with closing(copy):
            yield from ((entry, self._grade(entry, copy)) for entry in entries)

    def _grade(self, entry: Entry, copy: PrivateCopy) -> Grade:
        """Judge one entry. Whatever goes wrong in the kit leaves only this one not judged."""
        if entry.problem:
            return self._not_judged(entry, entry.problem)
        if entry.event in self.broken:
            return self._faulty(entry, self.broken[entry.event])
        skip = partial(may_skip, entry.event, partial=self.partial)
        scope = Scope(self.seed, skip=skip, marks_inputs=True, shrink_seconds=SHRINK_SECONDS)
        try:
            program = copy.program(entry, self.judge.languages)
            return Evaluation(self.judge, entry.event, program, scope).run()
        except CancelledError:
            raise
        except Exception as error:
            return self._faulty(entry, error)

    def _not_judged(self, entry: Entry, reason: str, details: str = "") -> Grade:
        """Make the grade of an entry that was not run. Only the organiser sees the details."""
        file = entry.file.path
        program = Program(file, None, label=entry.suffix[1:], companions=(file,))
        runnable = self.judge.toolchain.runnable(entry.event, program)
        return Grade([Result(runnable, Case(name=""), Verdict.NOT_RUN, reason, note=details)])

    def _faulty(self, entry: Entry, error: Exception) -> Grade:
        details = str(error) if isinstance(error, KitError) else f"{type(error).__name__}: {error}"
        return self._not_judged(entry, FOR_THE_ORGANISER, details)

    def _unscored(self, entry: Entry, grade: Grade, fingerprint: str) -> Mark:
        """Keep only what the files will show, so that memory does not grow with the output."""
        results, feedback = self.describe(entry, grade)
        return Mark(
            entry.file.name,
            entry.file.inside.as_posix(),
            passes={result.case.name: result.passed for result in grade.stored},
            generated_passed=grade.generated_passed,
            not_judged=_why_not_judged(grade),
            results=results,
            feedback=feedback,
            fingerprint=fingerprint if _may_be_reused(grade) else "",
        )
