"""The one result type that feeds every report."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from wintergames.catalog.case import Answer, Case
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
        return self not in (Verdict.PASS, Verdict.NOT_RUN)

    @property
    def past_a_limit(self) -> bool:
        return self in (Verdict.TIMEOUT, Verdict.OUTPUT_LIMIT, Verdict.MEMORY_LIMIT)


@dataclass(frozen=True)
class Difference:
    """The first place where an answer goes wrong. None stands for nothing there."""

    place: str
    expected: str | None
    actual: str | None


@dataclass(frozen=True)
class Result:
    event: Event
    case: Case
    program: Program
    verdict: Verdict = Verdict.NOT_RUN
    seconds: float = 0
    reason: str = ""
    rule: str = ""
    """The label of the rule that was broken: see `RuleError`."""
    difference: Difference | None = None
    answer: Answer | None = None
    stderr: str = ""
    status: int | None = None
    transcript: str = ""
    note: str = ""
    """What the other languages, or the known-wrong programs, suggest."""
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
    results: list[Result]
    """One for each stored case, and one for the generated input that failed, if any did."""
    generated: int = 0

    @property
    def solved(self) -> bool:
        return all(result.passed for result in self.results)


def exit_code(results: Iterable[Result]) -> ExitCode:
    verdicts = {result.verdict for result in results}
    if any(verdict.failed for verdict in verdicts):
        return ExitCode.FAILED
    return ExitCode.NOT_RUN if Verdict.NOT_RUN in verdicts else ExitCode.PASSED


def smallest_failure(results: Iterable[Result]) -> Result | None:
    """The failure that is easiest to learn from."""
    failures = (result for result in results if result.failed)
    return min(failures, key=lambda result: result.case.size, default=None)
