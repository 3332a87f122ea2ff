"""A trial to run, and the result that feeds every report."""

from __future__ import annotations

import re
import signal
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from wintergames.catalog.case import EXAMPLE, Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.rules import Ruling
from wintergames.errors import BuildError, ExitCode, KitError, RulesError
from wintergames.execution.spec import Limit, Limits, Outcome
from wintergames.toolchain.program import Program

EVENTS_FAULT = "the event's fault"
EXIT_CODE = "exit code"


class Verdict(StrEnum):
    PASS = "pass"
    WRONG_ANSWER = "wrong-answer"
    CRASH = "crash"
    TIMEOUT = "timeout"
    OUTPUT_LIMIT = "output-limit"
    MEMORY_LIMIT = "memory-limit"
    BUILD_ERROR = "build-error"
    NOT_RUN = "not-run"
    LEFT_OUT = "left-out"
    """A large case that `check` spares a slow language."""

    @property
    def words(self) -> str:
        spelled = {
            Verdict.TIMEOUT: "time-out",
            Verdict.OUTPUT_LIMIT: "too much output",
            Verdict.MEMORY_LIMIT: "too much memory",
        }
        return spelled.get(self, self.replace("-", " "))

    @property
    def failed(self) -> bool:
        return self not in (Verdict.PASS, Verdict.NOT_RUN, Verdict.LEFT_OUT)

    @property
    def past_a_limit(self) -> bool:
        return self in (Verdict.TIMEOUT, Verdict.OUTPUT_LIMIT, Verdict.MEMORY_LIMIT)


VERDICTS = {
    **dict.fromkeys([Limit.TIME, Limit.WAITING], Verdict.TIMEOUT),
    **dict.fromkeys([Limit.OUTPUT, Limit.DISK], Verdict.OUTPUT_LIMIT),
    **dict.fromkeys([Limit.MEMORY, Limit.PROCESSES], Verdict.MEMORY_LIMIT),
}


def described(status: int) -> str:
    if status > 2**31:  # Windows's codes for crashes are known in this form.
        return f"exit code 0x{status:X}"
    return (
        f"exit code {status}" if status >= 0 else f"signal {-status} ({signal.strsignal(-status)})"
    )


@dataclass(frozen=True)
class Trial:
    """One program to run on one case."""

    event: Event
    case: Case
    program: Program

    def result(self, verdict: Verdict, reason: str = "", **evidence: Any) -> Result:
        return Result(self.event, self.case, self.program, verdict, reason, **evidence)

    def ruled(self, ruling: Ruling) -> Result:
        verdict = Verdict.PASS if ruling.rule is None else Verdict.WRONG_ANSWER
        return self.result(verdict, ruling.reason, rule=ruling.rule or "", drawn=ruling.drawn)

    def not_judged(self, events_fault: str) -> Result:
        return self.result(Verdict.NOT_RUN, events_fault, rule=EVENTS_FAULT)

    def stopped(self, error: KitError) -> Result:
        if isinstance(error, BuildError):
            return self.result(Verdict.BUILD_ERROR, "It does not compile.", stderr=str(error))
        if isinstance(error, RulesError):
            return self.not_judged(f"The event's rules are broken ({error}).")
        return self.result(Verdict.NOT_RUN, str(error))

    def past_limit(self, limit: Limit, limits: Limits) -> Result:
        return self.result(VERDICTS[limit], limits.describe(limit))

    def crashed(self, status: int, stderr: str, limits: Limits) -> Result:
        """A program that lacks something of its runtime's is not wrong."""
        language = self.program.language
        if language and (lack := language.cannot_run(status, stderr)):
            return self.result(Verdict.NOT_RUN, lack)
        if language and language.ran_out_of_memory(stderr):
            return self.past_limit(Limit.MEMORY, limits)
        return self.result(Verdict.CRASH, self._ending(status))

    def _ending(self, status: int) -> str:
        wanted = self.case.exit_code
        return f"It ended with {described(status)}" + (f", and not {wanted}." if wanted else ".")

    def ended(self, outcome: Outcome, stderr: str, limits: Limits) -> Result:
        """The verdict on how a run ended, whatever it printed."""
        answer = Answer(outcome.stdout.decode(errors="surrogateescape"), outcome.written)
        ran: dict[str, Any] = {"seconds": outcome.seconds, "status": outcome.status}
        ran |= {"stderr": stderr, "warm": outcome.warm}
        if outcome.exceeded:
            return replace(self.past_limit(outcome.exceeded, limits), **ran)
        if outcome.status:
            crashed = replace(self.crashed(outcome.status, stderr, limits), answer=answer, **ran)
            if crashed.verdict is not Verdict.CRASH or outcome.status != self.case.exit_code:
                return crashed
        elif self.case.exit_code:
            reason = self._ending(0)
            return self.result(Verdict.WRONG_ANSWER, reason, rule=EXIT_CODE, answer=answer, **ran)
        return self.result(Verdict.PASS, answer=answer, **ran)


@dataclass(frozen=True)
class Difference:
    """The first place where an answer goes wrong. None stands for nothing there."""

    place: str
    expected: str | None
    actual: str | None
    why: str = ""
    """What the two do not show by themselves."""
    among: tuple[Sequence[str], Sequence[str], int] | None = field(default=None, compare=False)
    """All the expected lines, all the actual ones, and its index in both."""


@dataclass(frozen=True)
class Result:
    """The verdict on a trial, and the evidence for it."""

    event: Event
    case: Case
    program: Program
    verdict: Verdict
    reason: str = ""
    rule: str = ""
    """The label of the rule that was broken: see `RuleError`."""
    difference: Difference | None = None
    answer: Answer | None = None
    seconds: float = 0
    stderr: str = ""
    status: int | None = None
    transcript: str = ""
    note: str = ""
    """What the other languages, or the other cases, suggest."""
    repeat: str = ""
    """The command that repeats a failure."""
    drawn: str | None = None
    """The part of the answer that a second run must change."""
    warm: bool = False

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    @property
    def failed(self) -> bool:
        return self.verdict.failed

    @property
    def trial(self) -> Trial:
        return Trial(self.event, self.case, self.program)

    @property
    def is_the_events_fault(self) -> bool:
        return self.rule == EVENTS_FAULT

    @property
    def said(self) -> str:
        return self.stderr or self.transcript

    def assessed(self, verdict: Result) -> Result:
        """This run, with that verdict on its answer. An answer that is not UTF-8 is wrong."""
        result = replace(
            verdict, seconds=self.seconds, stderr=self.stderr, status=self.status, warm=self.warm
        )
        if self.answer and (stray := re.search("[\udc80-\udcff]", self.answer.text)):
            line = self.answer.text.count("\n", 0, stray.start()) + 1
            reason = f"Line {line} of the output is not UTF-8."
            return replace(result, verdict=Verdict.WRONG_ANSWER, rule="encoding", reason=reason)
        return result

    def fails_like(self, other: Result) -> bool:
        """With the same ending and the same words, apart from paths."""
        ours, theirs = (re.sub(r"\S*[/\\]\S*|\s+", "", each.said) for each in (self, other))
        return (self.verdict, self.status, ours) == (other.verdict, other.status, theirs)


class Remark(NamedTuple):
    """A point of style. It gives and takes no points."""

    line: int
    rule: str
    text: str


@dataclass(frozen=True)
class Grade:
    """What the judge found."""

    results: list[Result]
    """One for each stored case, and one for the generated input that failed, if any did."""
    generated: int = 0
    """How many generated inputs were tried."""
    failure: Result | None = None
    """The failure that is easiest to learn from. It is never a secret case."""
    remarks: Sequence[Remark] = ()
    """The review of a function that passes."""

    @property
    def solved(self) -> bool:
        return bool(self.results) and exit_code(self.results) is ExitCode.PASSED

    @property
    def stored(self) -> list[Result]:
        return [result for result in self.results if not result.case.is_generated]

    @property
    def also_failed(self) -> list[str]:
        """The other visible cases that fail."""
        shown = self.failure and self.failure.case.name
        failed = (r.case for r in self.stored if r.failed and r.verdict is not Verdict.BUILD_ERROR)
        return [case.name for case in failed if not case.secret and case.name != shown]

    def without_secrets(self) -> Grade:
        """For anyone but the organiser: of a secret case, only the verdict is left."""
        visible = [result for result in self.results if not result.case.secret]
        secret = [result for result in self.results if result.case.secret]
        public_causes = {result.reason for result in visible}
        for number, result in enumerate(secret, 1):
            trial = Trial(result.event, Case(name=f"secret/{number}", secret=True), result.program)
            reason = "This case is secret."
            if result.verdict is Verdict.NOT_RUN:
                withheld = "A secret case could not be judged. `grade` tells the organiser why."
                reason = result.reason if result.reason in public_causes else withheld
            visible.append(trial.result(result.verdict, reason))
        return replace(self, results=visible)


def exit_code(results: Iterable[Result]) -> ExitCode:
    verdicts = {result.verdict for result in results}
    if any(verdict.failed for verdict in verdicts):
        return ExitCode.FAILED
    return ExitCode.NOT_RUN if Verdict.NOT_RUN in verdicts else ExitCode.PASSED


def smallest_failure(results: Iterable[Result]) -> Result | None:
    """The smallest, and if possible one that stays within the source problem's range."""

    def rank(result: Result) -> tuple[bool, int, bool]:
        case = result.case
        last_line_end = len(case.text) - len(case.text.rstrip("\r\n"))
        return bool(case.beyond), case.size - last_line_end, case.name != EXAMPLE

    return min((result for result in results if result.failed), key=rank, default=None)
