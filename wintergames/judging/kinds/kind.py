"""What every kind of event has in common."""

import time
from collections.abc import Iterable
from dataclasses import replace

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.judging.comparisons import Comparison, with_files
from wintergames.judging.endings import diagnosed, ending
from wintergames.judging.folders import with_allowed_folders
from wintergames.judging.results import Result, Verdict
from wintergames.languages.runnable import Runnable

CLOCK_TICK = 1.05
"""Seconds after which a random seed that comes from the clock has surely changed."""


class Kind:
    """A kind overrides the steps in which it differs from running a program on its input."""

    input_label = "Input:"
    """What a failure calls the case's text. With nothing, the text is not shown."""

    def __init__(self, event: Event, comparison: Comparison) -> None:
        self.event, self.comparison = event, comparison

    @property
    def starter(self) -> str:
        """The name of the starter, among those of a language, that suits the event."""
        return self.event.input

    @property
    def takes_generated_inputs(self) -> bool:
        return False

    @property
    def needs_the_answer(self) -> bool:
        """Whether a case that has no stored answer gets one from a model, if there is any."""
        return self.comparison.needs_a_model

    def prepare(self, runnable: Runnable) -> Runnable:
        """Return the runnable as this kind runs it."""
        return runnable

    def needed_programs(self, runnable: Runnable, cases: Iterable[Case]) -> list[Runnable]:
        """List the programs that judging these cases will run, to be compiled in one go."""
        return [runnable]

    def check_case(self, case: Case) -> None:
        """Raise InputError if a stored case is not of the form that this kind needs."""

    def judge(self, runnable: Runnable, case: Case) -> Result:
        """Return the verdict on the case. A warm host is trusted with a pass only."""
        result = self._attempt_unless_repeated(runnable, case)
        is_in_doubt = result.warm and not (result.passed or result.is_the_events_fault)
        if is_in_doubt and runnable.confirms_failures:
            return self._attempt_unless_repeated(runnable.fresh(), case)
        return result

    def attempt(self, runnable: Runnable, case: Case) -> Result:
        """Run the program once, and assess its answer."""
        ran = self.execute(runnable, case)
        if not (ran.passed and ran.answer):
            return ran
        return ran.assessed(self.assess(runnable, case, ran.answer))

    def execute(self, runnable: Runnable, case: Case, *, keep_files: bool = False) -> Result:
        """Run the program once. The result passes if it ends well, whatever its answer is."""
        return diagnosed(ending(runnable, case, keep_files=keep_files))

    def assess(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        """Return the verdict on an answer: first on its output, and then on its files."""
        case = with_allowed_folders(runnable, case, answer, self._execute_model)
        result = self.assess_output(runnable, case, answer)
        return with_files(result, answer) if result.passed and self.needs_the_answer else result

    def assess_output(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        return self.comparison.assess(runnable, case, answer)

    def _execute_model(self, model: Runnable, case: Case) -> Result:
        return self.execute(self.prepare(model), replace(case, piped=False))

    def _attempt_unless_repeated(self, runnable: Runnable, case: Case) -> Result:
        """Pass a random answer only if another run differs from it, at once or a moment later."""
        first = self.attempt(runnable, case)
        if not first.passed or first.drawn is None or case.is_generated:
            return first
        for pause in (0, CLOCK_TICK):
            time.sleep(pause)
            again = self.attempt(runnable, case)
            if not again.passed:
                return again
            if again.drawn != first.drawn:
                return first
        reason = (
            "Runs a second apart drew exactly the same. Is nothing shuffled, or is the seed fixed?"
        )
        return replace(first, verdict=Verdict.WRONG_ANSWER, rule="same twice", reason=reason)
