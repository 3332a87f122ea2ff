"""The verdict on how a run ended, and whether the program or something else is to blame."""

import re
import signal
from dataclasses import replace

from wintergames.catalog.case import Case
from wintergames.catalog.network import first_fault
from wintergames.errors import BuildError
from wintergames.execution.spec import Limit, Limits
from wintergames.judging.results import EXIT_CODE, Result, Verdict
from wintergames.languages.program import blank_source
from wintergames.languages.runnable import Runnable

PAST_A_LIMIT = {
    **dict.fromkeys([Limit.TIME, Limit.WAITING], Verdict.TIMEOUT),
    **dict.fromkeys([Limit.OUTPUT, Limit.DISK], Verdict.OUTPUT_LIMIT),
    **dict.fromkeys([Limit.MEMORY, Limit.PROCESSES], Verdict.MEMORY_LIMIT),
}


def _ended_with(status: int, wanted: int) -> str:
    if status > 2**31:  # Windows's codes for crashes are known in this form.
        how = f"exit code 0x{status:X}"
    elif status < 0:
        how = f"signal {-status} ({signal.strsignal(-status)})"
    else:
        how = f"exit code {status}"
    return f"It ended with {how}" + (f", and not {wanted}." if wanted else ".")


def past_limit(runnable: Runnable, case: Case, limit: Limit) -> Result:
    return Result(runnable, case, PAST_A_LIMIT[limit], runnable.limits.describe(limit))


def crashed(runnable: Runnable, case: Case, status: int, stderr: str) -> Result:
    """Return the verdict on a program that ended with this status, which is not 0."""
    language = runnable.program.language
    if language and (lack := language.cannot_run(status, stderr)):
        return Result(runnable, case, Verdict.NOT_RUN, lack)
    if language and language.ran_out_of_memory(stderr):
        return past_limit(runnable, case, Limit.MEMORY)
    return Result(runnable, case, Verdict.CRASH, _ended_with(status, case.exit_code))


def ending(
    runnable: Runnable, case: Case, *, keep_files: bool = False, keep_output: bool = False
) -> Result:
    """Run the program. The result passes if it stays within its limits and exits as it should."""
    try:
        outcome = runnable.run(case, keep_files=keep_files)
    except BuildError as error:
        return Result.stopped(runnable, case, error)
    result = Result(runnable, case, Verdict.PASS)
    if outcome.exceeded:
        result = past_limit(runnable, case, outcome.exceeded)
    elif runnable.event.network and (fault := first_fault(outcome.stderr)):
        result = Result(runnable, case, Verdict.CRASH, fault)
    elif outcome.status:
        crash = crashed(runnable, case, outcome.status, outcome.stderr)
        if crash.verdict is not Verdict.CRASH or outcome.status != case.exit_code:
            result = crash
    elif case.exit_code:
        reason = _ended_with(0, case.exit_code)
        result = Result(runnable, case, Verdict.WRONG_ANSWER, reason, rule=EXIT_CODE)
    return replace(
        result,
        answer=None if outcome.exceeded and not keep_output else outcome.answer,
        seconds=outcome.seconds,
        status=outcome.status,
        stderr=outcome.stderr,
        warm=outcome.warm,
    )


def diagnosed(result: Result) -> Result:
    """Look behind a bad ending: the script may not parse, or its runtime may be broken."""
    if result.warm:  # A fresh process will repeat it if it matters.
        return result
    return _detect_broken_runtime(_detect_syntax_error(result))


def _detect_syntax_error(result: Result) -> Result:
    """Report a build error for a script that ended with an error because it does not parse."""
    may_not_parse = result.verdict is Verdict.CRASH or (result.passed and result.status)
    if may_not_parse and (complaint := result.runnable.syntax_error()):
        return Result.stopped(result.runnable, result.case, BuildError(complaint))
    return result


def _without_paths(result: Result) -> tuple[object, ...]:
    return result.verdict, result.status, re.sub(r"\S*[/\\]\S*|\s+", "", result.said)


def _detect_broken_runtime(result: Result) -> Result:
    """Leave a crash unjudged if a program that does nothing fails with the same error."""
    runnable, program = result.runnable, result.program
    names_a_line = re.search(rf"{re.escape(program.source.name)}\W+(line )?\d", result.said)
    if result.verdict not in (Verdict.CRASH, Verdict.BUILD_ERROR) or names_a_line:
        return result
    if (source := blank_source(program)) is None:
        return result

    def run_blank() -> Result:
        blank = runnable.with_source(source).fresh()
        blank = replace(blank, program=replace(blank.program, companions=()))
        return _detect_syntax_error(
            ending(replace(blank, limits=Limits(), through_driver=False), Case())
        )

    key = "blank", program.language, source, runnable.is_sandboxed
    if _without_paths(result) != _without_paths(runnable.toolchain.memo.get(key, run_blank)):
        return result
    where = " in the sandbox" if runnable.is_sandboxed else ""
    cause = " ".join(result.said.split())[:300] or result.reason
    reason = f"{program.language_title} does not work{where}, even for a blank program: {cause}"
    return replace(result, verdict=Verdict.NOT_RUN, reason=reason)
