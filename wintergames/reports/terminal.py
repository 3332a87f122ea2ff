"""Results on a terminal, or as plain text in a pipe."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from textwrap import indent

from rich.text import Text

from wintergames.catalog.case import GENERATED
from wintergames.errors import ExitCode
from wintergames.judging.crosscheck import listed
from wintergames.judging.results import Grade, Result, Verdict, exit_code, smallest_failure
from wintergames.reports.console import console, new_table, print_line, print_wrapped
from wintergames.reports.failures import Failure, Part, answer_text, describe, failures, input_parts
from wintergames.reports.summary import Cell, matrix, reasons_not_run, tally
from wintergames.reports.text import counted, excerpt, visible

STYLES = {ExitCode.PASSED: "green", ExitCode.FAILED: "red", ExitCode.NOT_RUN: "yellow"}


def _show_parts(parts: Iterable[Part]) -> None:
    for label, block in parts:
        print_wrapped(label, indent="  ")
        if block:
            print_line(indent(block, "    "), "cyan")


def show_failure(failure: Failure) -> None:
    print_line(f"\n✗ {failure.heading}", "bold red")
    _show_parts(failure.parts)
    if failure.note:
        print_wrapped(failure.note, "bold yellow", indent="  ")
    if failure.repeat:
        print_line(f"  Repeat it: {failure.repeat}")


def show_obstacles(results: Sequence[Result]) -> None:
    for failure in failures(results):
        show_failure(failure)
    for reason in reasons_not_run(results):
        print_line(f"\nNot run: {reason}", "yellow")


def _cell(cell: Cell) -> Text:
    score = f"{cell.passes}/{len(cell.results)}"
    if cell.verdict is Verdict.PASS:
        return Text(f"✓ {score}", "green")
    if cell.verdict is Verdict.NOT_RUN:
        return Text("not run", "yellow")
    return Text(f"✗ {score}\n{cell.verdict.words}", "red")


def show_check(results: Sequence[Result], seconds: float) -> None:
    show_obstacles(results)
    summary = matrix(results)
    table = new_table("Event", *summary.languages)
    table.columns[0].no_wrap = True
    for event, cells in summary.rows.items():
        table.add_row(event.id, *map(_cell, cells))
    console.print("", table)
    print_line(f"\n{tally(results)}, in {seconds:.1f} s", f"bold {STYLES[exit_code(results)]}")


def show_disagreement(results: Sequence[Result]) -> None:
    """Who answered what, on one input."""
    _show_parts(input_parts(results[0]))
    voices = defaultdict(list)
    for result in results:
        said = answer_text(result.answer) if result.answer else excerpt(result.transcript, 40)
        if result.failed:
            said = "\n".join(filter(None, [said, excerpt(result.stderr), visible(result.reason)]))
        voices[result.verdict, said.replace("␍", "") if result.passed else said].append(result)
    for (verdict, said), group in voices.items():
        who = listed(result.program.language_title for result in group)
        _show_parts([Part(f"{who} ({verdict.words}):" if verdict.failed else f"{who}:", said)])
    if results[0].note:
        print_wrapped(results[0].note, "bold yellow", indent="  ")


def show_grade(grade: Grade) -> None:
    first = grade.results[0]
    stored = [result for result in grade.results if result.case.name != GENERATED]
    if failure := smallest_failure(grade.results):
        also = [r.case.name for r in stored if r.failed and r is not failure]
        show_failure(describe(failure, also=also))
        passes = sum(result.passed for result in stored)
        print_line(
            f"\nNot solved yet: it passes {passes} of {counted(len(stored), 'stored case')}.", "red"
        )
    elif grade.solved:
        generated = f" and {counted(grade.generated, 'generated input')}" * bool(grade.generated)
        print_wrapped(
            f"✓ {first.event.id} in {first.program.language_title}: it passes "
            f"{counted(len(stored), 'stored case')}{generated}.",
            "bold green",
        )
    else:
        show_obstacles(grade.results)
