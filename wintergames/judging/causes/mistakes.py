"""Match a failure with a known-wrong program, or with a way in which the event is wider."""

from collections.abc import Sequence
from contextlib import closing, suppress

from wintergames.catalog.case import Case
from wintergames.errors import RulesError, UnavailableError
from wintergames.judging.causes.slips import common_slip, python_2
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.toolchain.program import Program, mistake_of, wrong_programs

INPUTS_COMPARED = 100
"""Generated inputs on which a known-wrong program must behave alike too."""


def missed_widenings(results: Sequence[Result]) -> str:
    """For a program that fails only beyond the source problem."""
    marks = [result.case.beyond for result in results if result.failed]
    alone = [each[0] for each in marks if len(each) == 1]
    # Of several widenings in one case, any may be the one that it missed.
    unexplained = [" or ".join(each) for each in marks if not set(each) & set(alone)]
    missed = "; ".join(dict.fromkeys(alone + unexplained))
    return (
        f"It passes everything within the source problem's range. It fails only where the kit "
        f"goes further: {missed}. `--original` judges without those cases, and scores nothing."
    )


def _behaves_alike(judge: Judge, suspect: Program, results: Sequence[Result]) -> bool:
    kind = kind_of(results[0].event)

    def alike(result: Result) -> bool:
        imitation = judge.run(Trial(result.event, result.case, suspect), confirm=False)
        return kind.symptom(imitation) == kind.symptom(result)

    failures_first = sorted(results, key=lambda result: result.passed)
    if not alike(failures_first[0]):
        return False
    with closing(judge.map(alike, failures_first[1:])) as agreements:
        return all(agreements)


def _known_mistake(
    judge: Judge, inputs: GeneratedCases, failure: Result, results: Sequence[Result]
) -> str:
    """The mistake of the one known-wrong program that does exactly what this one does."""
    event, program = failure.event, failure.program
    if failure.verdict is not Verdict.WRONG_ANSWER or kind_of(event).symptom(failure) is None:
        return ""
    at_hand = ("python", program.language_id)  # These need no download.
    known = [each for each in wrong_programs(event, judge.languages) if each.language_id in at_hand]
    suspects = [each for each in known if mistake_of(each) and _behaves_alike(judge, each, results)]
    if not suspects:
        return ""

    def run(case: Case) -> Result:
        return judge.run(Trial(event, case, program), confirm=False)

    with suppress(UnavailableError):
        cases = [generated.case for generated in inputs.all(original=False)[:INPUTS_COMPARED]]
        if more := list(judge.map(run, cases)):
            suspects = [each for each in suspects if _behaves_alike(judge, each, more)]
    mistakes = set(map(mistake_of, suspects))
    return mistakes.pop() if len(mistakes) == 1 else ""


def likely_cause(
    judge: Judge, inputs: GeneratedCases, failure: Result, results: Sequence[Result]
) -> str:
    if cause := python_2(failure):
        return f"Likely cause: {cause}"
    if any(r.verdict is Verdict.NOT_RUN or r.verdict.past_a_limit for r in results):
        return ""
    with suppress(RulesError):
        known = _known_mistake(judge, inputs, failure, results) if results[1:] else ""
        cause = known or common_slip(results)
    return cause and f"Likely cause: {cause}"
