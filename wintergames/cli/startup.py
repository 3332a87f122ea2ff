"""The first step of every command, before the slow imports: Ctrl-C, and the standard streams.

A command outlives a stream that is closed from the start, or left by its reader.
"""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from typing import Any, TextIO

from wintergames.keys_and_signals import PIPE_ENCODING, output_hung_up, prepare_console

STDIN, STDOUT, STDERR = 0, 1, 2
READER_LEFT = (errno.EPIPE, errno.ECONNRESET, errno.EBADF, errno.EINVAL)

_gone: set[int] = set()
"""The descriptors whose output is dropped."""


class _Output(io.FileIO):
    """An output that drops what is written once its reader has gone."""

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
    """Report a failed write to standard output, as on a full disk, and exit.

    Somebody wants that output, so it must not be lost in silence.
    """
    from wintergames.errors import ExitCode

    print(f"Standard output: {error.strerror}.", file=sys.stderr)
    sys.exit(ExitCode.BAD_INPUT)


def _reopened(descriptor: int, stream: TextIO | None, errors: str) -> TextIO:
    if stream and not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO):
        return stream  # This is the Windows console, which takes text and not bytes.
    return io.TextIOWrapper(
        io.BufferedWriter(_Output(descriptor, "w", closefd=False)),
        encoding=PIPE_ENCODING or (stream.encoding if stream else "utf-8"),
        errors=errors,
        newline="\n",
        line_buffering=True,
    )


def _protect_streams() -> None:
    """Make a closed input read as empty, and make printing to a closed output do nothing."""
    for descriptor in (STDIN, STDOUT, STDERR):
        try:
            os.fstat(descriptor)
        except OSError:
            # Open the null device on the free descriptor, or the next file opened would take it.
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)
            _gone.add(descriptor)
    if sys.stdin is None:
        sys.stdin = os.fdopen(STDIN, encoding="utf-8", closefd=False)
    if sys.stdout is sys.__stdout__:
        sys.stdout = _reopened(STDOUT, sys.stdout, "replace")
    if sys.stderr is sys.__stderr__:
        sys.stderr = _reopened(STDERR, sys.stderr, "backslashreplace")


def output_is_gone() -> bool:
    """Whether standard output has lost its reader. This prints nothing to find out."""
    return STDOUT in _gone or output_hung_up()


def prepare() -> None:
    """Set up Ctrl-C, garbage collection and the standard streams. A second call is safe."""
    # Outside a task there is nothing to clean up, so exit at once with ExitCode.INTERRUPTED.
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    sys.dont_write_bytecode = False  # Invoke turns it on, which slows every start.
    gc.set_threshold(50_000)  # Imports make many objects and little garbage.
    atexit.register(gc.freeze)  # This skips the collection of garbage at exit.
    _protect_streams()
    prepare_console()
