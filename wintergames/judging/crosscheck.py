"""Hold the languages' results for one case against each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wintergames import places
from wintergames.catalog.stored import answer_file
from wintergames.errors import listed
from wintergames.judging.compare import comparable
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, Verdict


def _languages(results: Iterable[Result]) -> str:
    return listed(result.program.language_title for result in results)


def _by_majority(results: Sequence[Result]) -> list[Result]:
    """With no stored answer, the commonest is taken for right; of equals, the first program's."""
    event, case = results[0].event, results[0].case
    kind = kind_of(event)
    answers = [result.answer for result in results if result.passed and result.answer]
    if not kind.has_one_answer or not answers:
        return list(results)
    votes = Counter(comparable(event, case, answer) for answer in answers)
    commonest = max(answers, key=lambda answer: votes[comparable(event, case, answer)])
    case = replace(case, expected=commonest)

    def again(result: Result) -> Result:
        if not (result.passed and result.answer):
            return result
        return result.assessed(kind.assess(Trial(event, case, result.program), result.answer))

    return list(map(again, results))


def run_together(judge: Judge, trials: Sequence[Trial], *, confirm: bool = True) -> list[Result]:
    """Run programs on one case that has no stored answer, and hold them against each other."""
    results = _by_majority([judge.run(trial, confirm=confirm) for trial in trials])
    if confirm and kind_of(trials[0].event).has_one_answer and any(r.failed for r in results):
        pairs = zip(trials, results, strict=True)
        return _by_majority(
            [r if r.verdict.past_a_limit else judge.run(t, fresh=True) for t, r in pairs]
        )
    return results


def _against_the_case(ran: Sequence[Result]) -> str:
    event, case = ran[0].event, ran[0].case
    stored = event.home / f"{case.name}.in"
    if not stored.exists():
        return f"None of {_languages(ran)} passes: suspect the input."
    suspects = f"{places.shown(answer_file(event, case.name))} or {stored.name}"
    answers = {result.answer and comparable(event, case, result.answer) for result in ran}
    if len(answers) == 1 and all(result.verdict is Verdict.WRONG_ANSWER for result in ran):
        return f"All {len(ran)} languages agree against the fixture: suspect {suspects}."
    return f"None of the {len(ran)} languages passes: suspect the fixture, {suspects}."


def culprit(results: Sequence[Result]) -> str:
    """Who is to blame for the failures among one case's results."""
    passing = [result for result in results if result.passed]
    failing = [result for result in results if result.failed]
    if len(passing) + len(failing) < 2 or not failing:
        return ""
    if not passing:
        return _against_the_case(failing)
    if len(failing) == 1 and len(passing) > 1:
        source = places.shown(failing[0].program.source)
        return (
            f"{_languages(failing)} is the odd one out: {_languages(passing)} agree. See {source}."
        )
    return f"The languages are split: {_languages(failing)} against {_languages(passing)}."
