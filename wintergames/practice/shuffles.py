"""Draw a large sample of decks from a learner's shuffle, to map how fair it is."""

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import stored_cases
from wintergames.execution.spec import Limits
from wintergames.judging.compare import lines_of
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result, Verdict
from wintergames.languages.program import Program

DECK, DECKS = 52, 20_000
SAMPLE = Case(f"{DECK} {DECKS}\n", name="map", about="As many full decks as the statement allows.")
NO_DECKS = ("count", "not an order", "encoding")
"""The rules of `fair-shuffle` whose breach leaves nothing to map."""


def measure(judge: Judge, event: Event, program: Program) -> tuple[list[list[int]], list[Result]]:
    """Return the decks that the program deals, and its results on the sample and stored cases."""
    runnable = judge.build(event, program, Limits(seconds=60))
    sample = judge.run(runnable, SAMPLE)
    answered = sample.verdict in (Verdict.PASS, Verdict.WRONG_ANSWER)
    if not (answered and sample.answer) or sample.rule in NO_DECKS:
        return [], [sample]
    decks = [list(map(int, line.split())) for line in lines_of(sample.answer.text)]
    return decks, [sample, *judge.run_cases(runnable, stored_cases(event))]
