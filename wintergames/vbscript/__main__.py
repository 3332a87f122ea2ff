"""Usage: vbscript SCRIPT [ARGUMENT]... | --check SCRIPT | --serve DESCRIPTOR MARKER | --version"""

import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from . import MISSING_OBJECT_STATUS, script
from .parsing import parse
from .script_errors import ScriptError
from .values import VERSION

# A reply cannot carry an exit code. `?` asks for a fresh run, which can report a missing object.
REPLIES = {0: b"0\n", MISSING_OBJECT_STATUS: b"?\n"}


def serve(descriptor: int, marker: bytes) -> None:
    """Be a warm host: run each script that is asked for in a fork, so that no state is kept."""
    gc.freeze()
    with open(descriptor, "rb") as requests:
        os.write(1, marker + REPLIES[0])
        for request in requests:
            path = Path(os.fsdecode(request).removesuffix("\n"))
            with suppress(ScriptError):  # The fork reports a syntax error.
                parse(script.read(path))  # This caches the parsed script for every later fork.
            if os.fork() == 0:
                status = script.run(path, [])
                sys.stdout.flush()
                os._exit(status)
            status = os.waitstatus_to_exitcode(os.wait()[1])
            os.write(1, marker + REPLIES.get(status, b"1\n"))


for stop in (signal.SIGINT, signal.SIGPIPE):
    signal.signal(stop, signal.SIG_DFL)

match sys.argv[1:]:
    case ["--version"]:
        print(VERSION)
    case ["--serve", descriptor, marker]:
        serve(int(descriptor), marker.encode())
    case ["--check", path]:
        sys.exit(script.run(Path(path), [], check_only=True))
    case [path, *arguments] if Path(path).is_file():
        sys.exit(script.run(Path(path), arguments))
    case _:
        sys.exit(__doc__)
