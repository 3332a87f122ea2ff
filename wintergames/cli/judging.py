"""`judge`, once or at each save."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from wintergames import places
from wintergames.catalog.event import Event, find_event
from wintergames.cli.learning import progress_file
from wintergames.errors import ExitCode, InputError
from wintergames.judging.grading import grade
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.results import exit_code
from wintergames.practice.watching import POLL_SECONDS, Watcher
from wintergames.reports.console import console, print_line, print_status, print_warning
from wintergames.reports.files import write_json
from wintergames.reports.terminal import show_grade
from wintergames.reports.text import counted
from wintergames.toolchain.program import Program, user_program


@dataclass(frozen=True)
class Attempt:
    event: Event
    program: Program
    command: str = ""

    @classmethod
    def named(cls, event: str, file: str, command: str) -> Self:
        if Path(event).is_file() and not Path(file).is_file():
            raise InputError(f"The event comes first: {places.command('judge', file, event)}")
        return cls(find_event(event), user_program(Path(file), command), command)

    @property
    def is_the_kits_own(self) -> bool:
        own = (places.CONTENT / folder for folder in ("python", "reference", "fixtures"))
        return any(map(self.program.source.resolve().is_relative_to, own))


@dataclass(frozen=True)
class Options:
    settings: Settings = field(default_factory=Settings)
    seed: int = 0
    score: bool = True
    json: Path | None = None


def _repeat(attempt: Attempt, options: Options) -> str:
    flags = options.settings.flags()
    flags += ["--command", attempt.command] if attempt.command else []
    flags += ["--seed", str(options.seed)] if options.seed else []
    return places.command("judge", attempt.event.id, places.shown(attempt.program.source), *flags)


def judge(attempt: Attempt, options: Options) -> ExitCode:
    event, program = attempt.event, attempt.program
    with Judge(options.settings, print_status) as the_judge:
        graded = grade(the_judge, event, program, options.seed, print_status)
    repeat = _repeat(attempt, options)
    graded = replace(graded, results=[replace(r, repeat=repeat) for r in graded.results])
    show_grade(graded)
    if options.json:
        write_json(graded.results, options.json)
    counts = graded.solved and options.score and not attempt.is_the_kits_own
    if counts and progress_file().mark_solved(event, program.language_id):
        compare = places.command("solution", event.id)
        print_line(
            f"That scores {counted(event.points, 'point')}. See the model answers: {compare}"
        )
    return exit_code(graded.results)


def judge_saved(attempt: Attempt, options: Options) -> ExitCode:
    console.rule(time.strftime("%H:%M:%S"), style="dim")
    try:
        return judge(attempt, options)
    except FileNotFoundError:  # The editor is in the middle of another save.
        return ExitCode.NOT_RUN
    except InputError as error:  # The next save may mend it.
        print_warning(str(error))
        return error.code


def watch(attempt: Attempt, options: Options) -> ExitCode:
    """Gives the last verdict's exit code."""
    watcher, code = Watcher(attempt.program.source), ExitCode.INTERRUPTED
    with suppress(KeyboardInterrupt):
        while True:
            code = judge_saved(attempt, options)
            print_line(f"\nWatching {places.shown(attempt.program.source)}. Ctrl-C stops.", "dim")
            while not watcher.saved():
                time.sleep(POLL_SECONDS)
    return code
