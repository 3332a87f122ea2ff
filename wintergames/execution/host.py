"""A warm host: a runtime that stays up and runs one case after another.

The host is started with two more arguments: where to read requests from, and a
marker. A request is a line with the path of a script, or of a build's folder. The program uses
the host's real stdin, stdout, stderr and folder, which we reset between cases. When it is done,
the host prints the marker, one character and a line feed. The character is `0` for success, `1`
for failure, or `?` when the host declines the program. A host prints the marker with `0` once at
start, too. A host that cannot undo what a program did simply exits.

Requests come on a file descriptor, given by its number; or, on Windows, on a named pipe.
"""

import os
import re
import threading
import time
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from wintergames.errors import InternalError
from wintergames.execution.backend import Streams, Workspace
from wintergames.execution.session import Session
from wintergames.execution.spec import MB, Command, LimitError, Limits, Outcome, Spec

STARTUP = Limits(seconds=60)
OUT_OF_MEMORY = re.compile(r"out ?of ?memory|0x8007000E|GC heap initialization", re.IGNORECASE)
"""What a runtime prints when an event's memory limit is too low for a host, which is no bug."""
MOST_MEMORY_SHARE = 0.3
"""A host that grows to this share of the memory limit is replaced, so that memory stays flat."""


class HostLostError(Exception):
    """The host died or is no longer clean, so the case must run again in a fresh process."""


class Host:
    """The kit's end of one warm host, which sends it requests and reads its replies."""

    def __init__(self, command: Command, workspace: Workspace, cancelled: threading.Event) -> None:
        """Start the host in `workspace`, which it then owns and closes."""
        self._workspace, self._marker = workspace, f"\x1e{os.urandom(12).hex()}".encode()
        self.memory = self._memory_limit = 0
        command = replace(command, argv=[*command.argv, workspace.requests, self._marker.decode()])
        with ExitStack() as stack:
            stack.callback(workspace.close)
            self._session = Session(workspace, command, Streams.HOST, cancelled)
            stack.callback(self._session.close)
            self._await_start()
            self._processes = len(self._session.usage.resident)
            self._clear()
            self.close = stack.pop_all().close

    def run(self, spec: Spec, request: Path) -> Outcome | None:
        """Run the program at `request` on the spec's case, and return the outcome.

        Returns None if the host declines the program, or may have exceeded the memory limit. Only a
        fresh process can then give a reliable outcome.
        """
        session, before = self._session, self._session.usage
        self._memory_limit = spec.limits.memory_mb * MB
        self._workspace.write_case_files(spec)
        session.process.feed(spec.case.text.encode())
        started = time.monotonic()
        session.process.request(bytes(request) + b"\n")
        stdout, status = self._reply(spec.limits)
        seconds, written = time.monotonic() - started, self._workspace.scratch.changes(spec)
        self._clear()
        # Polling can miss a memory spike, so bound the peak by the resident memory at the start
        # plus the pages faulted in since.
        highest_peak = sum(before.resident.values()) + session.usage.touched - before.touched
        if status == b"?" or highest_peak > self._memory_limit:
            return None
        failed = int(status != b"0")
        return Outcome(stdout, session.stderr, seconds, failed, written=written, warm=True)

    def reset(self) -> bool:
        """Record the host's memory, and return whether the host is still small enough to keep."""
        self.memory = sum(self._session.usage.resident.values())
        return self.memory <= MOST_MEMORY_SHARE * self._memory_limit

    def exceeds_limits(self) -> bool:
        """Whether the idle host has exceeded the limits of its last case since that case ended."""
        try:
            with suppress(CancelledError):
                self._session.measure()
        except LimitError:
            return True
        return False

    def _await_start(self) -> None:
        """Wait for the host's first marker. No program has run yet, so a death is its own fault."""
        try:
            self._reply(STARTUP)
        except HostLostError:
            if OUT_OF_MEMORY.search(self._session.stderr):
                raise
            ending = f"It ended with status {self._session.status}. `--fresh` does without it."
            raise InternalError("warm host", f"{self._session.stderr}{ending}") from None

    def _clear(self) -> None:
        """Empty the workspace. Raise HostLostError if that fails, or a process was left over."""
        alone = len(self._session.usage.resident) <= self._processes
        if not (alone and self._workspace.reset()):
            raise HostLostError

    def _reply(self, limits: Limits) -> tuple[bytes, bytes]:
        """Read up to the next marker, and return the output and the status character."""
        self._session.enforce_limits(limits)
        output = bytearray()
        # The last two bytes of a reply are the status character and a line feed.
        while not output.endswith(self._marker, 0, -2):
            piece = self._session.read()
            if not piece:
                raise HostLostError
            output += piece
        self._session.measure()
        return bytes(output[: -len(self._marker) - 2]), bytes(output[-2:-1])
