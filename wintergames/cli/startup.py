"""The first step of every command, before the slow imports. It is harmless to take it twice."""

import atexit
import gc
import os
import signal
import sys

WINDOWS_ADVICE = (
    "wintergames does not run on Windows itself. Run `wsl --install` in PowerShell, open Ubuntu "
    "from the Start menu, and install the kit there."
)


def prepare() -> None:
    # Outside a task there is nothing to clean up. The codes are those of errors.ExitCode.
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    if sys.platform == "win32":
        print(WINDOWS_ADVICE, file=sys.stderr)
        sys.exit(3)
    sys.dont_write_bytecode = False  # Invoke turns it on, which slows every start.
    gc.set_threshold(50_000)  # Imports make many objects and little garbage.
    atexit.register(gc.freeze)  # Nor is it worth looking for garbage on the way out.

    from wintergames import streams

    streams.protect()
