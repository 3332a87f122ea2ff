"""Ask an event's output validator, a program that exits with 42 for right and 43 for wrong.

It is called as the Kattis problem package format says, with the output on its standard input.
"""

from dataclasses import replace

from wintergames.catalog.case import Answer, Case, File
from wintergames.catalog.event import Event
from wintergames.catalog.manifest import VALIDATOR_FOLDER
from wintergames.catalog.stored import entry_name
from wintergames.errors import InputError, UnavailableError
from wintergames.execution.spec import Limits
from wintergames.judging.endings import ending
from wintergames.judging.results import Result, Verdict
from wintergames.languages.program import user_program
from wintergames.languages.runnable import Runnable

RIGHT, WRONG = 42, 43
LIMITS = Limits(seconds=60, memory_mb=2048)
MESSAGES = ("teammessage.txt", "judgemessage.txt", "judgeerror.txt")
SCORE_FILES = {"feedback/score.txt", "feedback/score_multiplier.txt"}
MOST_QUOTED = 500


def flags_for(event: Event, case: Case) -> list[str]:
    entry = event.cases.get(entry_name(event, case.name), {})
    return entry.get("validator_args", event.validator_args)


def _validators_case(event: Event, case: Case, answer: Answer) -> Case:
    """Return the input, the files and the arguments that the validator needs for this answer."""
    assert case.expected
    return Case(
        answer.text.replace("\r\n", "\n").encode(errors="replace").decode(),
        {"input": File(case.text.encode()), "answer": File(case.expected.text.encode())},
        folders=("feedback",),
        secret=case.secret,
        arguments=("input", "answer", "feedback/", *flags_for(event, case)),
    )


def _message(ran: Result) -> str:
    """Return what the validator wrote in its feedback files, or else on standard error."""
    written = ran.answer.written if ran.answer else {}
    files = (written.get(f"feedback/{name}") or b"" for name in MESSAGES)
    line = " ".join((b"\n".join(files).decode(errors="replace").strip() or ran.stderr).split())
    return line if len(line) <= MOST_QUOTED else f"{line[:MOST_QUOTED]}…"


def ruling(runnable: Runnable, case: Case, answer: Answer) -> Result:
    """Run the event's validator on a program's answer, and return the verdict."""
    event, toolchain = runnable.event, runnable.toolchain
    try:
        program = user_program(event.home / event.validator, languages=toolchain.languages)
        program = replace(program, companions=(event.home / VALIDATOR_FOLDER,))
        validator = toolchain.shared(event, program, LIMITS)
        ran = ending(validator, _validators_case(event, case, answer), keep_files=True)
    except InputError:
        unknown = f"{event.validator} is in no language that the kit knows."
        return Result.events_fault(runnable, case, unknown)
    except UnavailableError as error:
        ran = Result.stopped(runnable, case, error)
    if ran.verdict is Verdict.NOT_RUN:
        reason = f"The event's validator cannot run. {ran.reason}"
        return Result(runnable, case, Verdict.NOT_RUN, reason)

    status = None if ran.verdict.past_a_limit else ran.status
    if event.scoring and ran.answer and ran.answer.written.keys() & SCORE_FILES:
        cause = "The event's validator gives scores, which the kit cannot count."
        return Result.events_fault(runnable, case, cause)
    if status == RIGHT:
        return Result(runnable, case, Verdict.PASS)
    if status == WRONG:
        reason = "The validator refuses it."
        result = Result(runnable, case, Verdict.WRONG_ANSWER, reason, rule="refused")
    else:
        cause = ran.reason or f"It ended with exit code 0, and not {RIGHT} or {WRONG}."
        result = Result.events_fault(runnable, case, f"The event's validator is broken. {cause}")
    if case.secret:  # A reason may be shown to entrants, and the message may quote the case.
        return replace(result, note=_message(ran))
    return replace(result, reason=f"{result.reason} {_message(ran)}".strip())
