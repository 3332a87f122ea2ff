"""Runs an event's cleaner, either alone or in front of a Python solution."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from common.cleaned_files import forget_cleaned_files, in_cleaned_copy
from common.cleaners import CHECKS, CLEANERS
from common.errors import note, run


def clean(event: str) -> str | None:
    """Return standard input in the statement's form, or None if `event` leaves it unread.

    The cleaner's notes are printed as one line, and only if it succeeds, so that a refusal is
    always the only message.
    """
    forget_cleaned_files()
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()) as notes:
        if event in CHECKS:
            CHECKS[event]()
        if event in CLEANERS:
            CLEANERS[event]()
    if notes.getvalue():
        note("; ".join(notes.getvalue().splitlines()))
    return printed.getvalue() if event in CLEANERS else None


def wrap_solution(main: Callable[[], None], script: str) -> Callable[[], None]:
    """Return a function that cleans the input of the solution `script`, and then calls `main`."""
    event = Path(script).stem.replace("_", "-")
    if event not in CLEANERS and event not in CHECKS:
        return main

    def clean_and_solve() -> None:
        text = clean(event)
        if text is not None:
            sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="\n")
        elif isinstance(sys.stdin, io.TextIOWrapper):
            # A dialogue reads the keyboard itself, and should treat a stray byte as a typo.
            sys.stdin.reconfigure(errors="replace")
        with in_cleaned_copy():
            main()

    return lambda: run(clean_and_solve)
