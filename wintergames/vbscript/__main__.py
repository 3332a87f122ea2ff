"""Usage: vbscript SCRIPT [ARGUMENT]... | --check SCRIPT | --serve DESCRIPTOR MARKER | --version"""

import gc
import os
import signal
import sys
from pathlib import Path

from . import MISSING_OBJECT_STATUS, script
from .values import VERSION

# A reply cannot carry an exit code. `?` asks for a fresh run, which can report a missing object.
REPLIES = {0: b"0\n", MISSING_OBJECT_STATUS: b"?\n"}


def serve(requests: int, marker: bytes) -> None:
    """Be a warm host. Each script gets a new interpreter, so that no state is kept."""
    gc.freeze()
    with open(requests, "rb") as lines:
        os.write(1, marker + REPLIES[0])
        for request in lines:
            with os.fdopen(0, closefd=False) as sys.stdin:
                status = script.run(Path(os.fsdecode(request[:-1])), [])
            sys.stdout.flush()
            gc.collect()  # This closes the files that it left open.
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
