"""Grade a program on an event: on the stored cases, and then on generated inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wintergames.catalog.case import EXAMPLE, Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import cases_named, example_of, stored_cases
from wintergames.errors import InputError, UnavailableError, counted
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.inputs.generating import Generated, shrink
from wintergames.judging.judge import Judge, Skip, after_a_failure
from wintergames.judging.models import models_fault
from wintergames.judging.results import Grade, Result, Verdict, smallest_failure
from wintergames.judging.review import review_of
from wintergames.languages.program import Program
from wintergames.languages.runnable import Runnable

SMALL_ENOUGH = 12
"""A failing line of this few characters is not worth shrinking."""
ANSWERED = (Verdict.PASS, Verdict.WRONG_ANSWER, Verdict.CRASH)
ENOUGH_FAILURES = 10
"""A learner needs to see no more than this, and each one costs a fresh process."""


def after_a_slow_failure(failures: Sequence[Result], case: Case) -> bool:
    """Spare a learner the wait after a limit was passed, or after a dialogue went wrong."""
    return any(
        r.verdict.past_a_limit or (r.failed and r.event.input == "dialogue") for r in failures
    )


@dataclass(frozen=True)
class Scope:
    """What a program is judged on."""

    seed: int = 0
    cases: Sequence[str] = ()
    """If there are any, only the stored cases of these names, and no generated input."""
    original: bool = False
    """Whether to leave out what lies beyond the source problem's range."""
    replay: Case | None = None
    """If there is one, only this case."""
    skip: Skip = after_a_slow_failure
    stops_early: bool = False
    """Whether to skip the rest after `ENOUGH_FAILURES`. Whatever gives a mark must not set this."""
    marks_inputs: bool = False
    """Whether the generated inputs earn points, and so must be tried after any failure too."""
    shrink_seconds: float = 15

    @property
    def is_a_selection(self) -> bool:
        """Whether the user chose the cases, so that they are not the whole verdict."""
        return bool(self.cases or self.replay)


class Evaluation:
    """Grades one program on a fixed list of inputs. Only shrinking is cut short by time."""

    def __init__(self, judge: Judge, event: Event, program: Program, scope: Scope) -> None:
        self._judge, self._event, self._scope = judge, event, scope
        self._runnable = judge.build(event, program)
        self._generated = GeneratedCases(judge, event, scope.seed)
        self._inputs_tried = 0
        self._has_told_of_a_failure = False

    def run(self) -> Grade:
        """Judge the program, and then explain its failure or review its style."""
        cases, judge = self._cases(), self._judge
        judge.precompile([(self._runnable, cases)])
        judge.notify(f"Running {counted(len(cases), 'stored case')}...")
        # The secret cases run apart, so that nothing that is shown can depend on them.
        results = self._run_stored([case for case in cases if not case.secret], earlier=[])
        secret = self._run_stored([case for case in cases if case.secret], earlier=results)
        # Cases that were skipped only to save time are no evidence, for or against anything.
        unseen = [r for r in results if r.was_skipped] if self._has_failed_enough(results) else []
        results = results[: len(results) - len(unseen)]
        if not self._scope.is_a_selection:
            results += self._generated_failure(results)

        if failure := _most_telling(results):
            explained = replace(failure, note=self._likely_cause(failure, results))
            results = [explained if result is failure else result for result in results]
            failure = explained
        grade = Grade(results + unseen + secret, self._inputs_tried, failure)
        if grade.solved:
            return replace(grade, remarks=review_of(self._runnable).remarks)
        return grade

    def _cases(self) -> list[Case]:
        """Return the cases in the scope: the example first, and then the smallest."""
        if self._scope.replay:
            return [self._scope.replay]
        cases, names = stored_cases(self._event), self._scope.cases
        if names:
            cases = cases_named([case for case in cases if not case.secret], names)
        cases = [case for case in cases if not (self._scope.original and case.beyond)]
        if not cases:
            raise InputError(
                "--original leaves no case to judge: all are beyond the source problem."
            )
        return sorted(cases, key=lambda c: (bool(c.beyond), not c.name.startswith(EXAMPLE), c.size))

    def _has_failed_enough(self, results: Sequence[Result]) -> bool:
        """Whether the remaining stored cases may be skipped.

        Failures beyond the source problem do not count, since the verdict lists all their kinds.
        """
        if not self._scope.stops_early or self._scope.is_a_selection:
            return False
        return sum(r.failed and not r.case.beyond for r in results) >= ENOUGH_FAILURES

    def _run_stored(self, cases: list[Case], earlier: list[Result]) -> list[Result]:
        """Judge these stored cases, which come after the `earlier` results."""

        def skip(failures: Sequence[Result], case: Case) -> bool:
            return self._has_failed_enough(failures) or self._scope.skip(failures, case)

        def report(result: Result) -> None:
            advance()
            self._tell_of_first_failure(result)

        with self._judge.progress("Stored cases", len(cases)) as advance:
            results = self._judge.run_cases(
                self._runnable, cases, skip, earlier=earlier, fresh_first=not earlier, report=report
            )
            return list(self._judge.workers.map(self._unless_the_model_fails_too, results))

    def _tell_of_first_failure(self, result: Result) -> None:
        """Announce the first visible failure, unless the verdict is about to follow anyway."""
        is_news = result.failed and not (self._has_told_of_a_failure or result.case.secret)
        if is_news and not (result.is_final or self._scope.skip([result], result.case)):
            failure = f"{result.verdict.words} on case {result.case.name}"
            self._judge.notify(f"First failure: {failure}. Running on...")
        self._has_told_of_a_failure |= result.failed

    def _unless_the_model_fails_too(self, result: Result) -> Result:
        """Leave a wrong answer unjudged if the model's is wrong too, since the event is broken.

        A built-in event is spared the test, since the kit's own tests have made it.
        """
        if result.verdict is not Verdict.WRONG_ANSWER or self._event.built_in:
            return result
        models = self._generated.models.result([result.case])
        if not models or models.verdict is not Verdict.WRONG_ANSWER:
            return result
        if models.program.source.resolve() == result.program.source.resolve():
            return result
        return Result(self._runnable, result.case, Verdict.NOT_RUN, models_fault(models))

    def _generated_failure(self, stored: list[Result]) -> list[Result]:
        """Try generated inputs where that is of use. Returns the one that does not pass, if any."""
        failures = [result for result in stored if not (result.passed or result.was_skipped)]
        is_ruled_out = any(r.is_final for r in failures) or self._scope.skip(failures, Case())
        try:
            found, tried_all = [], False
            if _is_worth_a_search(stored):
                original = self._scope.original or _fails_only_beyond(stored)
                found, tried_all = self._search(original=original), not original
                # To say that it fails only beyond the source problem, all within it must be tried.
                if not failures and _fails_only_beyond(found):
                    found = self._search(original=True) or found
            if self._scope.marks_inputs and not (found or tried_all or is_ruled_out):
                found = self._search(original=False, should_shrink=False)
            return found
        except UnavailableError as error:
            return [Result.stopped(self._runnable, Case(), error)]

    def _search(self, *, original: bool, should_shrink: bool = True) -> list[Result]:
        """Return the first generated input that does not pass, in a list, or an empty list."""
        with self._judge.progress("Making inputs", None):
            inputs = self._generated.all(original=original)
        if inputs:
            self._judge.notify(f"Trying {counted(len(inputs), 'generated input')}...")
        # A failure within the source problem's range is found first, which spares a second search.
        inputs = sorted(inputs, key=lambda each: bool(each.case.beyond))
        cases = [each.case for each in inputs]
        with self._judge.progress("Generated inputs", len(cases)) as advance:
            results = self._judge.run_cases(
                self._runnable, cases, after_a_failure, report=lambda _: advance()
            )
        self._inputs_tried = sum(not result.was_skipped for result in results)
        for generated, result in zip(inputs, results, strict=True):
            if not result.passed:
                if should_shrink and result.verdict in ANSWERED:
                    result = self._shrunk(generated, result)
                return [self._unless_the_model_fails_too(result)]
        return []

    def _shrunk(self, found: Generated, result: Result) -> Result:
        """Return the failure on the smallest input that turns up in the time allowed."""
        answered = self._generated.answered
        quick = self._runnable.unconfirmed().hurried(result.seconds)

        def fails(case: Case) -> bool:
            advance()
            if case.beyond and not found.case.beyond:
                return False
            try:
                tried = self._judge.run(quick, answered(case))
            except UnavailableError:  # The model has no answer to it.
                return False
            return tried.failed and not tried.verdict.past_a_limit

        self._judge.notify("Looking for a smaller failing input...")
        with self._judge.progress("Smaller inputs", None) as advance:
            case = shrink(self._event.rules_now(), found, fails, self._scope.shrink_seconds)
        smaller = self._judge.run(self._runnable, answered(case))
        return smaller if smaller.failed else result

    def _likely_cause(self, failure: Result, results: list[Result]) -> str:
        """Return the note that explains the failure which is shown, or nothing."""
        from wintergames.judging.causes.mistakes import likely_cause, missed_widenings

        if self._scope.is_a_selection:  # A few of the cases are no evidence of a pattern.
            results = []
        elif _fails_only_beyond(results):
            return missed_widenings(results)
        with self._judge.progress("Looking for the cause", None):
            return likely_cause(self._judge, self._generated, failure, results)


def _most_telling(results: list[Result]) -> Result | None:
    """Choose the failure to show. If every case fails, no one is special, so it is the example."""
    if results and all(result.failed for result in results):
        return results[0]
    return smallest_failure(results)


def _is_worth_a_search(stored: list[Result]) -> bool:
    """Whether a generated input could teach the learner more than the stored cases do."""
    if not all(result.verdict in ANSWERED for result in stored):
        return False
    if not (failure := _most_telling(stored)):
        return True
    case = failure.case
    is_small = not case.beyond and case.size <= SMALL_ENOUGH and "\n" not in case.text.strip()
    return not (is_small or all(result.failed for result in stored))


def _fails_only_beyond(results: Sequence[Result]) -> bool:
    """Whether something fails, and all that lies within the source problem's range passes."""
    within = (result for result in results if not result.case.beyond)
    return any(result.failed for result in results) and all(result.passed for result in within)


def warm_up(judge: Judge, runnable: Runnable, seed: int) -> None:
    """Make the generated inputs, and start a warm host for each job, ahead of the first verdict."""
    GeneratedCases(judge, runnable.event, seed).all(original=False)
    if (example := example_of(stored_cases(runnable.event))) and runnable.uses_host:
        judge.precompile([(runnable, [example])])
        judge.run_cases(runnable.unconfirmed(), [example] * judge.settings.jobs)
