"""A warm host: a runtime that stays up and runs one case after another.

The host is started with two more arguments: a file descriptor to read requests from, and a
marker. A request is a line with the path of a script, or of a build's folder. The program uses
the host's real stdin, stdout, stderr and folder, which we reset between cases. When it is done,
the host prints the marker, one character and a line feed. The character is `0` for success, `1`
for failure, or `?` when the host declines the program. A host prints the marker with `0` once at
start, too. A host that cannot undo what a program did simply exits.
"""

import os
import secrets
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from wintergames.catalog.case import Case
from wintergames.catalog.folder import Folder
from wintergames.running import processes
from wintergames.running.child import Child
from wintergames.running.outcome import MB, Command, LimitError, Limits, Outcome
from wintergames.running.scratch import Scratch

STARTUP = Limits(seconds=60)
WORN_OUT_MB = 300
"""A host that has grown this large is replaced, so that memory stays flat."""
WEIGH_EVERY = 20


class HostLostError(Exception):
    """The host died, or is no longer clean. The case tells nothing, and must run afresh."""


class Host:
    def __init__(self, command: Command, parent: Path, cancelled: threading.Event) -> None:
        self._marker = f"\x1e{secrets.token_hex(12)}".encode()
        self._served = 0
        self._ready = False
        with ExitStack() as stack:
            self._scratch = Scratch(parent)
            stack.callback(self._scratch.close)
            theirs, self._requests = os.pipe()
            stack.callback(os.close, self._requests)
            argv = [*command.argv, str(theirs), self._marker.decode()]
            try:
                self._child = Child(
                    Command(argv, command.env), self._scratch, cancelled, pass_fds=[theirs]
                )
            finally:
                os.close(theirs)
            stack.callback(self._child.close)
            self._identity = self._folder_identity()
            self.close = stack.pop_all().close

    def run(self, target: Path, case: Case, folder: Folder, limits: Limits) -> Outcome | None:
        """The outcome, or None if the host declines the program."""
        try:
            if not self._ready:
                self._reply(STARTUP)
                self._ready = True
            self._scratch.lay(case, folder)
            started = time.monotonic()
            os.write(self._requests, bytes(target) + b"\n")
            stdout, status = self._reply(limits)
            seconds = time.monotonic() - started
            alone = processes.in_session(self._child.pid) == [self._child.pid]
            if not alone or self._folder_identity() != self._identity:
                raise HostLostError
        except (OSError, LimitError) as error:
            raise HostLostError from error
        self._served += 1
        if status == b"?":
            return None
        written = self._scratch.changes(case) if folder.writes else {}
        return Outcome(stdout, self._scratch.stderr_text(), seconds, int(status), written=written)

    @property
    def worn_out(self) -> bool:
        due = self._served % WEIGH_EVERY == 0
        return due and processes.session_memory(self._child.pid) > WORN_OUT_MB * MB

    def _folder_identity(self) -> tuple[int, int]:
        status = self._scratch.work.stat()
        return status.st_ino, status.st_mode

    def _reply(self, limits: Limits) -> tuple[bytes, bytes]:
        self._child.hold_to(limits)
        output = bytearray()
        while not output.endswith(self._marker, 0, -2):
            piece = self._child.read()
            if not piece:
                raise HostLostError
            output += piece
        if len(output) + self._scratch.stderr_size() > limits.output_mb * MB:
            raise HostLostError
        return bytes(output[: -len(self._marker) - 2]), bytes(output[-2:-1])
