"""Judge an attempt in the background each time that it is saved."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path

import watchfiles

from wintergames import places
from wintergames.cli.judging import Attempt
from wintergames.cli.kit import Kit
from wintergames.cli.startup import output_is_gone
from wintergames.errors import ExitCode, KitError
from wintergames.judging.evaluation import warm_up
from wintergames.judging.judge import Judge
from wintergames.reports.console import print_line, print_warning

POLL_MILLISECONDS = 20


def saves(path: Path) -> Iterator[bool]:
    """Yield every few milliseconds whether the file has been saved since the time before.

    The folder is watched and not the file, since many editors save by renaming another file.
    """
    path = path.resolve()
    changes = watchfiles.watch(
        path.parent,
        watch_filter=lambda _, changed: Path(changed).name == path.name,
        step=POLL_MILLISECONDS,
        rust_timeout=POLL_MILLISECONDS,
        yield_on_timeout=True,
        recursive=False,
        poll_delay_ms=5 * POLL_MILLISECONDS,
    )
    next(changes)  # The watch begins only now.
    return (bool(changed) and path.is_file() for changed in changes)


class LiveJudge:
    """Judges in the background, with runtimes and compilers that stay ready between saves."""

    def __init__(self, judge: Judge, worker: ThreadPoolExecutor) -> None:
        self._judge, self._worker = judge, worker
        self._job: Future[ExitCode | None] | None = None
        self._is_warming_up = False

    def get_ready(self, attempt: Attempt, starter: str) -> None:
        """Do what the first verdict will need, while the learner reads."""

        def quietly() -> None:
            with suppress(KitError, OSError):  # The verdict will say what is wrong.
                # The attempt itself might hang, and the first verdict would wait for it.
                runnable = self._judge.build(attempt.event, attempt.program)
                warm_up(self._judge, runnable.with_source(starter.encode()), attempt.scope.seed)

        self._begin(quietly)
        self._is_warming_up = True

    def start(self, attempt: Attempt) -> None:
        """Drop any verdict that is under way, and begin this one."""
        if self._is_warming_up and self._job:
            self._job, self._is_warming_up = self._worker.submit(self._verdict, attempt), False
        else:
            self._begin(lambda: self._verdict(attempt))

    def finished(self) -> ExitCode | None:
        """Return the exit code of a verdict that has come since the last call, if there is one."""
        if not (self._job and self._job.done()):
            return None
        job, self._job = self._job, None
        return job.result()

    def _begin(self, work: Callable[[], ExitCode | None]) -> None:
        if self._job and not self._job.done():
            self._judge.cancel()
            wait([self._job])
            self._judge.resume()
        self._job, self._is_warming_up = self._worker.submit(work), False

    def _verdict(self, attempt: Attempt) -> ExitCode | None:
        print_line(f"\n── {time.strftime('%H:%M:%S')} " + "─" * 48, "dim")
        try:
            return attempt.judged_by(self._judge)
        except (CancelledError, FileNotFoundError):  # Another save has come, or is coming.
            return None
        except KitError as error:  # The next save may mend it.
            print_warning(str(error))
            return error.code


@contextmanager
def live_judge(kit: Kit) -> Iterator[LiveJudge]:
    with kit.judge(keep_compilers=True) as judge, ThreadPoolExecutor(1) as worker:
        try:
            yield LiveJudge(judge, worker)
        finally:
            judge.cancel()


def watch_attempt(attempt: Attempt) -> ExitCode:
    """Judge the attempt now and at each save, until Ctrl-C. Returns the last verdict's code."""
    source, code = attempt.program.source, ExitCode.INTERRUPTED
    with suppress(KeyboardInterrupt), live_judge(attempt.kit) as live:
        saved = saves(source)
        live.start(attempt)
        for was_saved in saved:
            if (finished := live.finished()) is not None:
                code = finished
                print_line(f"\nWatching {places.shown(source)}. Ctrl-C stops.", "dim")
                if output_is_gone():
                    break
            if was_saved:
                live.start(attempt)
    return code
