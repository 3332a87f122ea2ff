"""Run an event's model answers: to answer a case, and to see that the event is sound."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import answer_file, stored_cases
from wintergames.errors import KitError
from wintergames.execution.spec import model_limits
from wintergames.judging.judge import Judge, after_a_failure
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Verdict
from wintergames.languages.program import Program, model_answers
from wintergames.languages.runnable import Memo, Runnable

STORED_ANSWER = "fixture"
"""What reports give as the language of a stored answer."""


def try_model(judge: Judge, model: Runnable, cases: Sequence[Case]) -> Result:
    """Test whether a model passes the cases. Returns its first miss, or else its slowest pass."""
    judge.precompile([(model, cases)] if cases[1:] else [])
    results = judge.run_cases(model, cases, after_a_failure)
    slowest = max(results, key=lambda result: result.seconds)
    return next((result for result in results if not result.passed), slowest)


def models_fault(result: Result) -> str:
    """Say that a model answer does not pass, and where to find out more."""
    name, event = places.shown(result.program.source), result.event
    where = "a generated input" if result.case.is_generated else f"the case {result.case.name}"
    validate = event.command("validate", "--event", event.id)
    return f"The model answer {name} does not pass {where}. {result.reason} For more: {validate}"


class Models:
    """An event's model answers, with generous limits. The first that can run speaks for all."""

    def __init__(self, judge: Judge, event: Event) -> None:
        self._judge, self._event = judge, event
        # A host that took turns between a model and the learner's program would keep restarting.
        self.programs = [
            replace(each, owner="model") for each in model_answers(event, judge.languages)
        ]
        self._runnables = Memo()

    def _runnable(self, model: Program) -> Runnable:
        """Prepare a model when it is first needed, since most verdicts need none."""
        build = partial(self._judge.build, self._event, model, model_limits(self._event))
        return self._runnables.get(model, build)

    def result(self, cases: Sequence[Case]) -> Result | None:
        """Return what `try_model` does for the first model that can run. None if there is none."""
        result = None
        for model in map(self._runnable, self.programs):
            result = try_model(self._judge, model, cases)
            if result.verdict is not Verdict.NOT_RUN or result.is_the_events_fault:
                break
        return result


def stored_answer(judge: Judge, event: Event, case: Case) -> Runnable:
    """Return a runnable that is never run, and stands for a case's stored answer in a result."""
    file = answer_file(event, case.name) if case.stored else event.home
    return judge.build(event, Program(file, None, label=STORED_ANSWER, companions=(file,)))


def refused_examples(judge: Judge, event: Event, cases: Sequence[Case]) -> Iterator[Result]:
    """Yield a result for each stored answer that the event's own checker refuses."""
    kind = kind_of(event)
    for case in cases:
        if kind.comparison.stores_examples and case.expected and case.stored:
            result = kind.assess(stored_answer(judge, event, case), case, case.expected)
            if not result.passed:
                note = f"The stored example is wrong: {places.shown(result.program.source)}."
                yield replace(result, note=note)
            if result.is_the_events_fault:  # The next may hang the checker again.
                return


def validators_fault(judge: Judge, event: Event, case: Case) -> Result | None:
    """Try the event's validator on a stored answer, which it may refuse, but must not break on."""
    if not event.validator:
        return None
    result = kind_of(event).assess(
        stored_answer(judge, event, case), case, case.expected or Answer("")
    )
    return result if result.verdict is Verdict.NOT_RUN else None


def require_sound_event(judge: Judge, event: Event) -> None:
    """Raise KitError if a right entry would fail the event."""
    cases = stored_cases(event)
    if result := Models(judge, event).result(cases):
        if result.failed or result.is_the_events_fault:
            raise KitError(models_fault(result))
        return
    examples = [case for case in cases if case.expected and case.expected.text.strip()]
    refused = list(refused_examples(judge, event, examples))
    if refused and (len(refused) == len(examples) or refused[-1].is_the_events_fault):
        raise KitError(f"The checker refuses the stored answers. {refused[-1].reason}")
