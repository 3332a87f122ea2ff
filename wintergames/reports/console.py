"""The terminal. Nothing printed through here is read as markup.

Lines are printed directly. rich is slow to import, so it waits for a table, a page or a bar.
"""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from textwrap import fill
from typing import TYPE_CHECKING, TextIO

from wintergames.reports.escaping import harmless

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

EFFECTS = {"bold": "1", "dim": "2", "italic": "3", "underline": "4"}
COLOURS = {"red": "31", "green": "32", "yellow": "33", "blue": "34", "magenta": "35", "cyan": "36"}
ANSI_CODES = EFFECTS | COLOURS


@cache
def screen(*, stderr: bool = False) -> Console:
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() or bool(os.environ.get("FORCE_COLOR"))


def _print(text: str, style: str, stream: TextIO) -> None:
    text = harmless(text)
    words = style.split()
    if not _is_terminal(stream) or os.environ.get("TERM") in ("dumb", "unknown"):
        print(text, file=stream, flush=True)
    elif screen.cache_info().currsize or not all(word in ANSI_CODES for word in words):
        # Only rich can print above its progress bar, and it knows every style.
        console = screen() if stream is sys.stdout else screen(stderr=True)
        console.print(text, style=style, soft_wrap=True)
    else:
        if os.environ.get("NO_COLOR"):
            words = [word for word in words if word not in COLOURS]
        codes = ";".join(ANSI_CODES[word] for word in words)
        print(f"\x1b[{codes}m{text}\x1b[0m" if codes and text else text, file=stream, flush=True)


def print_line(text: str = "", style: str = "") -> None:
    """Lines are left for the terminal to wrap, so that a command can be copied whole."""
    _print(text, style, sys.stdout)


def print_wrapped(prose: str, style: str = "", indent: str = "") -> None:
    """Like `print_line`, but on a terminal the lines break between words."""
    on_terminal = _is_terminal(sys.stdout)
    width = shutil.get_terminal_size().columns if on_terminal else len(indent + prose) + 1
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
    _print(text, "dim", sys.stderr)


def print_warning(text: str) -> None:
    _print(text, "bold yellow", sys.stderr)


def new_table(*headings: str) -> Table:
    from rich import box
    from rich.table import Table

    return Table(
        *headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. A pipe gets no bar."""
    if not (_is_terminal(sys.stdout) and screen().is_interactive):
        yield lambda: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=screen(), transient=True, refresh_per_second=5) as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)
