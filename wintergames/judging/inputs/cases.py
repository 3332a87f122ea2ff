"""The generated cases that every program gets, each with the model's answer."""

from dataclasses import replace
from pathlib import Path

from wintergames import cache
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event, key_of
from wintergames.errors import UnavailableError
from wintergames.judging.inputs import generating
from wintergames.judging.inputs.generating import Generated, generate
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.models import Models, models_fault
from wintergames.languages.sources import needed_files


class GeneratedCases:
    """The generated cases of one event for one seed. They are cached on disk."""

    def __init__(self, judge: Judge, event: Event, seed: int) -> None:
        self._judge, self._event, self._seed, self._kind = judge, event, seed, kind_of(event)
        self.models = Models(judge, event)

    def all(self, *, original: bool) -> list[Generated]:
        """Return the cases. With `original`, all lie within the source problem's range."""
        event, models = self._event, self.models.programs
        if "inputs" not in event.defines or not self._kind.takes_generated_inputs:
            return []
        if self._kind.comparison.needs_a_model and not models:
            return []
        rules = event.rules_now()  # Its key covers the event's folder, with the stored cases.
        sources = [model.source for model in models]
        files = [Path(generating.__file__), *sources]
        languages = [model.language for model in models]
        files += [language.driver for language in languages if language and language.driver]
        for source in [] if event.built_in else [rules.path, *sources]:
            files += needed_files(source, event.home, event.home.parent)

        def is_wanted(case: Case) -> bool:
            return not (original and case.beyond)

        def answer(generated: Generated) -> Generated:
            return generated._replace(case=self.answered(generated.case))

        def make() -> list[Generated]:
            made = generate(rules, self._seed, event.generated, is_wanted)
            return list(self._judge.workers.map(answer, made))

        key = event.id, event.generated, self._seed, original, rules.key, key_of(files)
        return cache.value([ascii(key).encode()], make)

    def answered(self, case: Case) -> Case:
        """Return the case with the model's answer, if judging needs one."""
        if not self._kind.needs_the_answer or not (result := self.models.result([case])):
            return case
        if not result.passed:
            raise UnavailableError(models_fault(result))
        return replace(case, expected=result.answer)
