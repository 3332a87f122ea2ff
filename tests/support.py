"""The built-in events and languages, for tests to loop over."""

from wintergames.catalog.catalog import Catalog
from wintergames.judging.results import Trial
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import model_answers

CATALOG = Catalog()
LANGUAGES = Languages()
EVENTS = CATALOG.events
REFERENCE_LANGUAGES = LANGUAGES.with_references

find_event = CATALOG.find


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
