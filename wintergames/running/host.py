"""A warm host: a runtime that stays up and runs one case after another.

The host is started with two more arguments: a file descriptor to read requests from, and a
marker. A request is a line with the path of a script, or of a build's folder. The program uses
the host's real stdin, stdout, stderr and folder, which we reset between cases. When it is done,
the host prints the marker, one character and a line feed. The character is `0` for success, `1`
for failure, or `?` when the host declines the program. A host prints the marker with `0` once at
start, too. A host that cannot undo what a program did simply exits.
"""

import os
import threading
import time
from concurrent.futures import CancelledError
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from wintergames.catalog.case import Case
from wintergames.catalog.folder import Folder
from wintergames.running.child import Child
from wintergames.running.outcome import MB, Command, LimitError, Limits, Outcome
from wintergames.running.workspace import Workspace

STARTUP = Limits(seconds=60)
REQUESTS_FD = 3
WORN_OUT_SHARE = 0.3
"""A host that grows to this share of the memory limit is replaced, so that memory stays flat."""
WEIGH_EVERY = 20


class HostLostError(Exception):
    """The host died, or is no longer clean. The case tells nothing, and must run afresh."""


class Host:
    def __init__(self, command: Command, workspace: Workspace, cancelled: threading.Event) -> None:
        """The workspace is the host's, and is closed with it."""
        self._workspace = workspace
        self._marker = f"\x1e{os.urandom(12).hex()}".encode()
        self._ready = False
        self._served = self.memory = self._memory_limit = 0
        with ExitStack() as stack:
            stack.callback(workspace.close)
            theirs, self._requests = os.pipe()
            stack.callback(os.close, self._requests)
            os.set_blocking(self._requests, False)
            argv = [*command.argv, str(REQUESTS_FD), self._marker.decode()]
            try:
                self._child = Child(
                    replace(command, argv=argv), workspace, cancelled, more_files=[theirs]
                )
            finally:
                os.close(theirs)
            stack.callback(self._child.close)
            self._cleanup = stack.pop_all()

    def run(self, target: Path, case: Case, folder: Folder, limits: Limits) -> Outcome | None:
        """The outcome, or None if the host declines the program."""
        scratch, self._memory_limit = self._workspace.scratch, limits.memory_mb * MB
        try:
            if not self._ready:
                self._reply(STARTUP)
                self._clear()
                self._ready = True
            scratch.lay(case, folder)
            started = time.monotonic()
            os.write(self._requests, bytes(target) + b"\n")
            stdout, status = self._reply(limits)
            seconds = time.monotonic() - started
            written = scratch.changes(case, limits) if folder.writes else {}
        except (OSError, LimitError) as error:
            raise HostLostError from error
        if status == b"1" or folder.writes:
            scratch.require_room()
        self._clear()
        if status == b"?":
            return None
        return Outcome(stdout, scratch.stderr_text(), seconds, int(status != b"0"), written=written)

    def reset(self) -> bool:
        if self._served % WEIGH_EVERY == 0:
            self.memory = self._child.meter.memory_share()
        self._served += 1
        return self.memory <= WORN_OUT_SHARE * self._memory_limit

    def misbehaves(self) -> bool:
        """Whether it has gone past the limits of its last case, although that is over."""
        try:
            self._child.check()
        except LimitError:
            return True
        except CancelledError:
            pass
        return False

    def close(self) -> None:
        self._cleanup.close()

    def _clear(self) -> None:
        alone = len(self._child.meter.usage.resident) == 1
        if not (alone and self._workspace.reset()):
            raise HostLostError

    def _reply(self, limits: Limits) -> tuple[bytes, bytes]:
        self._child.hold_to(limits)
        output = bytearray()
        while not output.endswith(self._marker, 0, -2):
            piece = self._child.read()
            if not piece:
                raise HostLostError
            output += piece
        self._child.check()
        return bytes(output[: -len(self._marker) - 2]), bytes(output[-2:-1])
