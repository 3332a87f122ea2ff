"""Running an event's cleaner."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from common.cleaners import CHECKS, CLEANERS
from common.errors import run
from common.exact import python_only
from common.stand_ins import STAND_INS, opening_stand_ins


def clean(event: str) -> str | None:
    """Standard input in the statement's form. None if the event has no cleaner to read it."""
    STAND_INS.clear()
    if event in CHECKS:
        CHECKS[event]()
    if event not in CLEANERS:
        return None
    with redirect_stdout(io.StringIO()) as printed:
        CLEANERS[event]()
    text = printed.getvalue()
    if text.startswith("\ufeff"):  # Some runtimes would drop it.
        python_only("line 1", "a second byte order mark")
    return text


def in_front_of(main: Callable[[], None], script: str) -> Callable[[], None]:
    event = Path(script).stem.replace("_", "-")
    if event not in CLEANERS and event not in CHECKS:
        return main

    def clean_and_solve() -> None:
        text = clean(event)
        if text is not None:
            sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="\n")
        elif isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")  # In a dialogue, a stray byte is a typo.
        with opening_stand_ins():
            main()

    return lambda: run(clean_and_solve)
