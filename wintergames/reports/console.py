"""Print on the terminal. Nothing that goes through here is read as markup or as a control code."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from textwrap import fill
from typing import TYPE_CHECKING

from rich.console import Console
from rich.segment import Segment, Segments

from wintergames.terminal import harmless

if TYPE_CHECKING:
    from rich.table import Table


@cache
def screen(*, stderr: bool = False) -> Console:
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def _print(console: Console, text: str, style: str) -> None:
    """Print the text as it stands: rich would otherwise wrap its lines and expand its tabs."""
    styled = Segment(harmless(text), console.get_style(style) if style else None)
    console.print(Segments([styled, Segment.line()]), crop=False)


def print_line(text: str = "", style: str = "") -> None:
    """Lines are left for the terminal to wrap, so that a command can be copied whole."""
    _print(screen(), text, style)


def print_wrapped(prose: str, style: str = "", indent: str = "") -> None:
    """Like `print_line`, but on a terminal the lines break between words."""
    width = screen().width if screen().is_terminal else len(indent + prose) + 1
    print_line(
        fill(
            prose,
            width,
            break_long_words=False,
            break_on_hyphens=False,
            initial_indent=indent,
            subsequent_indent=indent,
        ),
        style,
    )


def print_bytes(data: bytes) -> None:
    """Byte for byte, except that a terminal gets no control character."""
    if sys.stdout.isatty():
        data = harmless(data.decode(errors="surrogateescape")).encode()
    sys.stdout.buffer.write(data)
    sys.stdout.flush()


def print_status(text: str) -> None:
    """Say something that is no part of the result."""
    _print(screen(stderr=True), text, "dim")


def print_warning(text: str) -> None:
    _print(screen(stderr=True), text, "bold yellow")


def new_table(*headings: str) -> "Table":
    from rich import box
    from rich.table import Table

    return Table(
        *headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. A pipe gets no bar."""
    if not screen().is_interactive:
        yield lambda: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=screen(), transient=True, refresh_per_second=5) as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)
