"""Judge a learner's attempt, show the verdict, and score a pass."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.cli.kit import Kit, repeated
from wintergames.errors import ExitCode, counted
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.judge import Judge
from wintergames.judging.replay import replay_code
from wintergames.judging.results import exit_code
from wintergames.languages.program import Program, model_answers
from wintergames.reports.console import print_line
from wintergames.reports.exports import write_json
from wintergames.reports.verdicts import show_grade


@dataclass(frozen=True)
class Attempt:
    """A learner's program for an event, with the flags of `judge`."""

    kit: Kit
    event: Event
    program: Program
    command: str = ""
    scope: Scope = field(default_factory=Scope)
    score: bool = True
    json: Path | None = None
    full: bool = False

    def judged_by(self, judge: Judge) -> ExitCode:
        """Judge the attempt, show the verdict, and score it if it passes."""
        scope = replace(self.scope, stops_early=True)
        grade = Evaluation(judge, self.event, self.program, scope).run().without_secrets()
        repeat = self._repeating_command()
        show_grade(grade, repeat, full=self.full)
        if self.json:
            results = [replace(result, repeat=repeat) for result in grade.results]
            write_json(results, self.json, remarks=grade.remarks)
        if grade.solved and self.score and not self._is_the_events_own():
            self._add_to_scorecard()
        return exit_code(grade.results)

    def _is_the_events_own(self) -> bool:
        folders = [places.CONTENT / name for name in ("python", "reference", "fixtures")]
        folders += [self.event.home / name for name in ("solutions", "wrong")]
        return any(map(self.program.source.resolve().is_relative_to, folders))

    def _selection(self) -> list[str]:
        """Return the flags that narrow the verdict to some of the cases."""
        flags = repeated("--case", self.scope.cases)
        flags += ["--original"] if self.scope.original else []
        return flags + (["--replay", replay_code(self.scope.replay)] if self.scope.replay else [])

    def _repeating_command(self) -> str:
        settings = self.kit.settings
        flags = settings.flags()
        flags += ["--seed", str(self.scope.seed)] if self.scope.seed else []
        flags += ["--sandbox"] if settings.sandbox else []
        flags += ["--no-sandbox"] if settings.no_sandbox else []
        flags += self._selection()
        flags += ["--command", self.command] if self.command else []
        return self.event.command("judge", self.event.id, places.shown(self.program.source), *flags)

    def _add_to_scorecard(self) -> None:
        event = self.event
        if selection := self._selection():
            print_line(
                f"That scores nothing: leave out {selection[0]} for the whole verdict.", "dim"
            )
        elif self.kit.progress_file().mark_solved(event, self.program.language_id):
            said = f"That scores {counted(event.points, 'point')}."
            if model_answers(event, self.kit.languages):
                said += f" See the model answers: {event.command('solution', event.id)}"
            print_line(said)
