"""`fairness`."""

from math import sqrt
from pathlib import Path

from rich.columns import Columns

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import find_event
from wintergames.catalog.fixtures import stored_cases
from wintergames.errors import ExitCode, InputError
from wintergames.events.fair_shuffle import read_decks
from wintergames.judging.chances import DECK, METHODS, Grid, measured_grid
from wintergames.judging.compare import lines_of
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.results import Result, exit_code
from wintergames.reports import heatmap
from wintergames.reports.console import console, new_table, print_line, print_status
from wintergames.reports.terminal import show_obstacles
from wintergames.reports.text import visible
from wintergames.running.outcome import Limits
from wintergames.toolchain.program import user_program

DECKS = 20_000
SAMPLE = Case(f"{DECK} {DECKS}\n", name="map", about="As many full decks as the statement allows.")


def _show_maps(grids: dict[str, Grid]) -> None:
    console.print(f"{heatmap.HOW_TO_READ}\n")
    console.print(Columns([heatmap.as_text(*each) for each in grids.items()], padding=(1, 3)))
    console.print("", Columns(heatmap.legend(), padding=(0, 3)))


def compare() -> ExitCode:
    for size in (3, 4):
        counts = [method.order_counts(size) for method in METHODS]
        table = new_table(f"{size} cards", *(method.name for method in METHODS))
        for order in sorted(counts[0]):
            ways = (f"{each[order]:2} of {each.total()}  {'█' * each[order]}" for each in counts)
            table.add_row("".join(map(str, order)), *ways)
        console.print(table, "")
    _show_maps({method.name: method.grid() for method in METHODS})
    return ExitCode.PASSED


def measure(file: str, command: str) -> ExitCode:
    if not file:
        raise InputError("--command says how to run a file: name the file with --file.")
    event, program = find_event("fair-shuffle"), user_program(Path(file), command)
    sample = Result(event, SAMPLE, program)
    with Judge(Settings(fresh=True, limits=Limits(seconds=60)), print_status) as judge:
        judge.prepare([sample])
        results = [sample := judge.run(sample)]
        if sample.answer and sample.rule not in ("count", "not an order", "encoding"):
            decks = read_decks(SAMPLE, lines_of(sample.answer.text))
            _show_maps(
                {f"{visible(places.shown(program.source))}, {DECKS:,} decks": measured_grid(decks)}
            )
            noise = sqrt((DECK - 1) / DECKS)
            print_line(f"\nChance alone moves a cell by about {noise:.2f}. Look for a pattern.")
            others = [Result(event, case, program) for case in stored_cases(event)]
            results += judge.pool.map(judge.run, others)
    show_obstacles(results)
    if exit_code(results) is ExitCode.PASSED:
        print_line("✓ It passes every test of fairness.", "bold green")
    return exit_code(results)
