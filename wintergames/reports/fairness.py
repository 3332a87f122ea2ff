"""Show on a terminal how fair a shuffle is."""

from collections.abc import Sequence
from math import sqrt

from rich.columns import Columns

from wintergames import places
from wintergames.judging.results import Result
from wintergames.practice.shuffles import DECK, METHODS, Grid, measured_grid
from wintergames.reports import heatmap
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.verdicts import show_problems
from wintergames.terminal import visible

CARDS_A_ROW = 4
"""A map fits a screen if each of its rows is the average of this many cards."""


def _show_orders(cards: int) -> None:
    """Show in how many ways each method reaches each order of a small deck."""
    counts = [method.order_counts(cards) for method in METHODS]
    table = new_table(f"{cards} cards", *(method.name for method in METHODS))
    for order in sorted(counts[0]):
        ways = (f"{each[order]:2} of {each.total()}  {'█' * each[order]}" for each in counts)
        table.add_row("".join(map(str, order)), *ways)
    screen().print(table, "")


def _show_maps(grids: dict[str, Grid], cards_a_row: int = 1) -> None:
    maps = [heatmap.as_text(title, grid, cards_a_row) for title, grid in grids.items()]
    screen().print(Columns(maps, padding=(1, 3)))
    screen().print(Columns(heatmap.legend(), padding=(0, 3)))


def show_methods(*, full: bool) -> None:
    """Compare the obvious shuffle with the fair one."""
    _show_orders(3)
    if full:
        _show_orders(4)
        screen().print(f"{heatmap.HOW_TO_READ}\n")
        _show_maps({method.name: method.grid() for method in METHODS})
        return
    print_line(f"In a deck of {DECK}, a card's chance of landing in a given place is:")
    for method in METHODS:
        print_line(f"  {method.name}: {heatmap.extent(method.grid())}")
    print_line("\nAdd --full for four cards, and for a map of those chances.", "dim")


def show_measured(decks: Sequence[Sequence[int]], results: Sequence[Result], *, full: bool) -> None:
    """Show the map of a program's decks, and its verdict."""
    if decks:
        cards_a_row = 1 if full else CARDS_A_ROW
        if full:
            screen().print(f"{heatmap.HOW_TO_READ}\n")
        title = f"{visible(places.shown(results[0].program.source))}, {len(decks):,} decks"
        _show_maps({title: measured_grid(decks)}, cards_a_row)
        noise = sqrt((DECK - 1) / len(decks) / cards_a_row)
        advice = "" if full else f" A row is {CARDS_A_ROW} cards, and a column a place: see --full."
        print_wrapped(
            f"Chance alone moves a cell by about {noise:.2f}. Look for a pattern.{advice}"
        )
    show_problems(results)
    if all(result.passed for result in results):
        print_line("✓ It passes every test of fairness.", "bold green")
