"""`fairness`."""

from math import sqrt
from pathlib import Path

from rich.columns import Columns

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.stored import stored_cases
from wintergames.cli.arguments import Kit
from wintergames.errors import ExitCode, InputError
from wintergames.execution.spec import Limits
from wintergames.judging.compare import lines_of
from wintergames.judging.results import Result, Trial, Verdict, exit_code
from wintergames.reports import heatmap
from wintergames.reports.console import new_table, print_line, screen
from wintergames.reports.escaping import visible
from wintergames.reports.heatmap import DECK, METHODS, Grid, measured_grid
from wintergames.reports.verdicts import show_obstacles
from wintergames.toolchain.program import user_program

DECKS = 20_000
SAMPLE = Case(f"{DECK} {DECKS}\n", name="map", about="As many full decks as the statement allows.")
NO_DECKS = ("count", "not an order", "encoding")
"""The rules of `fair-shuffle` whose breach leaves nothing to map."""


def _show_maps(grids: dict[str, Grid]) -> None:
    screen().print(f"{heatmap.HOW_TO_READ}\n")
    screen().print(Columns([heatmap.as_text(*each) for each in grids.items()], padding=(1, 3)))
    screen().print("", Columns(heatmap.legend(), padding=(0, 3)))


def compare() -> ExitCode:
    for size in (3, 4):
        counts = [method.order_counts(size) for method in METHODS]
        table = new_table(f"{size} cards", *(method.name for method in METHODS))
        for order in sorted(counts[0]):
            ways = (f"{each[order]:2} of {each.total()}  {'█' * each[order]}" for each in counts)
            table.add_row("".join(map(str, order)), *ways)
        screen().print(table, "")
    _show_maps({method.name: method.grid() for method in METHODS})
    return ExitCode.PASSED


def _decks(sample: Result) -> list[list[int]]:
    answered = sample.verdict in (Verdict.PASS, Verdict.WRONG_ANSWER)
    if not (answered and sample.answer) or sample.rule in NO_DECKS:
        return []
    return [list(map(int, line.split())) for line in lines_of(sample.answer.text)]


def measure(kit: Kit, file: str, command: str) -> ExitCode:
    if not file:
        raise InputError("--command says how to run a file: name the file with --file.")
    event = kit.catalog.find("fair-shuffle")
    program = user_program(Path(file), command, kit.languages)
    with kit.judge(fresh=True, limits=Limits(seconds=60)) as judge:
        results = [judge.run(Trial(event, SAMPLE, program))]
        if decks := _decks(results[0]):
            title = f"{visible(places.shown(program.source))}, {DECKS:,} decks"
            _show_maps({title: measured_grid(decks)})
            noise = sqrt((DECK - 1) / DECKS)
            print_line(f"\nChance alone moves a cell by about {noise:.2f}. Look for a pattern.")
            results += judge.map(judge.run, [Trial(event, c, program) for c in stored_cases(event)])
    show_obstacles(results)
    if exit_code(results) is ExitCode.PASSED:
        print_line("✓ It passes every test of fairness.", "bold green")
    return exit_code(results)
