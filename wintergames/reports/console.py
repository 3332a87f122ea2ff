"""Print on the terminal. Nothing that goes through here is read as markup or as a control code."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from textwrap import fill
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments

from wintergames.terminal import escape_control_chars

if TYPE_CHECKING:
    from rich.progress import Progress
    from rich.table import Table

QUIET_SECONDS = 2
"""How long a search may run before it shows its progress."""
SECONDS_BETWEEN_LINES = 5


@cache
def screen(*, stderr: bool = False) -> Console:
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def _print(console: Console, text: str, style: str) -> None:
    """Print the text as it stands: rich would otherwise wrap its lines and expand its tabs."""
    styled = Segment(escape_control_chars(text), console.get_style(style) if style else None)
    console.print(Segments([styled, Segment.line()]), crop=False)


def print_line(text: str = "", style: str = "") -> None:
    """Print a line, and leave it to the terminal to wrap, so a command can be copied whole."""
    _print(screen(), text, style)


def print_wrapped(prose: str, style: str = "", indent: str = "") -> None:
    """Like `print_line`, but on a terminal the lines break between words."""
    width = screen().width if screen().is_terminal else len(indent + prose) + 1
    wrapped = fill(
        prose,
        width,
        break_long_words=False,
        break_on_hyphens=False,
        initial_indent=indent,
        subsequent_indent=indent,
    )
    print_line(wrapped, style)


def print_bytes(data: bytes) -> None:
    """Print bytes as they are, except that a terminal gets no control character."""
    if sys.stdout.isatty():
        data = escape_control_chars(data.decode(errors="surrogateescape")).encode()
    sys.stdout.buffer.write(data)
    sys.stdout.flush()


def rendered(part: RenderableType, width: int | None = None) -> str:
    """Return what rich would print for `part`, with the terminal's codes for its styles."""
    with screen().capture() as capture:
        screen().print(part, width=width)
    return capture.get()


def print_status(text: str) -> None:
    """Print on standard error something that is no part of the result."""
    _print(screen(stderr=True), text, "dim")


def print_warning(text: str) -> None:
    _print(screen(stderr=True), text, "bold yellow")


def new_table(*headings: str) -> "Table":
    from rich import box
    from rich.table import Table

    return Table(
        *headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )


def _new_bar() -> "Progress":
    """Make a bar that goes when it is done. It shares its stream with the status lines above it."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    console = screen(stderr=True)
    return Progress(
        *columns, console=console, transient=True, refresh_per_second=5, redirect_stdout=False
    )


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Show a bar on a terminal, and yield the function to call after each step."""
    if not (screen().is_interactive and screen(stderr=True).is_interactive):
        yield lambda: None
        return
    with _new_bar() as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)


@contextmanager
def delayed_progress(title: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Show a task's progress once it proves slow: as a bar, or in a pipe as a line now and then.

    Yields a function to call after each step. `total` is None if their number is not known.
    """
    finished, started, done = threading.Event(), time.monotonic(), 0

    def advance() -> None:
        nonlocal done
        done += 1

    def show_lines() -> None:
        while not finished.is_set():
            steps = f"{done} in " if done else ""
            if total:
                steps = f"{done} of {total} in "
            print_status(f"{title}: {steps}{time.monotonic() - started:.0f} s so far")
            finished.wait(SECONDS_BETWEEN_LINES)

    def show_bar() -> None:
        with _new_bar() as bar:
            task = bar.add_task(title, total=total, completed=done)
            bar.tasks[0].start_time = started
            while not finished.wait(0.2):
                bar.update(task, completed=done)

    show = show_bar if screen(stderr=True).is_interactive else show_lines
    timer = threading.Timer(QUIET_SECONDS, show)
    timer.start()
    try:
        yield advance
    finally:
        finished.set()
        timer.cancel()
        timer.join()
