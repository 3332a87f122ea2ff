"""Refusing bad input with one line on standard error, and exit code 2."""

import errno
import io
import os
import sys
from collections.abc import Callable

QUOTE_LENGTH = 40
READER_LEFT = (errno.EPIPE, errno.EINVAL)
"""What a write raises after `| head`. Windows gives the second."""


class InputError(Exception):
    """Input that is wrong or ambiguous. The message names the cause, and the line or file."""


def quote(text: str) -> str:
    """The user's text made safe for a message: short, with control characters escaped."""
    return repr(text if len(text) <= QUOTE_LENGTH else text[:QUOTE_LENGTH] + "...")


def quote_path(path: object) -> str:
    """Like `quote`, but keeps the end, where the file's name is."""
    text = str(path).replace(os.sep, "/")
    return repr(text if len(text) <= QUOTE_LENGTH else "..." + text[-QUOTE_LENGTH:])


def note(message: str) -> None:
    """Tell the user how the input was read."""
    print(message, file=sys.stderr)


def run(main: Callable[[], None]) -> None:
    """Run a program. Its notes are held back until it succeeds, so a refusal stands alone."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")  # In any locale.
    try:
        main()
        sys.stdout.flush()
    except InputError as error:
        refuse(str(error))
    except OSError as error:
        if error.filename:
            refuse(f"{quote_path(error.filename)}: {error.strerror}")
        if error.errno not in READER_LEFT:
            refuse(str(error))
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def refuse(message: str) -> None:
    print(message, file=sys.stderr)
    sys.exit(2)
