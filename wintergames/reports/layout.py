"""Lay a failure out in lines, so that it fits a terminal of 80 by 24."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from rich.cells import cell_len

from wintergames.reports.excerpts import start_of
from wintergames.reports.failures import WHOLE, Description, Failed, Part

COLUMNS, ROWS = 80, 19
"""The room for a failure. It leaves some of 24 rows for the score, and the prompt or the keys."""
BLOCK_WIDTH = COLUMNS - 4
"""The width of a block of text, after its indent."""
Line = tuple[str, str]
"""A line's text and style."""


def prose_lines(prose: str, style: str = "", indent: str = "  ") -> list[Line]:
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


def part_lines(parts: Iterable[Part], width: int = WHOLE.width) -> Iterator[Line]:
    """Lay out each part's label, and below it its block, folded at `width`."""
    for label, block in parts:
        yield from prose_lines(label)
        for line in block.split("\n") if block else ():
            yield from ((f"    {row}".rstrip(), "cyan") for row in _folded(line, width))


def _lines(failure: Description, width: int) -> tuple[list[Line], list[Line]]:
    """Lay out a failure's evidence, and its advice. A command stays on one line, to be copied."""
    evidence = [
        *prose_lines(f"✗ {failure.heading}", "bold red", ""),
        *part_lines(failure.parts, width),
    ]
    advice = prose_lines(failure.note, "bold yellow")
    if failure.repeat:
        advice.append((f"  Repeat it: {failure.repeat}", ""))
        if failure.is_cut:
            advice.append(("  Add --full to see what … leaves out.", "dim"))
    return evidence, advice


def _rows_beside(advice: Sequence[Line]) -> int:
    """Count the rows that the advice leaves for the evidence, once the terminal has wrapped it."""
    return ROWS - sum(math.ceil(cell_len(text) / COLUMNS) for text, _ in advice)


def _truncated(failed: Failed) -> list[Line]:
    """Lay out a failure that is too long even with one row a block, by dropping evidence.

    The program's first error stays, and what is above it gives way.
    """
    failure = failed._replace(also=()).described(1, BLOCK_WIDTH)
    evidence, advice = _lines(replace(failure, is_cut=True), BLOCK_WIDTH)
    room = _rows_beside(advice)
    if len(evidence) <= room:
        return evidence + advice
    language = failed.result.program.language
    has_error = language and language.error_start and failed.result.stderr.strip()
    error = list(part_lines(failure.parts[-1:], BLOCK_WIDTH))
    kept = error if has_error and len(error) < room - 2 else []
    return [*evidence[: max(room - len(kept) - 1, 2)], ("  …", ""), *kept, *advice]


def fitted(failed: Failed) -> list[Line]:
    """Lay a failure out for the screen, giving its blocks ever less room until it fits."""
    for rows in (12, 9, 7, 6, 5, 4, 3, 2, 1):
        evidence, advice = _lines(failed.described(rows, BLOCK_WIDTH), BLOCK_WIDTH)
        if len(evidence) <= _rows_beside(advice):
            return evidence + advice
    return _truncated(failed)


def in_full(failed: Failed) -> list[Line]:
    """Lay a failure out with nothing cut."""
    evidence, advice = _lines(failed.described(*WHOLE), WHOLE.width)
    return evidence + advice
