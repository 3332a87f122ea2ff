"""Results on a terminal, or as plain text in a pipe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from textwrap import wrap

from rich.cells import cell_len

from wintergames.errors import ExitCode, counted, listed
from wintergames.judging.results import WITHHELD, Grade, Result, Verdict, exit_code
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.excerpts import Room, excerpt, start_of
from wintergames.reports.failures import (
    ON_A_PAGE,
    WHOLE,
    Failed,
    Failure,
    Part,
    answer_text,
    failures,
    input_parts,
)
from wintergames.reports.summary import (
    LEFT_OUT,
    ON_SECRET_CASES,
    REVIEW,
    TableCell,
    matrix,
    notes_on_passes,
    reasons_not_run,
    review,
    standing,
    tally,
)
from wintergames.terminal import visible

STYLES = {ExitCode.PASSED: "green", ExitCode.FAILED: "red", ExitCode.NOT_RUN: "yellow"}
COLUMNS, ROWS = 80, 19
"""The room for a failure. It leaves some of 24 rows for the score, and the prompt or the keys."""
SAMPLES_SHOWN = 2
Line = tuple[str, str]
"""A line's text and style."""


def _wrapped(prose: str, style: str = "", indent: str = "  ") -> list[Line]:
    """Break prose into rows between its words. `indent` is that of the first row."""
    # Wide letters take two cells.
    width = COLUMNS - min(cell_len(prose) - len(prose), COLUMNS // 2)
    rows = wrap(prose, width, initial_indent=indent, subsequent_indent="  ", break_on_hyphens=False)
    return [(row, style) for row in rows]


def _folded(line: str, width: int) -> Iterator[str]:
    """Break a long line into rows, with a mark at each break."""
    while cell_len(line) > width:
        yield (start := start_of(line, width - 1)) + "↩"
        line = line[len(start) :]
    yield line


def _part_lines(parts: Iterable[Part], width: int = WHOLE[1]) -> Iterator[Line]:
    for label, block in parts:
        yield from _wrapped(label)
        for line in block.split("\n") if block else ():
            yield from ((f"    {row}".rstrip(), "cyan") for row in _folded(line, width))


def _lines(failure: Failure, width: int) -> tuple[list[Line], list[Line]]:
    """Lay out a failure's evidence, and its advice. A command stays on one line, to be copied."""
    evidence = [
        *_wrapped(f"✗ {failure.heading}", "bold red", ""),
        *_part_lines(failure.parts, width),
    ]
    advice = _wrapped(failure.note, "bold yellow")
    if failure.repeat:
        advice.append((f"  Repeat it: {failure.repeat}", ""))
        if failure.is_cut:
            advice.append(("  Add --full to see what … leaves out.", "dim"))
    return evidence, advice


def _rows_beside(advice: Sequence[Line]) -> int:
    """Count the rows that the advice leaves for the evidence, once the terminal has wrapped it."""
    return ROWS - sum(-(-cell_len(text) // COLUMNS) for text, _ in advice)


def _fitted(failed: Failed) -> list[Line]:
    """Lay a failure out for the screen, giving its blocks ever less room until it fits."""
    width = COLUMNS - 4
    for rows in (12, 9, 7, 6, 5, 4, 3, 2, 1):
        failure = failed.described(rows, width)
        evidence, advice = _lines(failure, width)
        if len(evidence) <= _rows_beside(advice):
            return evidence + advice
    # The last resort cuts the evidence short. A first error stays, and what is above it gives way.
    failure = failed._replace(also=()).described(1, width)
    evidence, advice = _lines(replace(failure, is_cut=True), width)
    room = _rows_beside(advice)
    if len(evidence) <= room:
        return evidence + advice
    language = failed.result.program.language
    has_error = language and language.error_start and failed.result.stderr.strip()
    error = list(_part_lines(failure.parts[-1:], width))
    kept = error if has_error and len(error) < room - 2 else []
    return [*evidence[: max(room - len(kept) - 1, 2)], ("  …", ""), *kept, *advice]


def _show(lines: Iterable[Line]) -> None:
    for text, style in lines:
        print_line(text, style)


def _show_failure(failed: Failed, *, full: bool) -> None:
    print_line()
    _show(chain(*_lines(failed.described(*WHOLE), WHOLE[1])) if full else _fitted(failed))


def show_obstacles(results: Sequence[Result], *, full: bool = False) -> None:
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

    show_obstacles(results, full=full)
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
    _show(_part_lines(input_parts(results[0], Room(*ON_A_PAGE))))
    groups = defaultdict(list)
    for result in results:
        said = answer_text(result.answer) if result.answer else excerpt(result.transcript, 40)
        if not result.passed:
            said = "\n".join(filter(None, [said, excerpt(result.stderr), visible(result.reason)]))
        groups[result.verdict, said.replace("␍", "") if result.passed else said].append(result)
    for (verdict, said), group in groups.items():
        who = listed(result.program.language_title for result in group)
        _show(
            _part_lines([Part(f"{who} ({verdict.words}):" if verdict.failed else f"{who}:", said)])
        )
    _show(_wrapped(visible(results[0].note), "bold yellow"))


def _show_beside_the_sample(result: Result, room: Room) -> None:
    """Show an answer that only the organiser can judge, with the stored one to compare it with."""
    parts = list(input_parts(result, room))
    if result.answer:
        parts.append(Part("Your answer:", answer_text(result.answer, room)))
    if result.case.expected:
        parts.append(Part("The sample's answer:", answer_text(result.case.expected, room)))
    print_line(f"\nCase {visible(result.case.name)}", "bold")
    _show(_part_lines(parts))


def show_grade(grade: Grade, repeat: str, *, full: bool = False) -> None:
    """Print the verdict of `judge`. `repeat` is the command that gives it again."""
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
            _show(_wrapped(visible(sentence)))
    elif exit_code(grade.results) is ExitCode.NOT_RUN:
        withheld = [result for result in grade.results if result.rule == WITHHELD]
        for result in withheld if full else withheld[:SAMPLES_SHOWN]:
            _show_beside_the_sample(result, Room(*WHOLE) if full else Room(6, COLUMNS - 4))
        if withheld[SAMPLES_SHOWN:] and not full:
            print_line(f"\nAdd --full to see all {len(withheld)} cases.", "dim")
        show_obstacles(grade.results)
    else:
        if grade.failure:
            failure = replace(grade.failure, repeat=repeat)
            _show_failure(Failed(failure, also=grade.also_failed), full=full)
        else:
            print_line()
            _show(_wrapped(f"✗ {ON_SECRET_CASES}", "bold yellow", ""))
            print_line(f"  Repeat it: {visible(repeat)}")
        _show(_wrapped(f"Not solved yet: {standing(grade)}", "red", ""))
