"""Draw a shuffle's chances as a heat map. Each shade has a glyph, so colour is never needed."""

from bisect import bisect
from statistics import fmean
from typing import NamedTuple

from rich.text import Text

from wintergames.practice.shuffles import Grid


class Shade(NamedTuple):
    """How a range of chances is drawn, and what the legend says of it."""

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
    """Say in words between which chances the grid's cells lie."""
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


def is_blank(grid: Grid) -> bool:
    """Return whether the whole map has the middle shade."""
    return all(shade_of(chance) is shade_of(1) for row in grid for chance in row)
