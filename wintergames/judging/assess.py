"""Turn what a program did into a verdict."""

import signal
from dataclasses import replace

from wintergames.catalog.case import Answer
from wintergames.judging.compare import first_difference, lines_of
from wintergames.judging.results import Difference, Result, Verdict
from wintergames.judging.rules import RuleError
from wintergames.running.outcome import Limit, Limits, Outcome


def ending(status: int) -> str:
    if status >= 0:
        return f"exit code {status}"
    return f"signal {-status} ({signal.strsignal(-status)})"


def past_limit(trial: Result, limit: Limit, limits: Limits) -> Result:
    verdict = {
        Limit.TIME: Verdict.TIMEOUT,
        Limit.WAITING: Verdict.TIMEOUT,
        Limit.OUTPUT: Verdict.OUTPUT_LIMIT,
        Limit.DISK: Verdict.OUTPUT_LIMIT,
        Limit.MEMORY: Verdict.MEMORY_LIMIT,
        Limit.PROCESSES: Verdict.MEMORY_LIMIT,
    }[limit]
    return replace(trial, verdict=verdict, reason=limits.describe(limit))


def crashed(trial: Result, status: int) -> Result:
    return replace(trial, verdict=Verdict.CRASH, reason=f"It ended with {ending(status)}.")


def broke(trial: Result, error: RuleError) -> Result:
    return replace(trial, verdict=Verdict.WRONG_ANSWER, reason=error.reason, rule=error.rule)


def assess_answer(trial: Result, answer: Answer) -> Result:
    """With nothing to hold an answer against, it passes, until other programs contradict it."""
    event, case = trial.event, trial.case
    trial = replace(trial, answer=answer, verdict=Verdict.PASS, reason="", difference=None)
    difference = None
    if event.rules.check:
        try:
            event.rules.check(case, lines_of(answer.text))
        except RuleError as error:
            return broke(trial, error)
        except (ValueError, LookupError):  # Checkers trust their input, which a person may edit.
            return broke(trial, RuleError("bad case", "The input does not follow the statement."))
    elif case.expected:
        difference = first_difference(event, case, case.expected, answer)
    elif not answer.text.startswith(start := case.expected_start):
        difference = Difference("the start", start, answer.text[: len(start)])
    if not difference:
        return trial
    reason = f"The first difference is at {difference.place}."
    return replace(trial, verdict=Verdict.WRONG_ANSWER, reason=reason, difference=difference)


def assess(trial: Result, outcome: Outcome, limits: Limits) -> Result:
    trial = replace(trial, seconds=outcome.seconds, stderr=outcome.stderr, status=outcome.status)
    if outcome.exceeded:
        return past_limit(trial, outcome.exceeded, limits)
    if outcome.status:
        return crashed(trial, outcome.status)
    answer = Answer(outcome.stdout.decode(errors="surrogateescape"), outcome.written)
    result = assess_answer(trial, answer)
    try:
        outcome.stdout.decode()
    except UnicodeDecodeError as error:
        line = outcome.stdout.count(b"\n", 0, error.start) + 1
        return broke(result, RuleError("encoding", f"Line {line} of the output is not UTF-8."))
    return result
