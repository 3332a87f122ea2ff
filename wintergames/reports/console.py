"""The terminal. Nothing printed through here is read as markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from textwrap import fill

from rich import box
from rich.console import Console
from rich.table import Table

from wintergames.reports.text import harmless

console = Console(markup=False, highlight=False, emoji=False)
error_console = Console(markup=False, highlight=False, emoji=False, stderr=True)


def print_line(text: str = "", style: str = "") -> None:
    """Lines are left for the terminal to wrap, so that a command can be copied whole."""
    console.print(harmless(text), style=style, soft_wrap=True)


def print_wrapped(prose: str, style: str = "", indent: str = "") -> None:
    """Like `print_line`, but on a terminal the lines break between words."""
    width = console.width if console.is_terminal else len(indent + prose) + 1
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


def print_status(text: str) -> None:
    """Say something that is no part of the result."""
    error_console.print(harmless(text), style="dim", soft_wrap=True)


def print_warning(text: str) -> None:
    error_console.print(harmless(text), style="bold yellow", soft_wrap=True)


def new_table(*headings: str) -> Table:
    return Table(
        *headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. A pipe gets no bar."""
    if not console.is_interactive:
        yield lambda: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, refresh_per_second=5) as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)
