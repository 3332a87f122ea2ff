"""Choose the likely cause of a failure, and match it with the event's known-wrong programs."""

from collections.abc import Sequence
from contextlib import closing, suppress

from wintergames.catalog.case import Case
from wintergames.errors import RulesError, UnavailableError
from wintergames.judging.causes.common import common_mistake, python_2
from wintergames.judging.causes.repairs import suspected_mistakes
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Verdict
from wintergames.languages.program import mistake_of, wrong_programs
from wintergames.languages.runnable import Runnable

INPUTS_COMPARED = 100
"""Generated inputs on which a known-wrong program must behave alike too."""


def missed_widenings(results: Sequence[Result]) -> str:
    """Say which widenings are missed by a program that fails only beyond the source problem."""
    marks = [result.case.beyond for result in results if result.failed]
    alone = [each[0] for each in marks if len(each) == 1]
    # Of several widenings in one case, any may be the one that it missed.
    unexplained = [" or ".join(each) for each in marks if not set(each) & set(alone)]
    missed = "; ".join(dict.fromkeys(alone + unexplained))
    return (
        f"It passes everything within the source problem's range. It fails only where the kit "
        f"goes further: {missed}. `--original` judges without those cases, and scores nothing."
    )


def _behaves_alike(judge: Judge, suspect: Runnable, results: Sequence[Result]) -> bool:
    """Whether a known-wrong program does the same as in each of these results."""
    symptom = kind_of(suspect.event).comparison.symptom

    def alike(result: Result) -> bool:
        return symptom(judge.run(suspect, result.case)) == symptom(result)

    failures_first = sorted(results, key=lambda result: result.passed)
    if not alike(failures_first[0]):
        return False
    with closing(judge.workers.map(alike, failures_first[1:])) as agreements:
        return all(agreements)


def _after_a_limit(failures: Sequence[Result], case: Case) -> bool:
    """Skip the remaining cases once one has passed a limit, since each might take as long."""
    return any(result.verdict.past_a_limit for result in failures)


def _known_mistake(
    judge: Judge, inputs: GeneratedCases, failure: Result, results: Sequence[Result]
) -> str:
    """Return the mistake of the one known-wrong program that does exactly what this one does."""
    event, symptom = failure.event, kind_of(failure.event).comparison.symptom(failure)
    if failure.verdict is not Verdict.WRONG_ANSWER or symptom is None:
        return ""
    at_hand = ("python", failure.program.language_id)  # These need no download.
    known = [each for each in wrong_programs(event, judge.languages) if each.language_id in at_hand]
    suspects = [judge.build(event, each).unconfirmed() for each in known if mistake_of(each)]
    suspects = [each for each in suspects if _behaves_alike(judge, each, results)]
    if not suspects:
        return ""
    with suppress(UnavailableError):
        cases = [generated.case for generated in inputs.all(original=False)[:INPUTS_COMPARED]]
        quick = failure.runnable.warm().unconfirmed().hurried(max(r.seconds for r in results))
        if more := judge.run_cases(quick, cases, _after_a_limit):
            suspects = [each for each in suspects if _behaves_alike(judge, each, more)]
    mistakes = {mistake_of(each.program) for each in suspects}
    return mistakes.pop() if len(mistakes) == 1 else ""


def likely_cause(
    judge: Judge, inputs: GeneratedCases, failure: Result, results: Sequence[Result]
) -> str:
    """Return a note on why the program fails, or nothing. Patterns are sought in `results`."""
    if cause := python_2(failure) or suspected_mistakes(judge, failure):
        return f"Likely cause: {cause}"
    if not results or any(r.verdict is Verdict.NOT_RUN or r.verdict.past_a_limit for r in results):
        return ""
    with suppress(RulesError):
        known = _known_mistake(judge, inputs, failure, results) if results[1:] else ""
        cause = known or common_mistake(results)
    return cause and f"Likely cause: {cause}"
