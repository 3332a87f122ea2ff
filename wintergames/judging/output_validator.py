"""An event's output validator: a program that exits with 42 for a right answer, and 43 for a wrong.

It is called as the Kattis problem package format has it, with the answer on its standard input.
"""

from dataclasses import replace

from wintergames.catalog.case import Answer, Case, File
from wintergames.catalog.event import Event
from wintergames.catalog.manifest import VALIDATOR_FOLDER
from wintergames.catalog.stored import entry_name
from wintergames.execution.spec import Limits
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import Program, user_program

RIGHT, WRONG = 42, 43
LIMITS = Limits(seconds=60, memory_mb=2048)
MESSAGES = ("teammessage.txt", "judgemessage.txt", "judgeerror.txt")
MOST_QUOTED = 500


def program_of(event: Event, languages: Languages) -> Program:
    program = user_program(event.home / event.validator, languages=languages)
    return replace(program, companions=(event.home / VALIDATOR_FOLDER,), as_on_unix=False)


def case_for(trial: Trial, answer: Answer) -> Case:
    """What the validator is given, to rule on this answer."""
    event, case = trial.event, trial.case
    assert case.expected
    entry = event.cases.get(entry_name(event, case.name), {})
    text = answer.text.removeprefix("\ufeff").replace("\r\n", "\n")
    return Case(
        text.encode(errors="replace").decode(),
        {"input": File(case.text.encode()), "answer": File(case.expected.text.encode())},
        folders=("feedback",),
        secret=case.secret,
        arguments=(
            *("input", "answer", "feedback/"),
            *entry.get("validator_args", event.validator_args),
        ),
    )


def _message(ran: Result) -> str:
    written = ran.answer.written if ran.answer else {}
    files = (written.get(f"feedback/{name}") or b"" for name in MESSAGES)
    text = b"\n".join(files).decode(errors="replace").strip() or ran.stderr
    line = " ".join(text.split())
    return line[:MOST_QUOTED] + "…" * (len(line) > MOST_QUOTED)


def ruling(trial: Trial, ran: Result) -> Result:
    """The verdict on the trial, given how the validator's own run ended."""
    if ran.verdict is Verdict.NOT_RUN:
        return trial.result(Verdict.NOT_RUN, f"The event's validator cannot run. {ran.reason}")
    status = None if ran.verdict.past_a_limit else ran.status
    if status == RIGHT:
        return trial.result(Verdict.PASS)
    if status == WRONG:
        result = trial.result(Verdict.WRONG_ANSWER, "The validator refuses it.", rule="refused")
    else:
        cause = ran.reason or f"It ended with exit code 0, and not {RIGHT} or {WRONG}."
        result = trial.not_judged(f"The event's validator is broken. {cause}")
    if trial.case.secret:  # A reason may be quoted to entrants, and the message may quote the case.
        return replace(result, note=_message(ran))
    return replace(result, reason=f"{result.reason} {_message(ran)}".strip())
