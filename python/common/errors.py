"""Reports bad input as one line on standard error, with exit code 2."""

import errno
import io
import os
import sys
from collections.abc import Callable

QUOTE_LENGTH = 40
# A write fails with one of these once a reader such as `head` has left. Windows gives EINVAL.
BROKEN_PIPE = (errno.EPIPE, errno.EINVAL)


class InputError(Exception):
    """The input is wrong or ambiguous. The message names the cause, and the line or file."""


def quote(text: str) -> str:
    """Quote a user's `text` for a message. It is cut short, and control characters are escaped."""
    return repr(text if len(text) <= QUOTE_LENGTH else text[:QUOTE_LENGTH] + "...")


def quote_path(path: object) -> str:
    """Quote `path` for a message. A long one loses its start, so that the file's name stays."""
    text = str(path).replace(os.sep, "/")
    return repr(text if len(text) <= QUOTE_LENGTH else "..." + text[-QUOTE_LENGTH:])


def note(message: str) -> None:
    """Tell the user, on standard error, how the input was read."""
    print(message, file=sys.stderr)


def run(main: Callable[[], None]) -> None:
    """Call `main`, and turn bad input or a file error into a one-line message and an exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The statements ask for UTF-8, whatever the locale is.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        main()
        sys.stdout.flush()
    except InputError as error:
        refuse(str(error))
    except OSError as error:
        if error.filename:
            refuse(f"{quote_path(error.filename)}: {error.strerror}")
        if error.errno not in BROKEN_PIPE:
            refuse(str(error))
        # Python flushes standard output again at exit, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def refuse(message: str) -> None:
    """Print `message` on standard error, and exit with the code for bad input."""
    print(message, file=sys.stderr)
    sys.exit(2)
