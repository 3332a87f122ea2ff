"""Standard streams that a command outlives: closed from the start, or left by their reader."""

import errno
import io
import os
import sys
from typing import Any, TextIO

from wintergames.keys_and_signals import output_hung_up

STDIN, STDOUT, STDERR = 0, 1, 2
READER_LEFT = (errno.EPIPE, errno.ECONNRESET, errno.EBADF)

_gone: set[int] = set()
"""The descriptors whose output is dropped."""


class _Output(io.FileIO):
    def write(self, data: Any) -> int:
        if self.fileno() not in _gone:
            try:
                return super().write(data)
            except OSError as error:
                _gone.add(self.fileno())
                if self.fileno() == STDOUT and not (error.errno in READER_LEFT or output_hung_up()):
                    _fail(error)
        return len(data)


def _fail(error: OSError) -> None:
    """Output that somebody wants, as in a file on a full disk, must not be lost in silence."""
    from wintergames.errors import ExitCode

    print(f"Standard output: {error.strerror}.", file=sys.stderr)
    sys.exit(ExitCode.BAD_INPUT)


def _reopened(descriptor: int, stream: TextIO | None, errors: str) -> TextIO:
    return io.TextIOWrapper(
        io.BufferedWriter(_Output(descriptor, "w", closefd=False)),
        encoding=stream.encoding if stream else "utf-8",
        errors=errors,
        line_buffering=True,
    )


def protect() -> None:
    """From here on a closed input is empty, and printing to a closed output does nothing."""
    for descriptor in (STDIN, STDOUT, STDERR):
        try:
            os.fstat(descriptor)
        except OSError:
            # This takes the free number, which would otherwise go to the next file opened.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
            _gone.add(descriptor)
    if sys.stdin is None:
        sys.stdin = os.fdopen(STDIN, encoding="utf-8", closefd=False)
    if sys.stdout is sys.__stdout__:
        sys.stdout = _reopened(STDOUT, sys.stdout, "replace")
    if sys.stderr is sys.__stderr__:
        sys.stderr = _reopened(STDERR, sys.stderr, "backslashreplace")


def output_is_gone() -> bool:
    """Whether nobody reads standard output any more. Nothing need be printed to find out."""
    return STDOUT in _gone or output_hung_up()
