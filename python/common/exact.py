"""Handles input that is clear, but cannot be written in the statement's form.

A pool of 2.5 m is an example. The Python solutions read it, but another program may misread it.
"""

from contextvars import ContextVar

from common.errors import InputError

# `--exact` sets this when the program reads only the statement's form.
EXACT = ContextVar("exact", default=False)
# `--advice` sets what a refusal tells the user to do, since that depends on the kit's command.
ADVICE = ContextVar("advice", default="change it")


def python_only(where: str, what: str) -> None:
    """Refuse the input if the program can read only the statement's form.

    `where` is the line or file, and `what` describes what was found there.
    """
    if EXACT.get():
        raise InputError(f"{where}: only the Python solution reads {what}, so {ADVICE.get()}")
