"""`judge`: a learner's program on the stored cases, and then on generated ones."""

import threading
from collections.abc import Callable
from dataclasses import replace

from wintergames.catalog.event import Event
from wintergames.catalog.fixtures import stored_cases
from wintergames.judging.diagnosis import likely_cause
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade, Result, Verdict, smallest_failure
from wintergames.judging.search import Budget, Search
from wintergames.languages.language import find_language
from wintergames.toolchain.program import Program, solution

BUDGET = Budget(inputs=200, seconds=4, shrink_seconds=15)
BUDGET_AFTER_A_FAILURE = Budget(inputs=60, seconds=2, shrink_seconds=8)
SMALL_ENOUGH = 12
"""A failing input of this few characters is not worth shrinking."""


def _on_stored_cases(judge: Judge, trials: list[Result]) -> list[Result]:
    hopeless = threading.Event()

    def run(trial: Result) -> Result:
        if hopeless.is_set():
            return replace(trial, reason="Skipped, since an earlier case failed.")
        result = judge.run(trial, fresh=True)
        # A dialogue's later cases only play more games of the same.
        more_of_the_same = result.failed and trial.event.rules.referee
        if more_of_the_same or result.verdict.past_a_limit or result.verdict is Verdict.BUILD_ERROR:
            hopeless.set()
        return result

    return list(judge.pool.map(run, trials))


def _worth_searching(event: Event, results: list[Result]) -> bool:
    answered = all(
        r.verdict in (Verdict.PASS, Verdict.WRONG_ANSWER, Verdict.CRASH) for r in results
    )
    failure = smallest_failure(results)
    varies = event.input == "text" or bool(event.folder.needs)
    return answered and varies and not (failure and failure.case.size <= SMALL_ENOUGH)


def grade(
    judge: Judge, event: Event, program: Program, seed: int, say: Callable[[str], None]
) -> Grade:
    cases = sorted(stored_cases(event), key=lambda case: case.size)
    trials = [Result(event, case, program) for case in cases]
    judge.prepare(trials, hosts=False)
    say(f"Running {len(trials)} stored cases...")
    results, generated = _on_stored_cases(judge, trials), 0

    if _worth_searching(event, results):
        failed = any(result.failed for result in results)
        say("Looking for a smaller failing input..." if failed else "Trying generated inputs...")
        model = [solution(event.id, find_language("python"))] if event.rules.one_answer else []
        judge.prepare(Result(event, cases[0], each) for each in [*model, program])
        search = Search(
            judge, event, [*model, program], BUDGET_AFTER_A_FAILURE if failed else BUDGET
        )
        search.run(seed)
        generated = search.tried
        results += [result for result in search.failure[-1:] if result.failed]

    if shown := smallest_failure(results):
        cause = likely_cause(judge, shown, results)
        results = [replace(r, note=cause) if r is shown else r for r in results]
    return Grade(results, generated)
