"""`judge`: one verdict on a learner's program, shown and scored."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit
from wintergames.errors import ExitCode, InputError, counted
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.programs import model_answers
from wintergames.judging.results import exit_code
from wintergames.reports.console import print_line
from wintergames.reports.exports import write_json
from wintergames.reports.verdicts import GradeDisplay
from wintergames.toolchain.program import Program, user_program, with_its_helpers


@dataclass(frozen=True)
class Attempt:
    event: Event
    program: Program
    command: str = ""

    @classmethod
    def named(cls, kit: Kit, event: str, file: str, command: str) -> Self:
        if Path(event).is_file() and not Path(file).is_file():
            swapped = places.command("judge", file, event, *kit.games_flags)
            raise InputError(f"The event comes first: {swapped}")
        found = kit.catalog.find(event)
        return cls(found, user_program(Path(file), command, kit.languages), command)

    @property
    def is_the_events_own(self) -> bool:
        folders = [places.CONTENT / name for name in ("python", "reference", "fixtures")]
        folders += [self.event.home / name for name in ("solutions", "wrong")]
        return any(map(self.program.source.resolve().is_relative_to, folders))


@dataclass(frozen=True)
class Options:
    settings: Settings = field(default_factory=Settings)
    scope: Scope = field(default_factory=Scope)
    score: bool = True
    json: Path | None = None

    def flags(self) -> list[str]:
        """What a command needs to give the same verdict again."""
        flags = self.settings.flags()
        flags += ["--seed", str(self.scope.seed)] if self.scope.seed else []
        flags += ["--sandbox"] if self.settings.sandbox else []
        flags += ["--original"] if self.scope.original else []
        return flags + [word for name in self.scope.cases for word in ("--case", name)]


def _score(kit: Kit, attempt: Attempt, options: Options) -> None:
    event = attempt.event
    if not options.score or attempt.is_the_events_own:
        return
    if options.scope.cases or options.scope.original:
        flag = "--case" if options.scope.cases else "--original"
        print_line(f"That scores nothing: leave out {flag} for the whole verdict.", "dim")
    elif kit.progress_file().mark_solved(event, attempt.program.language_id):
        compare = f" See the model answers: {event.command('solution', event.id)}"
        has_models = bool(model_answers(event, kit.languages))
        print_line(f"That scores {counted(event.points, 'point')}.{compare * has_models}")


def judge_with(judge: Judge, kit: Kit, attempt: Attempt, options: Options) -> ExitCode:
    event, program = attempt.event, attempt.program
    if options.settings.sandbox:
        program = with_its_helpers(program)
    flags = options.flags() + (["--command", attempt.command] if attempt.command else [])
    repeat = event.command("judge", event.id, places.shown(program.source), *flags)
    display = GradeDisplay(repeat)
    grade = Evaluation(judge, event, program, options.scope).run(display.show_first_failure)
    grade = grade.without_secrets()
    display.show_grade(grade)
    if options.json:
        write_json([replace(result, repeat=repeat) for result in grade.results], options.json)
    if grade.solved:
        _score(kit, attempt, options)
    return exit_code(grade.results)


def judge(kit: Kit, attempt: Attempt, options: Options) -> ExitCode:
    with kit.judge(options.settings) as the_judge:
        return judge_with(the_judge, kit, attempt, options)
