"""Input that means one thing, but has no equal in the statement's form.

The Python solutions read it, and a program in another language may misread it.
"""

from contextvars import ContextVar

from common.errors import InputError

EXACT = ContextVar("exact", default=False)
"""Set by `--exact`: the program reads the statement's form alone, and the files are copies."""
ADVICE = ContextVar("advice", default="change it")
"""Set by `--advice`: only the caller knows how the program was chosen, and so what would help."""


def python_only(where: str, what: str) -> None:
    """Refuse, unless the input is for the Python solution."""
    if EXACT.get():
        raise InputError(f"{where}: only the Python solution reads {what}, so {ADVICE.get()}")
