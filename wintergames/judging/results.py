"""A trial to run, and the result that feeds every report."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from wintergames.catalog.case import EXAMPLE, GENERATED, Answer, Case
from wintergames.catalog.event import Event
from wintergames.errors import ExitCode
from wintergames.toolchain.program import Program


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


@dataclass(frozen=True)
class Trial:
    """One program to run on one case."""

    event: Event
    case: Case
    program: Program

    def result(self, verdict: Verdict, reason: str = "") -> Result:
        return Result(self.event, self.case, self.program, verdict, reason)


@dataclass(frozen=True)
class Difference:
    """The first place where an answer goes wrong. None stands for nothing there."""

    place: str
    expected: str | None
    actual: str | None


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

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    @property
    def failed(self) -> bool:
        return self.verdict.failed


@dataclass(frozen=True)
class Grade:
    """What the judge found."""

    results: list[Result]
    """One for each stored case, and one for the generated input that failed, if any did."""
    generated: int = 0
    """How many generated inputs were tried."""
    failure: Result | None = None
    """The failure that is easiest to learn from. It is never a secret case."""

    @property
    def solved(self) -> bool:
        return bool(self.results) and exit_code(self.results) is ExitCode.PASSED

    @property
    def stored(self) -> list[Result]:
        return [result for result in self.results if result.case.name != GENERATED]

    def without_secrets(self) -> Grade:
        """For anyone but the organiser: of a secret case, only the verdict is left."""
        visible = [result for result in self.results if not result.case.secret]
        secret = [result for result in self.results if result.case.secret]
        for number, result in enumerate(secret, 1):
            trial = Trial(result.event, Case(name=f"secret/{number}", secret=True), result.program)
            visible.append(trial.result(result.verdict, "This case is secret."))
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
