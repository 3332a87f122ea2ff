"""The judge: give it a program and cases, and get results."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from typing import Self

from wintergames.catalog import rules_process
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.execution.spec import Limits, Settings
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import CANNOT_RUN, Result
from wintergames.judging.time_zones import lacks_its_zone, outside_its_zone
from wintergames.judging.workers import Workers
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program
from wintergames.languages.runnable import Runnable
from wintergames.languages.toolchain import Toolchain

Skip = Callable[[Sequence[Result], Case], bool]
"""Given the results so far that are no pass, says whether to leave a case out.

Once it has said so of a case, it must say so again when there are more such results.
"""
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[], None]]]
"""Shows a long task by its title and its number of steps, and gives a function to call at each."""


def after_a_failure(failures: Sequence[Result], case: Case) -> bool:
    """Skip every case that follows one which did not pass."""
    return bool(failures)


class Judge:
    """Runs programs on cases, for any thread. Leaving its `with` block ends every process."""

    def __init__(
        self,
        settings: Settings,
        languages: Languages | None = None,
        notify: Callable[[str], None] = lambda _: None,
        progress: Progress = lambda title, steps: nullcontext(lambda: None),
    ) -> None:
        """`notify` is told what takes long, such as a build."""
        self.settings, self.notify, self.languages = settings, notify, languages or Languages()
        self.progress = progress
        self.toolchain = Toolchain(settings, self.languages, notify)
        self.workers = Workers(settings.jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self.toolchain.cancelled.set()
        if error_type is KeyboardInterrupt:
            self.cancel()
        with closing(self.toolchain):
            self.workers.close()
            rules_process.close_idle_workers()

    def cancel(self) -> None:
        """Stop what is running. Until `resume`, every run raises CancelledError."""
        self.toolchain.cancelled.set()
        rules_process.interrupt()

    def resume(self) -> None:
        """Wait for the cancelled work to end, and then allow runs again."""
        self.workers.wait()
        self.toolchain.cancelled.clear()

    def build(self, event: Event, program: Program, limits: Limits | None = None) -> Runnable:
        """Prepare a program to be judged on the event. It is compiled when it first runs."""
        return kind_of(event).prepare(self.toolchain.runnable(event, program, limits))

    def precompile(self, jobs: Iterable[tuple[Runnable, Iterable[Case]]]) -> None:
        """Compile together all that these runnables need for these cases. It only saves time."""
        needed: list[Runnable] = []
        for runnable, cases in jobs:
            with suppress(InputError, OSError):  # Its run will say what is wrong.
                needed += kind_of(runnable.event).needed_programs(runnable, cases)
        self.toolchain.precompile(needed)

    def run(self, runnable: Runnable, case: Case) -> Result:
        """Judge one case, in the way of the event's kind."""
        try:
            result = kind_of(runnable.event).judge(runnable, case)
        except CANNOT_RUN as error:
            return Result.stopped(runnable, case, error)
        return outside_its_zone(result) if lacks_its_zone(runnable.event) else result

    def run_cases(
        self,
        runnable: Runnable,
        cases: Sequence[Case],
        skip: Skip = lambda failures, case: False,
        *,
        earlier: Sequence[Result] = (),
        fresh_first: bool = False,
        report: Callable[[Result], None] = lambda _: None,
    ) -> list[Result]:
        """Judge the cases side by side, and return a result for each, in order.

        A case is skipped if `skip` says so, or after a result that every other case would repeat.
        That depends only on the `earlier` results and on the cases before it, never on timing.
        With `fresh_first`, the first case gets a real process, to show what a host might hide.
        """
        failures = [result for result in earlier if not result.passed and not result.was_skipped]
        if cases:
            # Built on this thread, it keeps no worker waiting while others have work for them.
            with suppress(*CANNOT_RUN):  # Its run will say what is wrong.
                runnable.build()

        def skipped(case: Case) -> Result | None:
            if failures and (failures[-1].is_final or skip(failures, case)):
                return Result.skipped(runnable, case, failures[-1])
            return None

        passes: set[bool] = set()

        def run(case: Case) -> Result:
            # While nothing has passed, a warm run would most likely have to be repeated afresh.
            is_hopeless = passes == {False} and runnable.confirms_failures
            is_fresh = is_hopeless or (fresh_first and case is cases[0])
            result = self.run(runnable.fresh() if is_fresh else runnable, case)
            passes.add(result.passed)
            return result

        results = []
        with closing(self.workers.map(run, cases, instead=skipped)) as finished:
            for result in finished:
                results.append(result)
                if not (
                    result.passed or result.was_skipped or (failures and failures[-1].is_final)
                ):
                    failures.append(result)
                report(result)
        return results
