"""The result of one case, and the grade of a program. They feed every report."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from wintergames.catalog.case import EXAMPLE, Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.rules import Ruling
from wintergames.errors import BuildError, ExitCode, KitError, RulesError, UnavailableError
from wintergames.languages.notation import Binding
from wintergames.languages.program import Program
from wintergames.languages.runnable import Runnable

CANNOT_RUN = (BuildError, UnavailableError, RulesError)
"""The errors that keep a case from being judged. `Result.stopped` turns them into results."""

# The kit's own values for `Result.rule`.
EVENTS_FAULT, EXIT_CODE, SKIPPED, WITHHELD = "the event's fault", "exit code", "skipped", "withheld"


class Verdict(StrEnum):
    """What came of one case. The values are those that `--json` writes."""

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
        """The verdict as a sentence has it."""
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
class Difference:
    """The first place where an answer goes wrong. A side that has nothing there is None."""

    place: str
    expected: str | None
    actual: str | None
    why: str = ""
    """A sentence on what the two sides do not show by themselves."""
    among: tuple[Sequence[str], Sequence[str], int] | None = field(default=None, compare=False)
    """All the expected lines, all the actual ones, and the index of the difference in both."""


class Step(NamedTuple):
    """What one call of a function event's case did."""

    binding: Binding | None = None
    """How its arguments were passed, if the driver said."""
    value: Any = None
    lone: Sequence[Any] = ()
    """The one item that it returned, where `value` is that item in the expected shape."""
    trace: str = ""
    """The language's own account of its error."""


@dataclass(frozen=True)
class Result:
    """The verdict on one program for one case, and the evidence for it."""

    runnable: Runnable
    case: Case
    verdict: Verdict
    reason: str = ""
    rule: str = ""
    """A label for the way in which it fails, such as a checker gives in a `RuleError`."""
    difference: Difference | None = None
    answer: Answer | None = None
    seconds: float = 0
    stderr: str = ""
    status: int | None = None
    transcript: str = ""
    """The last game of a dialogue."""
    note: str = ""
    """What the other languages, or the other cases, suggest about the cause."""
    repeat: str = ""
    """The command that shows a failure again."""
    drawn: str | None = None
    """The random part of the answer, which a second run must change."""
    warm: bool = False
    """Whether a warm host ran it."""
    steps: Sequence[Step] = field(default=(), compare=False)
    """A function event's calls, up to the first that went wrong."""
    wrong_call: int | None = None
    """The index of the call whose value or error is wrong."""

    @classmethod
    def ruled(cls, runnable: Runnable, case: Case, ruling: Ruling) -> Result:
        """Make the result that a checker or a referee has decided on."""
        verdict = Verdict.PASS if ruling.rule is None else Verdict.WRONG_ANSWER
        return cls(runnable, case, verdict, ruling.reason, ruling.rule or "", drawn=ruling.drawn)

    @classmethod
    def events_fault(cls, runnable: Runnable, case: Case, reason: str) -> Result:
        return cls(runnable, case, Verdict.NOT_RUN, reason, EVENTS_FAULT)

    @classmethod
    def stopped(cls, runnable: Runnable, case: Case, error: KitError) -> Result:
        """Make the result of a case that one of the errors in `CANNOT_RUN` has stopped."""
        if isinstance(error, BuildError):
            return cls(
                runnable, case, Verdict.BUILD_ERROR, "It does not compile.", stderr=str(error)
            )
        if isinstance(error, RulesError):
            return cls.events_fault(runnable, case, f"The event's rules are broken ({error}).")
        return cls(runnable, case, Verdict.NOT_RUN, str(error))

    @classmethod
    def skipped(cls, runnable: Runnable, case: Case, failure: Result) -> Result:
        """Make the result of a case that was left out because of an earlier `failure`."""
        reason = "Skipped, since an earlier case failed." if failure.failed else failure.reason
        return cls(runnable, case, Verdict.NOT_RUN, reason, SKIPPED)

    @classmethod
    def withheld(cls, runnable: Runnable, case: Case) -> Result:
        reason = "Only the organiser can judge an answer to this event. Compare yours yourself."
        return cls(runnable, case, Verdict.NOT_RUN, reason, WITHHELD)

    @property
    def event(self) -> Event:
        return self.runnable.event

    @property
    def program(self) -> Program:
        return self.runnable.program

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.PASS

    @property
    def failed(self) -> bool:
        return self.verdict.failed

    @property
    def was_skipped(self) -> bool:
        return self.rule == SKIPPED and self.verdict is Verdict.NOT_RUN

    @property
    def is_the_events_fault(self) -> bool:
        return self.rule == EVENTS_FAULT

    @property
    def is_final(self) -> bool:
        """Whether more cases are pointless: they would not compile either, or hang the checker."""
        return self.verdict is Verdict.BUILD_ERROR or self.is_the_events_fault

    @property
    def said(self) -> str:
        """The program's own words about a failure."""
        return self.stderr or self.transcript

    def assessed(self, verdict: Result) -> Result:
        """Combine this run with the verdict on its answer. An output that is not UTF-8 is wrong."""
        result = replace(
            verdict, seconds=self.seconds, stderr=self.stderr, status=self.status, warm=self.warm
        )
        if self.answer and (stray := re.search("[\udc80-\udcff]", self.answer.text)):
            line = self.answer.text.count("\n", 0, stray.start()) + 1
            reason = f"Line {line} of the output is not UTF-8."
            return replace(result, verdict=Verdict.WRONG_ANSWER, rule="encoding", reason=reason)
        return result


class Remark(NamedTuple):
    """A point of style. It gives and takes no points."""

    line: int
    rule: str
    text: str


@dataclass(frozen=True)
class Grade:
    """A program's results on an event."""

    results: list[Result]
    """One for each stored case, and one for the generated input that failed, if any did."""
    generated: int = 0
    """How many generated inputs were tried."""
    failure: Result | None = None
    """The failure that is easiest to learn from. It is never a secret case."""
    remarks: Sequence[Remark] = ()
    """The review of a program that passes."""

    @property
    def solved(self) -> bool:
        return bool(self.results) and exit_code(self.results) is ExitCode.PASSED

    @property
    def stored(self) -> list[Result]:
        return [result for result in self.results if not result.case.is_generated]

    @property
    def generated_passed(self) -> bool | None:
        """Whether it passes all the generated inputs that were tried. None if none was."""
        return len(self.stored) == len(self.results) if self.generated else None

    @property
    def also_failed(self) -> list[str]:
        """The names of the visible cases that fail, other than `failure`."""
        shown = self.failure and self.failure.case.name
        failed = (r.case for r in self.stored if r.failed and r.verdict is not Verdict.BUILD_ERROR)
        return [case.name for case in failed if not case.secret and case.name != shown]

    def without_secrets(self) -> Grade:
        """Return the grade for anyone but the organiser, with only the verdicts of secret cases."""
        visible = [result for result in self.results if not result.case.secret]
        secret = [result for result in self.results if result.case.secret]
        public_causes = {result.reason for result in visible}
        for number, result in enumerate(secret, 1):
            reason = "This case is secret."
            if result.verdict is Verdict.NOT_RUN:
                withheld = "A secret case could not be judged. `grade` tells the organiser why."
                reason = result.reason if result.reason in public_causes else withheld
            case = Case(name=f"secret/{number}", secret=True)
            visible.append(Result(result.runnable, case, result.verdict, reason))
        return replace(self, results=visible)


def exit_code(results: Iterable[Result]) -> ExitCode:
    verdicts = {result.verdict for result in results}
    if any(verdict.failed for verdict in verdicts):
        return ExitCode.FAILED
    return ExitCode.NOT_RUN if Verdict.NOT_RUN in verdicts else ExitCode.PASSED


def smallest_failure(results: Iterable[Result]) -> Result | None:
    """Return the failure on the smallest case, preferring one within the source problem's range."""

    def rank(result: Result) -> tuple[bool, int, bool]:
        case = result.case
        last_line_end = len(case.text) - len(case.text.rstrip("\r\n"))
        return bool(case.beyond), case.size - last_line_end, case.name != EXAMPLE

    return min((result for result in results if result.failed), key=rank, default=None)
