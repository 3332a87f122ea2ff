"""The judge: give it an event, a case and a program, and get a result."""

import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Self

from wintergames.catalog.case import Answer
from wintergames.errors import BuildError, UnavailableError
from wintergames.judging import dialogue
from wintergames.judging.assess import assess, broke
from wintergames.judging.compare import lines_of
from wintergames.judging.crosscheck import settle
from wintergames.judging.results import Result, Verdict
from wintergames.judging.rules import SAME_TWICE
from wintergames.running.outcome import Limits, Outcome
from wintergames.running.runner import Runner
from wintergames.toolchain.runtimes import offline_by_default
from wintergames.toolchain.toolbox import Toolbox


def default_jobs() -> int:
    """A job a core, but no more than four: each may keep a host for every language."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 4)


@dataclass(frozen=True)
class Settings:
    fresh: bool = False
    jobs: int = field(default_factory=default_jobs)
    offline: bool = False
    limits: Limits = field(default_factory=Limits)

    def flags(self) -> list[str]:
        """What a command needs to give the same verdicts again."""
        return [] if self.limits == Limits() else ["--time-limit", f"{self.limits.seconds:g}"]


class Judge:
    """A trial is a `Result` that has no verdict yet. Prepare trials, then run them in any thread.

    Leaving the `with` block, by Ctrl-C too, ends every process and removes every scratch folder.
    """

    def __init__(self, settings: Settings, say: Callable[[str], None] = lambda _: None) -> None:
        self.settings = settings
        self.pool = ThreadPoolExecutor(settings.jobs)
        self.runner = Runner()
        self._unfit: set[bytes] = set()
        offline = settings.offline or offline_by_default()
        self.toolbox = Toolbox(self.runner, jobs=settings.jobs, offline=offline, notify=say)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.runner.cancelled.set()
        try:
            self.pool.shutdown(cancel_futures=True)
        finally:
            self.runner.close()

    def prepare(self, trials: Iterable[Result], *, hosts: bool = True) -> None:
        """Install and build what the trials need. Call this from the main thread."""
        programs = {self._staged(trial).program for trial in trials}
        self.toolbox.prepare(programs, hosts=hosts and not self.settings.fresh)

    def obstacles(self, trials: Iterable[Result]) -> list[Result]:
        """The results of those trials that cannot even start."""
        stopped = []
        for trial in trials:
            try:
                self.toolbox.command(self._staged(trial).program)
            except (BuildError, UnavailableError) as error:
                stopped.append(_stopped(trial, error))
        return stopped

    def run(self, trial: Result, *, fresh: bool = False, confirm: bool = True) -> Result:
        """A warm host is trusted with a pass only: all else is confirmed in a fresh process."""
        try:
            result = None if fresh else self._attempt(trial, self._warm)
            if result and (result.passed or not confirm):
                return result
            return self._afresh(trial)
        except (BuildError, UnavailableError) as error:
            return _stopped(trial, error)

    def run_together(self, trials: Sequence[Result], *, confirm: bool = True) -> list[Result]:
        """Run programs on one case that has no stored answer, and hold them against each other."""
        results = settle([self.run(trial, confirm=confirm) for trial in trials])
        if confirm and trials[0].event.rules.one_answer and any(r.failed for r in results):
            kept = (r if r.verdict.past_a_limit else None for r in results)
            again = [r or self.run(t, fresh=True) for r, t in zip(kept, trials, strict=True)]
            return settle(again)
        return results

    def _afresh(self, trial: Result) -> Result:
        if trial.event.rules.referee:
            command = self.toolbox.command(trial.program, *dialogue.arguments(trial.case))
            result = dialogue.play(trial, command, self.runner, self.settings.limits)
        else:
            result = self._attempt(trial, self.run_process) or trial
        if result.verdict is Verdict.CRASH and (said := self.toolbox.syntax_error(trial.program)):
            raise BuildError(said)
        return result

    def _attempt(self, trial: Result, way: Callable[[Result], Outcome | None]) -> Result | None:
        """The result, or None if this way of running gives no outcome."""
        staged = self._staged(trial)
        outcome = way(staged)
        if outcome is None:
            return None
        result = assess(staged, outcome, self.settings.limits)
        if (drawn := _drawn(result)) is not None:
            outcome = way(staged)
            if outcome is None:
                return None
            second = assess(staged, outcome, self.settings.limits)
            if second.failed:
                result = second
            elif _drawn(second) == drawn:
                result = broke(result, SAME_TWICE)
        case = replace(staged.case, text=trial.case.text)
        return replace(result, case=case, program=trial.program)

    def run_process(self, trial: Result, limits: Limits | None = None) -> Outcome:
        """What the program does in a fresh process, with no verdict on it."""
        arguments = [str(trial.program.source)] if trial.event.rules.own_source else []
        command = self.toolbox.command(trial.program, *arguments)
        return self.runner.fresh(
            command, trial.case, trial.event.folder, limits or self.settings.limits
        )

    def _warm(self, trial: Result) -> Outcome | None:
        """Hosts have no terminal and pass no arguments, which rules out a few events."""
        host = self.toolbox.host(trial.program)
        rules = trial.event.rules
        if self.settings.fresh or not host or rules.referee or rules.own_source:
            return None
        target = self.toolbox.target(trial.program)
        if (content := trial.program.source.read_bytes()) in self._unfit:
            return None
        limits = self.settings.limits
        outcome = self.runner.warm(host, target, trial.case, trial.event.folder, limits)
        if outcome is None:
            self._unfit.add(content)
        return outcome

    def _staged(self, trial: Result) -> Result:
        """The trial as it really runs: for a program that reads itself, that may be a copy."""
        own_source, program = trial.event.rules.own_source, trial.program
        if not own_source or not program.source.is_file():
            return trial
        original = program.source.read_bytes()
        source, answer = own_source(trial.case, original, program)
        if source != original:
            copy = self.runner.root / hashlib.sha256(source).hexdigest() / program.source.name
            if not copy.exists():
                copy.parent.mkdir(exist_ok=True)
                copy.write_bytes(source)
                copy.chmod(program.source.stat().st_mode)
            program = replace(program, source=copy)
        case = replace(trial.case, text="", expected=Answer(answer))
        return replace(trial, program=program, case=case)


def _drawn(result: Result) -> object:
    drawn = result.event.rules.drawn
    if drawn and result.passed and result.answer:
        return drawn(result.case, lines_of(result.answer.text))
    return None


def _stopped(trial: Result, error: BuildError | UnavailableError) -> Result:
    if isinstance(error, BuildError):
        return replace(
            trial, verdict=Verdict.BUILD_ERROR, reason="It does not compile.", stderr=str(error)
        )
    return replace(trial, verdict=Verdict.NOT_RUN, reason=str(error))
