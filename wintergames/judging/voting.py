"""Hold several programs' results on one case against each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.stored import answer_file
from wintergames.errors import listed
from wintergames.judging.compare import comparable
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Verdict
from wintergames.languages.runnable import Runnable


def too_large_for(runnable: Runnable, case: Case) -> bool:
    """Whether the case exists only for its size, and the program's language is a slow one."""
    language = runnable.program.language
    return case.large and language is not None and language.time_factor > 1


def _by_majority(results: Sequence[Result]) -> list[Result]:
    """Judge the results again by the commonest answer. Of equally common ones, the first wins."""
    event, case = results[0].event, results[0].case
    kind = kind_of(event)
    answers = [result.answer for result in results if result.passed and result.answer]
    if not kind.needs_the_answer or not answers:
        return list(results)
    votes = Counter(comparable(event, case, answer) for answer in answers)
    commonest = max(answers, key=lambda answer: votes[comparable(event, case, answer)])
    case = replace(case, expected=commonest)
    return [
        r.assessed(kind.assess(r.runnable, case, r.answer)) if r.passed and r.answer else r
        for r in results
    ]


def run_together(judge: Judge, runnables: Sequence[Runnable], case: Case) -> list[Result]:
    """Run programs on one case that has no stored answer, and let them vote on it."""
    results = _by_majority([judge.run(runnable, case) for runnable in runnables])
    needs_confirming = runnables[0].confirms_failures and any(r.failed for r in results)
    if needs_confirming and kind_of(runnables[0].event).needs_the_answer:
        again = (
            r if r.verdict.past_a_limit else judge.run(r.runnable.fresh(), case) for r in results
        )
        return _by_majority(list(again))
    return results


def _languages(results: Iterable[Result]) -> str:
    return listed(result.program.language_title for result in results)


def _against_the_case(failures: Sequence[Result]) -> str:
    event, case = failures[0].event, failures[0].case
    stored, number = event.home / f"{case.name}.in", len(failures)
    if not stored.exists():
        return f"None of {_languages(failures)} passes: suspect the input."
    suspects = f"{places.shown(answer_file(event, case.name))} or {stored.name}"
    answers = {result.answer and comparable(event, case, result.answer) for result in failures}
    if len(answers) == 1 and all(result.verdict is Verdict.WRONG_ANSWER for result in failures):
        return f"All {number} languages agree against the fixture: suspect {suspects}."
    return f"None of the {number} languages passes: suspect the fixture, {suspects}."


def culprit(results: Sequence[Result]) -> str:
    """Say who is to blame for the failures among one case's results. Only equal answers agree."""
    passing = [result for result in results if result.passed]
    failing = [r for r in results if r.failed and r.verdict is not Verdict.BUILD_ERROR]
    if len(passing) + len(failing) < 2 or not failing:
        return ""
    if not passing:
        return _against_the_case(failing)
    if len(failing) == 1 and len(passing) > 1:
        source = places.shown(failing[0].program.source)
        return (
            f"{_languages(failing)} is the odd one out: {_languages(passing)} agree. See {source}."
        )
    camps: dict[object, list[Result]] = defaultdict(list)
    for result in failing:
        answer = result.answer if result.verdict is Verdict.WRONG_ANSWER else None
        side = comparable(result.event, result.case, answer) if answer else result.program
        camps[side].append(result)
    sides = " against ".join(map(_languages, [*camps.values(), passing]))
    return f"The languages are split: {sides}."
