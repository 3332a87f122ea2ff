"""The verdicts that follow from how a program ended, whatever it printed."""

import signal

from wintergames.judging.results import Result, Trial, Verdict
from wintergames.running.outcome import Limit, Limits

VERDICTS = {
    Limit.TIME: Verdict.TIMEOUT,
    Limit.WAITING: Verdict.TIMEOUT,
    Limit.OUTPUT: Verdict.OUTPUT_LIMIT,
    Limit.DISK: Verdict.OUTPUT_LIMIT,
    Limit.PROCESSES: Verdict.MEMORY_LIMIT,
    Limit.MEMORY: Verdict.MEMORY_LIMIT,
}


def described(status: int) -> str:
    if status >= 0:
        return f"exit code {status}"
    return f"signal {-status} ({signal.strsignal(-status)})"


def past_limit(trial: Trial, limit: Limit, limits: Limits) -> Result:
    return trial.result(VERDICTS[limit], limits.describe(limit))


def crashed(trial: Trial, status: int, stderr: str) -> Result:
    """A program that lacks something of its runtime's is not wrong."""
    language = trial.program.language
    if language and (lack := language.cannot_run(status, stderr)):
        return trial.result(Verdict.NOT_RUN, lack)
    return trial.result(Verdict.CRASH, f"It ended with {described(status)}.")
