"""The built-in events and languages, for tests to loop over, and ways to judge one case."""

from dataclasses import dataclass

from wintergames.catalog.case import Case
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, model_answers

CATALOG = Catalog()
LANGUAGES = Languages()
EVENTS = CATALOG.events
REFERENCE_LANGUAGES = LANGUAGES.with_references

find_event = CATALOG.find


@dataclass(frozen=True)
class Trial:
    event: Event
    case: Case
    program: Program

    def runnable(self, judge, *, fresh=False, confirm=True, limits=None):
        runnable = judge.build(self.event, self.program, limits)
        runnable = runnable if confirm else runnable.unconfirmed()
        return runnable.fresh() if fresh else runnable


def run_trial(judge, trial, **how):
    return judge.run(trial.runnable(judge, **how), trial.case)


def run_trials(judge, trials, **how):
    runnables = {(trial.event, trial.program): trial.runnable(judge, **how) for trial in trials}
    jobs = [(runnables[trial.event, trial.program], trial.case) for trial in trials]
    judge.precompile((runnable, [case]) for runnable, case in jobs)
    return list(judge.workers.map(lambda job: judge.run(*job), jobs))


def model_trials(cases, languages=REFERENCE_LANGUAGES):
    """Each event's model answers in these languages, on the event's cases."""
    return [
        Trial(event, case, model)
        for event in cases
        for case in cases[event]
        for model in model_answers(event, LANGUAGES)
        if model.language in languages
    ]


def rules_of(name):
    """An event's `rules.py`, as a module."""
    from wintergames.catalog.rules_worker import run_module

    event = find_event(name)
    return run_module(event.rules_file, event.home)
