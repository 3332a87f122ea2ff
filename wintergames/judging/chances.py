"""How likely a shuffle is to give each order, and to put each card in each place."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

DECK = 52

Grid = list[list[float]]
"""A row a card and a column a place. Each cell is the chance, as a multiple of the fair one."""


@dataclass(frozen=True)
class Method:
    """A shuffle that swaps each position in turn with one of its `partners`."""

    name: str
    partners: Callable[[int, int], range]

    def order_counts(self, size: int) -> Counter[tuple[int, ...]]:
        """In how many of the ways to pick each order comes out."""
        counts: Counter[tuple[int, ...]] = Counter()
        for picks in product(*(self.partners(i, size) for i in range(size))):
            deck = list(range(1, size + 1))
            for i, j in enumerate(picks):
                deck[i], deck[j] = deck[j], deck[i]
            counts[tuple(deck)] += 1
        return counts

    def grid(self, size: int = DECK) -> Grid:
        return [self._follow(card, size) for card in range(size)]

    def _follow(self, card: int, size: int) -> list[float]:
        """Carry one card's chances of each place through every swap."""
        chance = [float(size * (place == card)) for place in range(size)]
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
    size = len(decks[0])
    seen = Counter(cell for deck in decks for cell in enumerate(deck))
    return [
        [seen[place, card] * size / len(decks) for place in range(size)]
        for card in range(1, size + 1)
    ]
