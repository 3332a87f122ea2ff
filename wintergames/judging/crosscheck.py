"""Hold the languages' results for one case against each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wintergames import places
from wintergames.judging.assess import assess_answer
from wintergames.judging.compare import essence
from wintergames.judging.results import Result, Verdict


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _languages(results: Iterable[Result]) -> str:
    return listed(result.program.language_title for result in results)


def settle(results: Sequence[Result]) -> list[Result]:
    """With no stored answer, the commonest is taken for right; of equals, the first program's."""
    event = results[0].event
    answers = [result.answer for result in results if result.passed and result.answer]
    votes = Counter(essence(event, answer) for answer in answers)
    if not event.rules.one_answer or len(votes) < 2:
        return list(results)
    commonest = max(answers, key=lambda answer: votes[essence(event, answer)])
    case = replace(results[0].case, expected=commonest)
    return [
        assess_answer(replace(r, case=case), r.answer) if r.passed and r.answer else r
        for r in results
    ]


def _against_the_case(ran: Sequence[Result]) -> str:
    event, case = ran[0].event, ran[0].case
    answers = {essence(event, result.answer) if result.answer else None for result in ran}
    stored = event.home / f"{case.name}.in"
    if not stored.exists():
        return f"None of {_languages(ran)} passes: suspect the input."
    suspects = f"{places.shown(stored.with_suffix('.out'))} or {stored.name}"
    if len(answers) == 1 and None not in answers:
        return f"All {len(ran)} languages agree against the fixture: suspect {suspects}."
    return f"None of the {len(ran)} languages passes: suspect the fixture, {suspects}."


def culprit(results: Sequence[Result]) -> str:
    """Who is to blame for the failures among one case's results."""
    ran = [result for result in results if result.verdict is not Verdict.NOT_RUN]
    passing = [result for result in ran if result.passed]
    failing = [result for result in ran if result.failed]
    if len(ran) < 2 or not failing:
        return ""
    if not passing:
        return _against_the_case(ran)
    if len(failing) == 1 and len(passing) > 1:
        source = places.shown(failing[0].program.source)
        return (
            f"{_languages(failing)} is the odd one out: {_languages(passing)} agree. See {source}."
        )
    return f"The languages are split: {_languages(failing)} against {_languages(passing)}."
