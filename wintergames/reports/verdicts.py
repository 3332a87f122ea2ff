"""Results on a terminal, or as plain text in a pipe."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wintergames.errors import ExitCode, counted, listed
from wintergames.judging.results import WITHHELD, Grade, Result, Verdict, exit_code
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.excerpts import Clipper, excerpt
from wintergames.reports.failures import (
    ON_A_PAGE,
    WHOLE,
    Failed,
    Part,
    answer_text,
    failures,
    input_parts,
)
from wintergames.reports.layout import BLOCK_WIDTH, Line, fitted, in_full, part_lines, prose_lines
from wintergames.reports.summary import (
    LEFT_OUT,
    ON_SECRET_CASES,
    REVIEW,
    TableCell,
    matrix,
    notes_on_passes,
    reasons_not_run,
    review,
    stored_score,
    tally,
)
from wintergames.terminal import visible

STYLES = {ExitCode.PASSED: "green", ExitCode.FAILED: "red", ExitCode.NOT_RUN: "yellow"}
SAMPLES_SHOWN = 2


def _show(lines: Iterable[Line]) -> None:
    for text, style in lines:
        print_line(text, style)


def _show_failure(failed: Failed, *, full: bool) -> None:
    print_line()
    _show(in_full(failed) if full else fitted(failed))


def show_problems(results: Sequence[Result], *, full: bool = False) -> None:
    """Print each distinct failure, why any case was not run, and the notes on passes."""
    for failed in failures(results):
        _show_failure(failed, full=full)
    for reason in reasons_not_run(results):
        print_line(f"\nNot run: {reason}", "yellow")
    for note in notes_on_passes(results):
        print_wrapped(note, "yellow")


def _cell(cell: TableCell) -> tuple[str, str]:
    """Return the text and the style of a cell in the table of `check`."""
    if not cell.results:
        return "-", "dim"
    if cell.verdict is Verdict.PASS:
        return f"✓ {cell.score}", "green"
    if cell.verdict.failed:
        return f"✗ {cell.score}\n{cell.verdict.words}", "red"
    return cell.verdict.words, "yellow"


def show_check(results: Sequence[Result], seconds: float, *, full: bool = False) -> None:
    """Print the verdict of `check`: its failures, its table and its totals."""
    from rich.text import Text

    show_problems(results, full=full)
    languages, rows = matrix(results)
    table = new_table("Event", *map(visible, languages))
    table.columns[0].no_wrap = True
    for event, row in rows.items():
        table.add_row(visible(event.id), *(Text(*_cell(cell)) for cell in row))
    screen().print("", table)
    if any(result.verdict is Verdict.LEFT_OUT for result in results):
        print_line(f"\n{LEFT_OUT}", "dim")
    print_line(f"\n{tally(results)}, in {seconds:.1f} s", f"bold {STYLES[exit_code(results)]}")


def show_disagreement(results: Sequence[Result]) -> None:
    """Print one input, and what each language answered to it."""
    _show(part_lines(input_parts(results[0], Clipper(*ON_A_PAGE))))
    groups = defaultdict(list)
    for result in results:
        said = answer_text(result.answer) if result.answer else excerpt(result.transcript, 40)
        if result.passed:  # Right answers that differ only in their line ends are shown once.
            said = said.replace("␍", "")
        else:
            said = "\n".join(filter(None, [said, excerpt(result.stderr), visible(result.reason)]))
        groups[result.verdict, said].append(result)
    for (verdict, said), group in groups.items():
        who = listed(result.program.language_title for result in group)
        label = f"{who} ({verdict.words}):" if verdict.failed else f"{who}:"
        _show(part_lines([Part(label, said)]))
    _show(prose_lines(visible(results[0].note), "bold yellow"))


def _show_beside_the_sample(result: Result, clip: Clipper) -> None:
    """Show an answer that only the organiser can judge, with the stored one to compare it with."""
    parts = list(input_parts(result, clip))
    if result.answer:
        parts.append(Part("Your answer:", answer_text(result.answer, clip)))
    if result.case.expected:
        parts.append(Part("The sample's answer:", answer_text(result.case.expected, clip)))
    print_line(f"\nCase {visible(result.case.name)}", "bold")
    _show(part_lines(parts))


def _show_solved(grade: Grade) -> None:
    """Say what the program passes, and print its review."""
    first = grade.results[0]
    cases = counted(len(grade.stored), "stored case")
    generated = f" and {counted(grade.generated, 'generated input')}" if grade.generated else ""
    who = f"{first.event.id} in {first.program.language_title}"
    print_wrapped(f"✓ {visible(who)}: it passes {cases}{generated}.", "bold green")
    show_problems(grade.results)
    if grade.remarks:
        print_line(f"\n{REVIEW}", "bold")
    for sentence in review(grade.remarks):
        _show(prose_lines(visible(sentence)))


def _show_not_judged(grade: Grade, *, full: bool) -> None:
    """Say why there is no verdict, after any answers that only the organiser can judge."""
    withheld = [result for result in grade.results if result.rule == WITHHELD]
    for result in withheld if full else withheld[:SAMPLES_SHOWN]:
        _show_beside_the_sample(result, Clipper(*WHOLE) if full else Clipper(6, BLOCK_WIDTH))
    if len(withheld) > SAMPLES_SHOWN and not full:
        print_line(f"\nAdd --full to see all {len(withheld)} cases.", "dim")
    show_problems(grade.results)


def _show_not_solved(grade: Grade, repeat: str, *, full: bool) -> None:
    """Print the failure, unless only secret cases fail, and then the score."""
    if grade.failure:
        failure = replace(grade.failure, repeat=repeat)
        _show_failure(Failed(failure, also=grade.also_failed), full=full)
    else:
        print_line()
        _show(prose_lines(f"✗ {ON_SECRET_CASES}", "bold yellow", ""))
        print_line(f"  Repeat it: {visible(repeat)}")
    _show(prose_lines(f"Not solved yet: {stored_score(grade)}", "red", ""))


def show_grade(grade: Grade, repeat: str, *, full: bool = False) -> None:
    """Print the verdict of `judge`. `repeat` is the command that gives it again."""
    if grade.solved:
        _show_solved(grade)
    elif exit_code(grade.results) is ExitCode.NOT_RUN:
        _show_not_judged(grade, full=full)
    else:
        _show_not_solved(grade, repeat, full=full)
