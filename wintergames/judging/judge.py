"""The judge: give it a trial, and get a result."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from wintergames.errors import BuildError, UnavailableError
from wintergames.judging.crosscheck import by_majority
from wintergames.judging.kinds import kind_of
from wintergames.judging.launching import Launcher, NoHostError, WarmLauncher
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.languages.lookup import Languages
from wintergames.running.outcome import Limits
from wintergames.running.runner import Runner
from wintergames.toolchain.bubblewrap import find_sandbox
from wintergames.toolchain.runtimes import offline_by_default
from wintergames.toolchain.toolbox import Toolbox

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_WAITING = 256
"""How far `Judge.map` reads ahead, so that making its items keeps no core idle."""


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
    keep_compilers: bool = False
    """Whether compilers stay up between builds, for a program that is saved again and again."""
    quiet: bool = False
    """Whether a download shows nothing of its progress."""
    sandbox: bool = False
    hidden: tuple[Path, ...] = ()
    """The folders that a sandbox must hide, beyond the kit's own."""

    def flags(self) -> list[str]:
        """What a command needs to give the same verdicts again."""
        return [] if self.limits == Limits() else ["--time-limit", f"{self.limits.seconds:g}"]


class Judge:
    """Any thread may run trials, and a program may be edited between two of them.

    Leaving the `with` block, by Ctrl-C too, ends every process and removes every scratch folder.
    """

    def __init__(
        self,
        settings: Settings,
        languages: Languages | None = None,
        notify: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.settings, self.notify = settings, notify
        self.languages = languages or Languages()
        offline = settings.offline or offline_by_default()
        self.runner = Runner(
            find_sandbox(offline=offline, hidden=settings.hidden, quiet=settings.quiet)
            if settings.sandbox
            else None
        )
        self.toolbox = Toolbox(
            self.runner,
            jobs=settings.jobs,
            offline=offline,
            notify=notify,
            keep_compilers=settings.keep_compilers,
            quiet=settings.quiet,
        )
        self.launcher = Launcher(self.toolbox, self.runner, settings.limits)
        self._unfit: set[bytes] = set()
        self._pool = ThreadPoolExecutor(settings.jobs)
        self._unfinished: set[Future[Any]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.runner.cancelled.set()
        try:
            self._pool.shutdown(cancel_futures=True)
            self.toolbox.close()
        finally:
            self.runner.close()

    def cancel(self) -> None:
        """Stop what is running. Until `resume`, every run raises CancelledError."""
        self.runner.cancelled.set()

    def resume(self) -> None:
        wait(list(self._unfinished))
        self.runner.cancelled.clear()

    def map(
        self, work: Callable[[Item], Done], items: Iterable[Item]
    ) -> Generator[Done, None, None]:
        """Work on the items side by side, and give the outcomes in order.

        Closing the generator drops the items that have not been started.
        """
        waiting: deque[Future[Done]] = deque()
        try:
            for item in items:
                waiting.append(self._submit(work, item))
                if len(waiting) > MOST_WAITING:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()

    def _submit(self, work: Callable[[Item], Done], item: Item) -> Future[Done]:
        future = self._pool.submit(work, item)
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        return future

    def prepare(self, trials: Iterable[Trial]) -> None:
        """Optional: build many programs in one go, which is quicker than one by one."""
        programs, hosts = set(), False
        for trial in trials:
            kind = kind_of(trial.event)
            programs.add(kind.staged(trial, self.launcher).program)
            hosts |= kind.fits_a_host
        self.toolbox.prepare(programs, hosts=hosts and not self.settings.fresh)

    def obstacles(self, trials: Iterable[Trial]) -> list[Result]:
        """The results of those trials that cannot even start."""
        stopped = []
        for trial in trials:
            try:
                self.toolbox.command(kind_of(trial.event).staged(trial, self.launcher).program)
            except (BuildError, UnavailableError) as error:
                stopped.append(_stopped(trial, error))
        return stopped

    def run(
        self,
        trial: Trial,
        *,
        fresh: bool = False,
        confirm: bool = True,
        limits: Limits | None = None,
    ) -> Result:
        """A warm host is trusted with a pass only: all else is confirmed in a fresh process."""
        kind, limits = kind_of(trial.event), limits or self.settings.limits
        try:
            if kind.fits_a_host and not (fresh or self.settings.fresh):
                with suppress(NoHostError):
                    result = kind.run(
                        trial, WarmLauncher(self.toolbox, self.runner, limits, self._unfit)
                    )
                    if result.passed or not confirm:
                        return result
            result = kind.run(trial, Launcher(self.toolbox, self.runner, limits))
            if result.verdict is Verdict.CRASH and (
                said := self.toolbox.syntax_error(trial.program)
            ):
                raise BuildError(said)
        except (BuildError, UnavailableError) as error:
            return _stopped(trial, error)
        return result

    def run_together(self, trials: Sequence[Trial], *, confirm: bool = True) -> list[Result]:
        """Run programs on one case that has no stored answer, and hold them against each other."""
        results = by_majority([self.run(trial, confirm=confirm) for trial in trials])
        if confirm and kind_of(trials[0].event).has_one_answer and any(r.failed for r in results):
            again = [
                result if result.verdict.past_a_limit else self.run(trial, fresh=True)
                for trial, result in zip(trials, results, strict=True)
            ]
            return by_majority(again)
        return results


def _stopped(trial: Trial, error: BuildError | UnavailableError) -> Result:
    if isinstance(error, BuildError):
        return replace(trial.result(Verdict.BUILD_ERROR, "It does not compile."), stderr=str(error))
    return trial.result(Verdict.NOT_RUN, str(error))
