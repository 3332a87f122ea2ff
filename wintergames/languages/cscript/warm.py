"""The warm host: see the kit's `running.host`. Each case runs in a fork, so no state is kept."""

import gc
import os
import sys
from contextlib import suppress
from pathlib import Path

from . import MISSING_OBJECT_STATUS, engine, script
from .script_errors import ScriptError

# The reply has no room for an exit code, so a script that lacks an object is left to a fresh run.
REPLIES = {0: b"0\n", MISSING_OBJECT_STATUS: b"?\n"}


def serve(descriptor: int, marker: bytes) -> None:
    gc.freeze()
    with open(descriptor, "rb") as requests:
        os.write(1, marker + REPLIES[0])
        for request in requests:
            path = Path(os.fsdecode(request).removesuffix("\n"))
            with suppress(ScriptError):  # The fork reports it.
                engine.parse(script.read(path))  # Parsed before the fork, a text is parsed once.
            if os.fork() == 0:
                status = script.run(path, [])
                sys.stdout.flush()
                os._exit(status)
            status = os.waitstatus_to_exitcode(os.wait()[1])
            os.write(1, marker + REPLIES.get(status, b"1\n"))
