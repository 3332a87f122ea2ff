"""How likely a shuffle is to put each card in each place: computed, or measured on a program."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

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

Grid = list[list[float]]
"""A row for each card and a column for each place. A cell is a multiple of the fair chance."""


@dataclass(frozen=True)
class Method:
    """A shuffle that swaps each position in turn with one of its `partners`."""

    name: str
    partners: Callable[[int, int], range]
    """Gives the positions to pick from, for a position and the size of the deck."""

    def order_counts(self, size: int) -> Counter[tuple[int, ...]]:
        """Count, for each order of `size` cards, the sequences of picks that produce it."""
        counts: Counter[tuple[int, ...]] = Counter()
        for picks in product(*(self.partners(i, size) for i in range(size))):
            deck = list(range(1, size + 1))
            for i, j in enumerate(picks):
                deck[i], deck[j] = deck[j], deck[i]
            counts[tuple(deck)] += 1
        return counts

    def grid(self, size: int = DECK) -> Grid:
        """Compute the exact chances for a deck of `size` cards."""
        return [self._follow(card, size) for card in range(size)]

    def _follow(self, card: int, size: int) -> list[float]:
        """Return the card's chance of each place, by carrying the chances through every swap."""
        chance = [float(size) if place == card else 0.0 for place in range(size)]
        for i in range(size):
            partners = self.partners(i, size)
            flows = [(chance[i] - chance[j]) / len(partners) for j in partners]
            for j, flow in zip(partners, flows, strict=True):
                chance[j] += flow
                chance[i] -= flow
        return chance


METHODS = (
    Method("The card-shuffle method", lambda _, size: range(size)),
    Method("Fisher–Yates", lambda i, size: range(i, size)),
)


def measured_grid(decks: Sequence[Sequence[int]]) -> Grid:
    """Count how often each card is in each place of `decks`."""
    size = len(decks[0])
    seen = Counter(cell for deck in decks for cell in enumerate(deck))
    return [
        [seen[place, card] * size / len(decks) for place in range(size)]
        for card in range(1, size + 1)
    ]


def measure(judge: Judge, event: Event, program: Program) -> tuple[list[list[int]], list[Result]]:
    """Return the decks that the program deals, and its results on the sample and stored cases."""
    runnable = judge.build(event, program, Limits(seconds=60))
    sample = judge.run(runnable, SAMPLE)
    answered = sample.verdict in (Verdict.PASS, Verdict.WRONG_ANSWER)
    if not (answered and sample.answer) or sample.rule in NO_DECKS:
        return [], [sample]
    decks = [list(map(int, line.split())) for line in lines_of(sample.answer.text)]
    return decks, [sample, *judge.run_cases(runnable, stored_cases(event))]
