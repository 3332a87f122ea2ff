"""Compute how likely a shuffle is to put each card in each place, and draw that as a heat map.

Each shade has a glyph, so colour is never needed.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import NamedTuple

from rich.text import Text

DECK = 52

Grid = list[list[float]]
"""A row for each card and a column for each place. A cell is a multiple of the fair chance."""


@dataclass(frozen=True)
class Method:
    """A shuffle that swaps each position in turn with one of its `partners`."""

    name: str
    partners: Callable[[int, int], range]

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
    size = len(decks[0])
    seen = Counter(cell for deck in decks for cell in enumerate(deck))
    return [
        [seen[place, card] * size / len(decks) for place in range(size)]
        for card in range(1, size + 1)
    ]


class Shade(NamedTuple):
    glyph: str
    colour: str
    meaning: str


BOUNDS = (0.80, 0.88, 0.96, 1.04, 1.12, 1.20)
SHADES = (
    Shade("_", "#2166ac", "below 0.80"),
    Shade("=", "#4f9bcb", "0.80 to 0.88"),
    Shade("-", "#a7cfe4", "0.88 to 0.96"),
    Shade(".", "#e4e4e4", "0.96 to 1.04"),
    Shade("+", "#f7b799", "1.04 to 1.12"),
    Shade("*", "#e0765a", "1.12 to 1.20"),
    Shade("#", "#b2182b", "1.20 and above"),
)
HOW_TO_READ = (
    "A row is a card, and a column is a place in the shuffled deck, both from the top of the "
    "deck on. A cell is the card's chance of that place, as a multiple of the fair chance. "
    "So a map that is blank, all of the middle shade, is fair."
)


def shade_of(chance: float) -> Shade:
    return SHADES[bisect(BOUNDS, chance)]


def extent(grid: Grid) -> str:
    return f"from {min(map(min, grid)):.3f} to {max(map(max, grid)):.3f} times fair"


def _glyph(shade: Shade) -> tuple[str, str]:
    return shade.glyph, f"black on {shade.colour}"


def as_text(title: str, grid: Grid, cards_a_row: int = 1) -> Text:
    """Draw the grid with glyphs. Each row is the average of `cards_a_row` cards."""
    ruler = "1".ljust(9) + "".join(str(place).ljust(10) for place in range(10, len(grid), 10))
    rows = []
    for card in range(0, len(grid), cards_a_row):
        chances = map(fmean, zip(*grid[card : card + cards_a_row], strict=True))
        rows.append(Text.assemble(f"{card + 1:2} ", *map(_glyph, map(shade_of, chances))))
    return Text("\n").join(
        [Text(title, "bold"), Text(extent(grid)), Text(f"   {ruler.rstrip()}"), *rows]
    )


def legend() -> list[Text]:
    return [Text.assemble(_glyph(shade), f" {shade.meaning}") for shade in SHADES]


def is_fair(grid: Grid) -> bool:
    return all(shade_of(chance) is shade_of(1) for row in grid for chance in row)
