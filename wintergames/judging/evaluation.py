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
from wintergames.judging.kinds import kind_of
from wintergames.judging.models import models_fault
from wintergames.judging.results import Grade, Result, Verdict, smallest_failure
from wintergames.languages.program import Program
from wintergames.languages.runnable import Runnable

SMALL_ENOUGH = 12
"""A failing line of this few characters is not worth shrinking."""
ANSWERED = (Verdict.PASS, Verdict.WRONG_ANSWER, Verdict.CRASH)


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
    marks_inputs: bool = False
    """Whether the generated inputs earn points, and so must be tried after any failure too."""
    shrink_seconds: float = 15

    @property
    def is_a_selection(self) -> bool:
        return bool(self.cases or self.replay)


class Evaluation:
    """The verdict comes from a fixed list of inputs. Only shrinking is cut short by time."""

    def __init__(self, judge: Judge, event: Event, program: Program, scope: Scope) -> None:
        self._judge, self._event, self._scope = judge, event, scope
        self._runnable = judge.build(event, program)
        self._generated = GeneratedCases(judge, event, scope.seed)
        self._inputs_tried = 0
        self._has_told_of_a_failure = False

    def run(self) -> Grade:
        cases, judge = self._cases(), self._judge
        judge.precompile([(self._runnable, cases)])
        judge.notify(f"Running {counted(len(cases), 'stored case')}...")
        # The secret cases run apart, so that nothing that is shown can depend on them.
        results = self._run_stored([case for case in cases if not case.secret], earlier=[])
        secret = self._run_stored([case for case in cases if case.secret], earlier=results)
        if not self._scope.is_a_selection:
            results += self._generated_failure(results)

        if failure := _most_telling(results):
            explained = replace(failure, note=self._likely_cause(failure, results))
            results = [explained if result is failure else result for result in results]
            failure = explained
        grade = Grade(results + secret, self._inputs_tried, failure)
        if grade.solved:
            return replace(grade, remarks=kind_of(self._event).review(self._runnable))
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

    def _run_stored(self, cases: list[Case], earlier: list[Result]) -> list[Result]:
        results = self._judge.run_cases(
            self._runnable,
            cases,
            self._scope.skip,
            earlier=earlier,
            fresh_first=not earlier,
            report=self._tell_of_first_failure,
        )
        return list(self._judge.workers.map(self._unless_the_model_fails_too, results))

    def _tell_of_first_failure(self, result: Result) -> None:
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
        inputs = self._generated.all(original=original)
        if inputs:
            self._judge.notify(f"Trying {counted(len(inputs), 'generated input')}...")
        cases = [each.case for each in inputs]
        results = self._judge.run_cases(self._runnable, cases, after_a_failure)
        self._inputs_tried = sum(not result.was_skipped for result in results)
        for generated, result in zip(inputs, results, strict=True):
            if not result.passed:
                if should_shrink and result.verdict in ANSWERED:
                    result = self._shrunk(generated, result)
                return [self._unless_the_model_fails_too(result)]
        return []

    def _shrunk(self, found: Generated, result: Result) -> Result:
        """Return the failure on the smallest input that turns up in the time allowed."""
        answered, quick = self._generated.answered, self._runnable.unconfirmed()

        def fails(case: Case) -> bool:
            in_range = bool(found.case.beyond or not case.beyond)
            try:
                return in_range and self._judge.run(quick, answered(case)).failed
            except UnavailableError:  # The model has no answer to it.
                return False

        self._judge.notify("Looking for a smaller failing input...")
        case = shrink(self._event.rules_now(), found, fails, self._scope.shrink_seconds)
        smaller = self._judge.run(self._runnable, answered(case))
        return smaller if smaller.failed else result

    def _likely_cause(self, failure: Result, results: list[Result]) -> str:
        from wintergames.judging.causes.mistakes import likely_cause, missed_widenings

        if self._scope.is_a_selection:  # A few of the cases are no evidence.
            return ""
        if _fails_only_beyond(results):
            return missed_widenings(results)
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
