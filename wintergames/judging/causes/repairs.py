"""Name the mistakes that a review suspects, once a repaired copy has shown that they matter."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from wintergames.errors import listed
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result, Verdict
from wintergames.judging.review import Suspect, review_of

MOST_TRIED = 12
MOST_NAMED = 3
NOT_ALL = "That may not be the only mistake."

Suspects = tuple[Suspect, ...]


def _repaired(source: str, suspects: Suspects) -> bytes:
    """Return the source with the suspects' repairs, leaving out any edit that overlaps another."""
    units = source.encode("utf-16-le")
    untouched = len(units)
    for edit in sorted((edit for each in suspects for edit in each.repair), reverse=True):
        start, end = 2 * edit.start, 2 * (edit.start + edit.length)
        if end <= untouched:
            units, untouched = units[:start] + edit.text.encode("utf-16-le") + units[end:], start
    return units.decode("utf-16-le").encode()


def _described(suspects: Sequence[Suspect]) -> str:
    """Describe the first few mistakes, each after the lines that it is on."""
    lines: dict[str, dict[str, None]] = defaultdict(dict)
    for suspect in sorted(suspects):
        lines[suspect.text][str(suspect.line)] = None
    said = " ".join(
        f"On {'lines' if len(numbers) > 1 else 'line'} {listed(numbers)}, {text}"
        for text, numbers in list(lines.items())[:MOST_NAMED]
    )
    return said[:1].lower() + said[1:]


def _behaviour(result: Result) -> tuple[object, ...]:
    """Return all that a run showed, to tell whether a repair has changed anything."""
    return result.verdict, result.answer, result.said


def suspected_mistakes(judge: Judge, failure: Result) -> str:
    """Describe the fewest suspects whose repair makes the failing case pass.

    If no repair is enough, describe the certain mistakes that have a part in the failure.
    """
    review = review_of(failure.runnable)
    suspects = tuple(sorted(review.suspects, key=lambda each: not each.is_certain)[:MOST_TRIED])
    certain = tuple(each for each in suspects if each.is_certain)
    if failure.verdict is Verdict.BUILD_ERROR:
        return _described([each for each in certain if f":{each.line}:" in failure.stderr])

    # A repair may leave a loop that never ends, or make one, so no copy gets the whole time limit.
    is_slow = failure.verdict.past_a_limit
    runnable = failure.runnable.fresh() if is_slow else failure.runnable.warm()
    runnable = runnable.unconfirmed().hurried(0 if is_slow else failure.seconds)
    tried: list[Result] = []

    @cache
    def run(chosen: Suspects) -> Result:
        """Judge a copy with these repairs. After one copy has passed a limit, no more are run."""
        if not chosen or any(result.verdict.past_a_limit for result in tried):
            return failure
        copy = runnable.with_source(_repaired(review.source, chosen))
        tried.append(judge.run(copy, failure.case))
        return tried[-1]

    def matters(chosen: Suspects) -> bool:
        result = run(chosen)
        if result.verdict is Verdict.NOT_RUN or (is_slow and result.verdict.past_a_limit):
            return False
        return _behaviour(result) != _behaviour(failure)

    if not (matters(certain) or matters(suspects)):
        return ""
    choices = [certain, suspects, *((each,) for each in suspects)]
    if enough := next((chosen for chosen in choices if run(chosen).passed), ()):
        for suspect in reversed(enough):
            if run(fewer := tuple(each for each in enough if each != suspect)).passed:
                enough = fewer
        return _described(enough)
    said = _described([each for each in certain if matters((each,))])
    return said and f"{said} {NOT_ALL}"
