"""`judge`: one verdict on a learner's program, shown and scored."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit, repeated
from wintergames.errors import ExitCode, InputError, counted
from wintergames.execution.spec import Settings
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.judge import Judge
from wintergames.judging.results import exit_code
from wintergames.reports.console import print_line
from wintergames.reports.exports import write_json
from wintergames.reports.verdicts import show_grade
from wintergames.toolchain.program import Program, model_answers, user_program, with_its_helpers


@dataclass(frozen=True)
class Attempt:
    event: Event
    program: Program
    command: str = ""
    scope: Scope = field(default_factory=Scope)
    score: bool = True
    json: Path | None = None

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
    show_grade(grade, repeat)
    if attempt.json:
        write_json([replace(result, repeat=repeat) for result in grade.results], attempt.json)
    if grade.solved and attempt.score and not attempt.is_the_events_own:
        _score(kit, attempt)
    return exit_code(grade.results)
