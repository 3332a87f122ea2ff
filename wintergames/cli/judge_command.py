"""`judge`: a verdict on a learner's program, shown and scored, once or at each save."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from wintergames import cache, places
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit, repeated
from wintergames.cli.startup import output_is_gone
from wintergames.errors import ExitCode, InputError, KitError, counted
from wintergames.execution.spec import Settings
from wintergames.judging.evaluation import Evaluation, Scope, warm_up
from wintergames.judging.judge import Judge
from wintergames.judging.results import exit_code
from wintergames.reports.console import print_line, print_warning
from wintergames.reports.exports import write_json
from wintergames.reports.verdicts import show_grade
from wintergames.toolchain.program import Program, model_answers, user_program, with_its_helpers

POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Attempt:
    event: Event
    program: Program
    command: str = ""
    scope: Scope = field(default_factory=Scope)
    score: bool = True
    json: Path | None = None
    full: bool = False

    @property
    def is_the_events_own(self) -> bool:
        folders = [places.CONTENT / name for name in ("python", "reference", "fixtures")]
        folders += [self.event.home / name for name in ("solutions", "wrong")]
        return any(map(self.program.source.resolve().is_relative_to, folders))

    def repeat(self, settings: Settings) -> str:
        """The command that gives the same verdict again."""
        flags = settings.flags()
        flags += ["--seed", str(self.scope.seed)] if self.scope.seed else []
        flags += ["--sandbox"] if settings.sandbox else []
        flags += ["--original"] if self.scope.original else []
        flags += repeated("--case", self.scope.cases)
        flags += ["--command", self.command] if self.command else []
        return self.event.command("judge", self.event.id, places.shown(self.program.source), *flags)


def event_and_program(kit: Kit, event: str, file: str, command: str) -> tuple[Event, Program]:
    if Path(event).is_file() and not Path(file).is_file():
        swapped = places.command("judge", file, event, *kit.games_flags)
        raise InputError(f"The event comes first: {swapped}")
    return kit.catalog.find(event), user_program(Path(file), command, kit.languages)


def _score(kit: Kit, attempt: Attempt) -> None:
    event = attempt.event
    if attempt.scope.cases or attempt.scope.original:
        flag = "--case" if attempt.scope.cases else "--original"
        print_line(f"That scores nothing: leave out {flag} for the whole verdict.", "dim")
    elif kit.progress_file().mark_solved(event, attempt.program.language_id):
        compare = f" See the model answers: {event.command('solution', event.id)}"
        has_models = bool(model_answers(event, kit.languages))
        print_line(f"That scores {counted(event.points, 'point')}.{compare * has_models}")


def judge(judge: Judge, kit: Kit, attempt: Attempt) -> ExitCode:
    program = with_its_helpers(attempt.program) if kit.settings.sandbox else attempt.program
    grade = Evaluation(judge, attempt.event, program, attempt.scope).run().without_secrets()
    repeat = attempt.repeat(kit.settings)
    show_grade(grade, repeat, full=attempt.full)
    if attempt.json:
        results = [replace(result, repeat=repeat) for result in grade.results]
        write_json(results, attempt.json, remarks=grade.remarks)
    if grade.solved and attempt.score and not attempt.is_the_events_own:
        _score(kit, attempt)
    return exit_code(grade.results)


class Watcher:
    """It looks at the name and not at the open file, so an editor may save by renaming."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._judged = self._last_seen = self._stamp()

    def _stamp(self) -> list[int] | None:
        with suppress(OSError):
            return [self._path.stat().st_ino, *cache.stamp(self._path)]
        return None

    def saved(self) -> bool:
        """True once for each save, when the file has been still since the call before."""
        before, self._last_seen = self._last_seen, self._stamp()
        if self._last_seen in (None, self._judged) or self._last_seen != before:
            return False
        self._judged = self._last_seen
        return True


class LiveJudge:
    """Judges in the background, with runtimes and compilers that stay ready between saves."""

    def __init__(self, kit: Kit, judge: Judge, worker: ThreadPoolExecutor) -> None:
        self._kit, self._judge, self._worker = kit, judge, worker
        self._job: Future[ExitCode | None] | None = None
        self._warming_up = False

    def get_ready(self, attempt: Attempt, starter: str) -> None:
        """Do what the first verdict will need, while the learner reads."""

        def quietly() -> None:
            with suppress(KitError, OSError):  # The verdict will say what is wrong.
                # The attempt itself might hang, and the first verdict would wait for it.
                harmless = self._judge.copy_of(attempt.program, starter.encode())
                warm_up(self._judge, attempt.event, harmless, attempt.scope.seed)

        self._begin(quietly)
        self._warming_up = True

    def start(self, attempt: Attempt) -> None:
        """Drop any verdict that is under way, and begin this one."""
        if self._warming_up and self._job:
            self._job, self._warming_up = self._worker.submit(self._verdict, attempt), False
        else:
            self._begin(lambda: self._verdict(attempt))

    def finished(self) -> ExitCode | None:
        """A verdict's exit code, once."""
        if not (self._job and self._job.done()):
            return None
        job, self._job = self._job, None
        return job.result()

    def _begin(self, work: Callable[[], ExitCode | None]) -> None:
        if self._job and not self._job.done():
            self._judge.cancel()
            wait([self._job])
            self._judge.resume()
        self._job, self._warming_up = self._worker.submit(work), False

    def _verdict(self, attempt: Attempt) -> ExitCode | None:
        print_line(f"\n── {time.strftime('%H:%M:%S')} " + "─" * 48, "dim")
        try:
            return judge(self._judge, self._kit, attempt)
        except (CancelledError, FileNotFoundError):  # Another save has come, or is coming.
            return None
        except KitError as error:  # The next save may mend it.
            print_warning(str(error))
            return error.code


@contextmanager
def live_judge(kit: Kit) -> Iterator[LiveJudge]:
    with kit.judge(keep_compilers=True) as judge, ThreadPoolExecutor(1) as worker:
        try:
            yield LiveJudge(kit, judge, worker)
        finally:
            judge.cancel()


def watch(kit: Kit, attempt: Attempt) -> ExitCode:
    """Gives the last verdict's exit code."""
    watcher, code = Watcher(attempt.program.source), ExitCode.INTERRUPTED
    with suppress(KeyboardInterrupt), live_judge(kit) as live:
        live.start(attempt)
        while True:
            time.sleep(POLL_SECONDS)
            if (finished := live.finished()) is not None:
                code = finished
                print_line(
                    f"\nWatching {places.shown(attempt.program.source)}. Ctrl-C stops.", "dim"
                )
                if output_is_gone():
                    break
            if watcher.saved():
                live.start(attempt)
    return code
