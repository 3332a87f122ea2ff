"""The stored cases catch every known-wrong program, and hosts change no verdict."""

import pytest

from support import EVENTS, REFERENCE_LANGUAGES, model_trials
from wintergames.catalog.stored import stored_cases
from wintergames.judging.diagnosis import wrong_programs
from wintergames.judging.results import Trial, Verdict

WRONG = [(event, program) for event in EVENTS for program in wrong_programs(event)]


def trials_of(event, program):
    return [Trial(event, case, program) for case in stored_cases(event)]


@pytest.fixture(scope="module")
def ready(judge):
    judge.prepare(trial for pair in WRONG for trial in trials_of(*pair))
    return judge


def both_ways(judge, trials):
    """A host's own verdicts, unconfirmed, beside those of fresh processes."""
    warm = judge.map(lambda trial: judge.run(trial, confirm=False), trials)
    fresh = judge.map(lambda trial: judge.run(trial, fresh=True), trials)
    return ({r.case.name + r.program.language_id: r.verdict for r in way} for way in (warm, fresh))


@pytest.mark.parametrize(
    ("event", "program"), WRONG, ids=[f"{e.id}/{p.source.name}" for e, p in WRONG]
)
def test_a_known_wrong_program_gives_a_wrong_answer(ready, event, program):
    warm, fresh = both_ways(ready, trials_of(event, program))
    for verdicts in (warm, fresh):
        assert set(verdicts.values()) - {Verdict.PASS} == {Verdict.WRONG_ANSWER}
    # One that draws at random may get a small case right by luck.
    if "import random" not in program.source.read_text(encoding="utf-8"):
        assert warm == fresh


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.id)
def test_solutions_pass_the_example_both_ways(judge, event):
    examples = [case for case in stored_cases(event) if case.name == "example"]
    trials = model_trials({event: examples}, REFERENCE_LANGUAGES)
    judge.prepare(trials)
    warm, fresh = both_ways(judge, trials)
    assert list(warm.values()) == list(fresh.values()) == [Verdict.PASS] * len(REFERENCE_LANGUAGES)
