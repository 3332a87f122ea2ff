"""`judge`: a learner's program on the stored cases, and then on generated inputs."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from wintergames.catalog.case import EXAMPLE, Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import cases_named, example_of, stored_cases
from wintergames.errors import InputError, UnavailableError, counted
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.inputs.generating import Generated, shrink
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Grade, Result, Trial, Verdict, smallest_failure
from wintergames.toolchain.program import Program

SMALL_ENOUGH = 12
"""A failing line of this few characters is not worth shrinking."""
ANSWERED = (Verdict.PASS, Verdict.WRONG_ANSWER, Verdict.CRASH)


@dataclass(frozen=True)
class Scope:
    """What a program is judged on."""

    seed: int = 0
    cases: Sequence[str] = ()
    """Only the stored cases of these names, and no generated input."""
    original: bool = False
    """Only what lies within the source problem's range."""
    every_case: bool = False
    """Whether to run on after a case has hit a limit, so that the passes can be counted."""
    shrink_seconds: float = 15


class Evaluation:
    """The verdict comes from a fixed list of inputs. Only shrinking is cut short by time."""

    def __init__(self, judge: Judge, event: Event, program: Program, scope: Scope) -> None:
        self._judge, self._event, self._scope = judge, event, scope
        self._program = replace(program, as_on_unix=bool(program.as_on_unix))
        self._kind = kind_of(event)
        self._generated = GeneratedCases(judge, event, scope.seed)
        self._tried = 0

    def run(self) -> Grade:
        cases = self._stored_cases()
        with self._judge.prepared(map(self._trial, cases)):
            grade = self._grade(cases)
            if grade.solved:
                return replace(grade, remarks=self._judge.review(self._event, self._program))
        return self._as_on_unix(grade) or grade

    def _as_on_unix(self, grade: Grade) -> Grade | None:
        """The grade of a program that passes only without the habits of Windows."""
        failed = next((r for r in grade.results if r.failed and r.verdict in ANSWERED), None)
        if not failed or self._event.function or self._program.as_on_unix:
            return None
        program, note = replace(self._program, as_on_unix=True), self._program.differs_on_unix
        if not (note and self._judge.run(replace(failed.trial, program=program)).passed):
            return None
        again = Evaluation(self._judge, self._event, program, self._scope).run()
        results = [replace(result, note=result.note or note) for result in again.results]
        return replace(again, results=results) if again.solved else None

    def _grade(self, cases: list[Case]) -> Grade:
        self._judge.notify(f"Running {counted(len(cases), 'stored case')}...")
        # The secret cases run apart, so that nothing that is shown can depend on them.
        results = self._run_stored([case for case in cases if not case.secret])
        failure = self._most_telling(results)
        hopeless = next(filter(self._is_hopeless, results), None)
        secret = self._run_stored([case for case in cases if case.secret], hopeless)
        if not self._scope.cases and all(result.verdict in ANSWERED for result in results):
            results += self._search(results, failure)
            failure = self._most_telling(results)
        if failure:
            explained = replace(failure, note=self._explain(failure, results))
            results = [explained if result is failure else result for result in results]
            failure = explained
        return Grade(results + secret, self._tried, failure)

    def _trial(self, case: Case) -> Trial:
        return Trial(self._event, case, self._program)

    def _run(self, case: Case, *, fresh: bool = False) -> Result:
        """An answer is not wrong where the event refuses its own model's. CI vouches for ours."""
        result = self._judge.run(self._trial(case), fresh=fresh)
        if result.verdict is Verdict.WRONG_ANSWER and not self._event.built_in:
            models = self._generated.models_result(case)
            is_another = (
                models and models.program.source.resolve() != self._program.source.resolve()
            )
            if models and is_another and models.verdict is Verdict.WRONG_ANSWER:
                return result.trial.result(Verdict.NOT_RUN, self._generated.fault(models))
        return result

    def _stored_cases(self) -> list[Case]:
        cases, names = stored_cases(self._event), self._scope.cases
        if names:
            cases = cases_named([case for case in cases if not case.secret], names)
        cases = [case for case in cases if not (self._scope.original and case.beyond)]
        if not cases:
            raise InputError(
                "--original leaves no case to judge: all are beyond the source problem."
            )
        return sorted(cases, key=lambda c: (bool(c.beyond), not c.name.startswith(EXAMPLE), c.size))

    def _is_hopeless(self, result: Result) -> bool:
        """Whether the remaining cases would only fail in the same way, and slowly."""
        if result.verdict is Verdict.BUILD_ERROR or result.is_the_events_fault:
            return True
        slow = result.verdict.past_a_limit or (result.failed and self._kind.is_interactive)
        return slow and not self._scope.every_case

    def _run_stored(self, cases: list[Case], hopeless: Result | None = None) -> list[Result]:
        """The first runs in a real process, which shows what a warm host might hide."""

        def run(case: Case) -> Result:
            return self._run(case, fresh=case is cases[0])

        results = []
        with closing(self._judge.map(run, [] if hopeless else cases)) as finished:
            for result in finished:
                results.append(result)
                if self._is_hopeless(result):
                    hopeless = result
                    break
                if result is next((r for r in results if r.failed and not r.case.secret), None):
                    failure = f"{result.verdict.words} on case {result.case.name}"
                    self._judge.notify(f"First failure: {failure}. Running on...")
        is_broken = hopeless and hopeless.is_the_events_fault
        reason = (
            hopeless.reason if hopeless and is_broken else "Skipped, since an earlier case failed."
        )
        skipped = [self._trial(c).result(Verdict.NOT_RUN, reason) for c in cases[len(results) :]]
        return results + skipped

    def _most_telling(self, results: list[Result]) -> Result | None:
        """When every case fails, the fault is not in any one of them: show the example."""
        if results and all(result.failed for result in results):
            return results[0]
        return smallest_failure(results)

    def _search(self, stored: list[Result], failure: Result | None) -> list[Result]:
        """The result on a generated input that fails, or that could not be run, if there is one."""
        fails_all = failure and all(result.failed for result in stored)
        if fails_all or (failure and _is_small_enough(failure.case)):
            return []
        try:
            original = self._scope.original or _only_beyond(stored)
            found = self._search_in(original=original)
            if failure or not _only_beyond(found):
                return found
            # To say that it fails only beyond the source problem, all within it must be tried.
            return self._search_in(original=True) or found
        except UnavailableError as error:
            return [self._trial(Case()).result(Verdict.NOT_RUN, str(error))]

    def _search_in(self, *, original: bool) -> list[Result]:
        inputs = self._generated.all(original=original)
        if inputs:
            self._judge.notify(f"Trying {counted(len(inputs), 'generated input')}...")
        with closing(self._judge.map(self._run, [each.case for each in inputs])) as results:
            passes = 0
            while (result := next(results, None)) and result.passed:
                passes += 1
        self._tried = min(passes + 1, len(inputs))
        if result is None:
            return []
        if result.verdict not in ANSWERED:
            return [result]
        return [self._shrunk(inputs[passes], result)]

    def _shrunk(self, found: Generated, result: Result) -> Result:
        answered = self._generated.answered

        def fails(case: Case) -> bool:
            in_range = bool(found.case.beyond or not case.beyond)
            try:
                return (
                    in_range and self._judge.run(self._trial(answered(case)), confirm=False).failed
                )
            except UnavailableError:  # The model has no answer to it.
                return False

        self._judge.notify("Looking for a smaller failing input...")
        case = shrink(self._event.rules_now(), found, fails, self._scope.shrink_seconds)
        smaller = self._run(answered(case))
        return smaller if smaller.failed else result

    def _explain(self, failure: Result, results: list[Result]) -> str:
        from wintergames.judging.causes.mistakes import likely_cause, missed_widenings

        if self._scope.cases:  # Some of the cases are no evidence.
            return ""
        if _only_beyond(results):
            return missed_widenings(results)
        return likely_cause(self._judge, self._generated, failure, results)


def _is_small_enough(case: Case) -> bool:
    return not case.beyond and case.size <= SMALL_ENOUGH and "\n" not in case.text.strip()


def _only_beyond(results: Sequence[Result]) -> bool:
    """Whether something fails, and all that lies within the source problem's range passes."""
    within = (result for result in results if not result.case.beyond)
    return any(result.failed for result in results) and all(result.passed for result in within)


def warm_up(judge: Judge, event: Event, program: Program, seed: int) -> None:
    """Make the generated inputs, and start the runtime, ahead of the first verdict."""
    GeneratedCases(judge, event, seed).all(original=False)
    example = example_of(stored_cases(event))
    if example and kind_of(event).fits_a_host:
        trials = [Trial(event, example, program)] * judge.settings.jobs
        with judge.prepared(trials):
            list(judge.map(lambda trial: judge.run(trial, confirm=False), trials))
