"""Judge everyone's entries, some people at a time. Nothing that one entry does stops another."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from typing import Protocol

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import KitError
from wintergames.grading.entries import Entry
from wintergames.grading.private_copy import PrivateCopy
from wintergames.grading.standings import Tally
from wintergames.judging.checking import refused_examples
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade, Result, Trial, Verdict
from wintergames.keys_and_signals import result_of
from wintergames.toolchain.program import Program

SHARE_OF_THE_LIMIT = 0.2
SHRINK_SECONDS = 3
FOR_THE_ORGANISER = "The kit or the event was at fault. The organiser has the details."


def _grade_if_hanging(
    judge: Judge, event: Event, program: Program, cases: list[Case]
) -> Grade | None:
    """The grade of a program that ends on no visible case in a share of the time limit, nor on the
    example in all of it. Any other program gets None, and is owed the whole limit on every case.
    """
    limits = judge.settings.limits_for(event)
    short = replace(limits, seconds=limits.seconds * SHARE_OF_THE_LIMIT)

    def briefly(case: Case) -> Result:
        return judge.run(Trial(event, case, program), fresh=True, limits=short)

    example = example_of(cases)
    if example is None:
        return None
    trial = Trial(event, example, program)
    if judge.run(trial, confirm=False, limits=short).verdict is not Verdict.TIMEOUT:
        return None
    others = list(judge.map(briefly, [c for c in cases if c is not example and not c.secret]))
    if any(result.verdict is not Verdict.TIMEOUT for result in others):
        return None
    failure = judge.run(trial, fresh=True)
    if failure.verdict is not Verdict.TIMEOUT:
        return None
    secret = judge.map(briefly, [case for case in cases if case.secret])
    return Grade([failure, *others, *secret], failure=failure)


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


def _try_event(judge: Judge, event: Event, generated: GeneratedCases, cases: list[Case]) -> None:
    """Raise KitError if a right entry would fail."""
    with closing(judge.map(generated.models_result, cases)) as results:
        for result in filter(None, results):
            if result.failed or result.is_the_events_fault:
                raise KitError(generated.fault(result))
    examples = [case for case in cases if case.expected and case.expected.text.strip()]
    if examples and not generated.models:
        refused = list(refused_examples(event, examples))
        if len(refused) == len(examples) or any(r.is_the_events_fault for r in refused):
            raise KitError(f"The checker refuses the stored answers. {refused[-1].reason}")


class Ledger(Protocol):
    """Where verdicts go, and where those of an earlier run come from. Any thread may call it."""

    def recall(self, entry: Entry, key: str) -> Tally | None: ...

    def keep(self, entry: Entry, key: str, grade: Grade, tally: Tally) -> None:
        """With no key, it is never to be reused."""


def _may_be_reused(results: Sequence[Result]) -> bool:
    verdicts = {result.verdict for result in results}
    is_whole = Verdict.NOT_RUN not in verdicts or Verdict.BUILD_ERROR in verdicts
    return is_whole and Verdict.TIMEOUT not in verdicts


class Marker:
    def __init__(
        self, judge: Judge, seed: int, ledger: Ledger, fingerprint: Callable[[Entry], str]
    ) -> None:
        self._judge, self._ledger, self._fingerprint = judge, ledger, fingerprint
        self._scope = Scope(seed, every_case=True, shrink_seconds=SHRINK_SECONDS)
        self._cases: dict[Event, list[Case]] = {}
        self._generated: dict[Event, list[Case]] = {}
        self._broken: dict[Event, KitError] = {}
        self._tallies: dict[Entry, Tally] = {}

    def mark(self, entries: Sequence[Entry], advance: Callable[[], None]) -> dict[Entry, Tally]:
        waiting: dict[object, list[Entry]] = defaultdict(list)
        keys = {entry: self._key(entry) for entry in entries}
        for entry, key in keys.items():
            if tally := key and self._ledger.recall(entry, key):
                self._tallies[entry] = tally
                advance()
            else:
                waiting[entry.companions].append(entry)
        for event in dict.fromkeys(entry.event for some in waiting.values() for entry in some):
            self._get_ready(event)

        def mark_together(together: list[Entry]) -> None:
            for entry, grade, generated in self._grades(together):
                tally = self._tallies[entry] = Tally.of(grade, generated)
                is_sure = _may_be_reused([*grade.results, *generated])
                self._ledger.keep(entry, keys[entry] if is_sure else "", grade, tally)
                advance()

        pool = ThreadPoolExecutor(self._judge.settings.jobs)
        try:
            for future in [pool.submit(mark_together, some) for some in waiting.values()]:
                result_of(future)
            return self._tallies
        except BaseException:
            self._judge.cancel()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def _key(self, entry: Entry) -> str:
        with suppress(KitError, OSError):  # Judging it will say what is wrong.
            return "" if entry.obstacle else self._fingerprint(entry)
        return ""

    def _get_ready(self, event: Event) -> None:
        """Try the event itself. Its generated cases are made here, once, for every entry."""
        try:
            cases = self._cases[event] = stored_cases(event)
            generated = GeneratedCases(self._judge, event, self._scope.seed)
            with self._judge.prepared(Trial(event, Case(), m) for m in generated.models[:1]):
                _try_event(self._judge, event, generated, cases)
            self._generated[event] = [each.case for each in generated.all(original=False)]
        except KitError as error:
            self._broken[event] = error

    def _grades(self, entries: list[Entry]) -> Iterator[tuple[Entry, Grade, list[Result]]]:
        try:
            copy = PrivateCopy(entries, self._judge.folder)
        except OSError as error:
            yield from ((entry, _faulty(entry, error), []) for entry in entries)
            return
        with closing(copy):
            yield from ((entry, *self._grade(entry, copy)) for entry in entries)

    def _grade(self, entry: Entry, copy: PrivateCopy) -> tuple[Grade, list[Result]]:
        judge, event = self._judge, entry.event
        if entry.obstacle:
            return _not_judged(entry, entry.obstacle), []
        if event in self._broken:
            return _faulty(entry, self._broken[event]), []
        try:
            # The evaluation tries the meanings of Unix by itself.
            program = replace(copy.program(entry, judge.languages), as_on_unix=False)
            grade = _grade_if_hanging(judge, event, program, self._cases[event])
            grade = grade or Evaluation(judge, event, program, self._scope).run()
            return _tidied(grade, copy), self._on_generated(event, program, grade)
        except CancelledError:
            raise
        except Exception as error:
            return _faulty(entry, error), []

    def _on_generated(self, event: Event, program: Program, grade: Grade) -> list[Result]:
        """One result that stands for all the generated inputs, if the event has any."""
        cases, results = self._generated[event], grade.results
        decided = [r for r in results if r.case.is_generated or r.verdict is Verdict.BUILD_ERROR]
        if decided or not any(result.passed for result in results) or grade.solved or not cases:
            return (decided or results)[: bool(cases)]
        trials = [Trial(event, case, program) for case in cases]
        with (
            self._judge.prepared(trials[:1]),
            closing(self._judge.map(self._judge.run, trials)) as ran,
        ):
            return [next((r for r in ran if not r.passed), trials[0].result(Verdict.PASS))]
