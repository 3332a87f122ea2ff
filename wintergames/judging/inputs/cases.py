"""The generated cases that every program gets, each with the model's answer."""

from dataclasses import replace
from pathlib import Path

from wintergames import cache, places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event, key_of
from wintergames.errors import UnavailableError
from wintergames.execution.spec import Limits
from wintergames.judging import calls
from wintergames.judging.inputs import generating
from wintergames.judging.inputs.generating import Generated, generate
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.languages.sources import needed_files
from wintergames.toolchain.program import model_answers


class GeneratedCases:
    """Those of one event and one seed."""

    def __init__(self, judge: Judge, event: Event, seed: int) -> None:
        self._judge, self._event, self._seed = judge, event, seed
        self._needs_the_answer = kind_of(event).needs_the_answer
        # Neither a learner's --time-limit nor a tight limit of the event's holds for the model.
        self._limits = Limits(
            max(Limits.seconds, event.time_limit or 0),
            memory_mb=max(Limits.memory_mb, event.memory_limit or 0),
        )
        # A host that took turns between the model and the learner's program would keep restarting.
        self.models = [replace(m, owner="model") for m in model_answers(event, judge.languages)]

    def all(self, *, original: bool) -> list[Generated]:
        """With `original`, only inputs within the source problem's range."""
        event, kind = self._event, kind_of(self._event)
        if "inputs" not in event.defines or not kind.takes_generated_inputs:
            return []
        if kind.needs_a_model and not self.models:
            return []
        rules = event.rules_now()
        files = [Path(generating.__file__), *(model.source for model in self.models)]
        for source in [] if event.built_in else [rules.path, *files[1:]]:
            files += needed_files(source, event.home, event.home.parent)
        shapes = event.function and (event.function, calls.examples(event))
        settings = (event.id, event.generated, event.folder, event.time_zone, self._seed, original)

        def make() -> list[Generated]:
            made = generate(
                rules, self._seed, event.generated, lambda c: not (original and c.beyond)
            )
            with self._judge.prepared(Trial(event, Case(), model) for model in self.models[:1]):
                return list(self._judge.map(lambda g: g._replace(case=self.answered(g.case)), made))

        return cache.value([ascii((settings, shapes, rules.key, key_of(files))).encode()], make)

    def models_result(self, case: Case) -> Result | None:
        """That of the first model answer that can be run."""
        result = None
        for model in self.models:
            result = self._judge.run(Trial(self._event, case, model), limits=self._limits)
            if result.verdict is not Verdict.NOT_RUN or result.is_the_events_fault:
                break
        return result

    def answered(self, case: Case) -> Case:
        if not self._needs_the_answer or not (result := self.models_result(case)):
            return case
        if result.passed:
            return replace(case, expected=result.answer)
        raise UnavailableError(self.fault(result))

    def fault(self, result: Result) -> str:
        """What to say of a model answer that does not pass."""
        name, event = places.shown(result.program.source), self._event
        where = "a generated input" if result.case.is_generated else f"the case {result.case.name}"
        validate = event.command("validate", "--event", event.id)
        return (
            f"The model answer {name} does not pass {where}. {result.reason} For more: {validate}"
        )
