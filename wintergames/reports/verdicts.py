"""Results on a terminal, or as plain text in a pipe."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from textwrap import indent

from wintergames.errors import ExitCode, counted, listed
from wintergames.judging.results import Grade, Result, Verdict, exit_code
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.escaping import excerpt, visible
from wintergames.reports.failures import Failure, Part, answer_text, describe, failures, input_parts
from wintergames.reports.summary import (
    LEFT_OUT,
    REVIEW,
    Cell,
    matrix,
    notes_on_passes,
    reasons_not_run,
    review,
    standing,
    tally,
)

STYLES = {ExitCode.PASSED: "green", ExitCode.FAILED: "red", ExitCode.NOT_RUN: "yellow"}


def _show_parts(parts: Iterable[Part]) -> None:
    for label, block in parts:
        print_wrapped(label, indent="  ")
        if block:
            print_line(indent(block, "    "), "cyan")


def _show_advice(note: str, repeat: str) -> None:
    if note:
        print_wrapped(note, "bold yellow", indent="  ")
    if repeat:
        print_line(f"  Repeat it: {repeat}")


def _show_failure(failure: Failure) -> None:
    print_line(f"\n✗ {failure.heading}", "bold red")
    _show_parts(failure.parts)
    _show_advice(failure.note, failure.repeat)


def show_obstacles(results: Sequence[Result]) -> None:
    for failure in failures(results):
        _show_failure(failure)
    for reason in reasons_not_run(results):
        print_line(f"\nNot run: {reason}", "yellow")
    for note in notes_on_passes(results):
        print_wrapped(note, "yellow")


def _cell(cell: Cell) -> tuple[str, str]:
    """Its text and style."""
    if not cell.results:
        return "-", "dim"
    if cell.verdict is Verdict.PASS:
        return f"✓ {cell.score}", "green"
    if cell.verdict.failed:
        return f"✗ {cell.score}\n{cell.verdict.words}", "red"
    return cell.verdict.words, "yellow"


def show_check(results: Sequence[Result], seconds: float) -> None:
    from rich.text import Text

    show_obstacles(results)
    languages, rows = matrix(results)
    table = new_table("Event", *map(visible, languages))
    table.columns[0].no_wrap = True
    for event, cells in rows.items():
        table.add_row(visible(event.id), *(Text(*_cell(cell)) for cell in cells))
    screen().print("", table)
    if any(result.verdict is Verdict.LEFT_OUT for result in results):
        print_line(f"\n{LEFT_OUT}", "dim")
    print_line(f"\n{tally(results)}, in {seconds:.1f} s", f"bold {STYLES[exit_code(results)]}")


def show_disagreement(results: Sequence[Result]) -> None:
    """Who answered what, on one input."""
    _show_parts(input_parts(results[0]))
    groups = defaultdict(list)
    for result in results:
        said = answer_text(result.answer) if result.answer else excerpt(result.transcript, 40)
        if not result.passed:
            said = "\n".join(filter(None, [said, excerpt(result.stderr), visible(result.reason)]))
        groups[result.verdict, said.replace("␍", "") if result.passed else said].append(result)
    for (verdict, said), group in groups.items():
        who = listed(result.program.language_title for result in group)
        _show_parts([Part(f"{who} ({verdict.words}):" if verdict.failed else f"{who}:", said)])
    _show_advice(results[0].note, "")


def show_grade(grade: Grade, repeat: str) -> None:
    first = grade.results[0]
    if grade.solved:
        cases = counted(len(grade.stored), "stored case")
        generated = f" and {counted(grade.generated, 'generated input')}" if grade.generated else ""
        who = f"{first.event.id} in {first.program.language_title}"
        print_wrapped(f"✓ {visible(who)}: it passes {cases}{generated}.", "bold green")
        show_obstacles(grade.results)
        if grade.remarks:
            print_line(f"\n{REVIEW}", "bold")
        for sentence in review(grade.remarks):
            print_wrapped(visible(sentence), indent="  ")
    elif exit_code(grade.results) is ExitCode.NOT_RUN:
        show_obstacles(grade.results)
    else:
        if grade.failure:
            _show_failure(describe(replace(grade.failure, repeat=repeat), also=grade.also_failed))
        print_line()
        print_wrapped(f"Not solved yet: {standing(grade)}", "red")
