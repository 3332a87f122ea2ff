"""Store a new case in an event, with the answer on which all its models agree."""

from dataclasses import replace

from wintergames import places
from wintergames.catalog import stored
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.judging.checking import setup_errors
from wintergames.judging.cleaning import cleaned
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result
from wintergames.judging.voting import culprit, run_together
from wintergames.languages.lookup import Languages
from wintergames.languages.program import model_answers
from wintergames.languages.runnable import Runnable


def require_recordable(event: Event, case: Case, languages: Languages) -> None:
    """Raise InputError if the case could not be recorded, before anyone types its input."""
    stored.check_new_name(event, case.name)
    if event.function and (case.arguments or case.exit_code):
        raise InputError("--arg and --exit-code are for programs, and not for a function.")
    if not case.about or not case.about.isprintable():
        raise InputError("Say in one sentence what the case tests, with --about.")
    if not model_answers(event, languages):
        raise InputError(
            f"{event.id} has no model answer to give the case's answer. Put one in "
            f"{places.shown(event.home)}/solutions/, or write {case.name}.in and {case.name}.out "
            "yourself."
        )


def _cleaned_if_needed(judge: Judge, model: Runnable, case: Case) -> Case:
    """Clean the case, unless the model copes with it as it is: its layout may be what it tests."""
    advice = "change it: a stored case is for every language"
    clean, note = cleaned(judge, model.event, case, if_inexact=advice)
    if clean == case:
        return case
    expected = judge.run(model, clean).answer
    if not note and judge.run(model, replace(case, expected=expected)).passed:
        return case
    judge.notify(f"{note}The input is stored in the statement's form.")
    return clean


def record(judge: Judge, event: Event, case: Case) -> list[Result]:
    """Run the models on the case, and store it if all pass. Returns their results."""
    models = [judge.build(event, model) for model in model_answers(event, judge.languages)]
    if kind_of(event).takes_generated_inputs:
        case = _cleaned_if_needed(judge, models[0], case)
    judge.precompile((model, [case]) for model in models)
    if errors := setup_errors(models):
        return errors
    results = run_together(judge, models, case)
    if all(result.passed for result in results):
        stored.store(event, case, results[0].answer or Answer(results[0].transcript + "\n"))
    return [replace(result, note=culprit(results)) for result in results]
