"""A running program, whose limits are enforced by polling its processes."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextvars import ContextVar
from typing import NamedTuple

from wintergames.execution.backend import Ending, Streams, Usage, Workspace
from wintergames.execution.spec import MB, Command, Limit, LimitError, Limits

POLL_SECONDS = 0.05
LONGEST_GAP = 0.25
"""The most seconds that count between two polls, since the kit itself may have been suspended."""
RUNNABLE_WEIGHT = 0.02
"""The share of runnable time that counts as waiting, so that even a starved run ends."""
DELIVERY_SECONDS = 0.01
"""The time that typed text takes to reach a program, which until then only seems to be waiting."""
STDERR_KEPT = 64 * 1024
IS_ABANDONED = ContextVar[Callable[[], bool]]("is_abandoned", default=lambda: False)
"""Tells whether this thread's work is no longer wanted, which cancels the program that it runs."""


class Seconds(NamedTuple):
    """A program's processor time and waiting time, neither of which grows on a busy machine."""

    processor: float
    waiting: float

    def plus(self, other: "Seconds") -> "Seconds":
        return Seconds(self.processor + other.processor, self.waiting + other.waiting)


class Session:
    """Starts a program in a workspace, and reads its output while enforcing its limits.

    The limits are checked only during a call, which raises LimitError if one is exceeded.
    """

    def __init__(
        self, workspace: Workspace, command: Command, streams: Streams, cancelled: threading.Event
    ) -> None:
        self._workspace, self._cancelled = workspace, cancelled
        self.process = workspace.start(command, streams)
        self.status: int | None = None
        """The exit status, which is None until all the output has been read."""
        self.usage = Usage(0, {}, 0)
        self._spent, self._last_sent = Seconds(0, 0), 0.0
        self.enforce_limits(Limits())

    def enforce_limits(self, limits: Limits) -> None:
        """Enforce `limits` from now on, counting the program's time and output from zero."""
        self._limits, self._bytes_read, self._last_poll = limits, 0, time.monotonic()
        self._run_deadline = self._spent.plus(Seconds(limits.seconds, limits.waiting_seconds))
        self._step_deadline = self._run_deadline

    def allow(self, seconds: Seconds) -> None:
        """Give the program at most `seconds` more, within its limits, until the next call."""
        self._step_deadline = self._spent.plus(seconds)

    def read(self) -> bytes:
        """Return the next piece of output, or no bytes once the program has ended."""
        while self.status is None:
            self._check_limits()
            piece = self.process.read(max(self._until_next_poll, 0))
            self._bytes_read += len(piece)
            if self.process.ending:
                self._finish(self.process.ending)
            elif self._until_next_poll <= 0:
                delivered = time.monotonic() - self._last_sent > DELIVERY_SECONDS
                self._poll(silent=delivered and not piece)
                self._workspace.enforce_limits(self._limits, self.usage)
            if piece:
                return piece
        return b""

    @property
    def stderr(self) -> str:
        return self.process.stderr[:STDERR_KEPT].decode(errors="replace").replace("\r\n", "\n")

    def send(self, text: str) -> None:
        self.process.send(text)
        self._last_sent = time.monotonic()

    def measure(self) -> None:
        """Poll the program now, and raise LimitError if it has exceeded any limit."""
        self._poll(silent=False)
        self._workspace.enforce_limits(self._limits)
        self._check_limits()

    def let_settle(self, seconds: float) -> bool:
        """Wait until the program's main thread blocks, and return True.

        Returns False if the program first uses `seconds` of processor time, or the run is
        cancelled.
        """
        pause, until = 0.00005, self._spent.processor + seconds
        while self.status is None and self.process.is_runnable():
            time.sleep(pause)
            pause = min(2 * pause, 0.01)
            if self._until_next_poll <= 0:
                self._poll(silent=False)
            if self._cancelled.is_set() or self._spent.processor > until:
                return False
        return True

    def close(self) -> None:
        self.process.close()

    @property
    def _until_next_poll(self) -> float:
        return self._last_poll + POLL_SECONDS - time.monotonic()

    def _poll(self, *, silent: bool) -> None:
        """Update the program's usage, and enforce the limits on processes and memory.

        The time since the last poll counts as waiting if the program was `silent` and none of its
        threads is runnable.
        """
        gap = min(time.monotonic() - self._last_poll, LONGEST_GAP)
        self.usage = self.process.usage()
        waiting = silent and not self.process.is_runnable(self.usage)
        waited = self._spent.waiting + (gap if waiting else gap * RUNNABLE_WEIGHT)
        self._spent, self._last_poll = Seconds(self.usage.seconds, waited), time.monotonic()
        if self.usage.threads > self._limits.processes:
            raise LimitError(Limit.PROCESSES)
        if self._uses_more_memory(self._limits.memory_mb * MB):
            raise LimitError(Limit.MEMORY)

    def _uses_more_memory(self, most: int) -> bool:
        """Whether the processes together use more than `most` bytes, counting shared pages once."""
        resident = self.usage.resident.values()
        if sum(resident) <= most:
            return False
        if max(resident) > most:
            return True
        # Shares shift if a process ends while they are read, so two readings must agree.
        share = self.process.memory_share
        return share(self.usage) > most and share(self.process.usage()) > most

    def _finish(self, ending: Ending) -> None:
        """Enforce the limits on the exact final figures, so nothing escapes between polls."""
        self._spent = Seconds(ending.seconds, self._spent.waiting)
        if ending.peak_memory > self._limits.memory_mb * MB:
            raise LimitError(Limit.MEMORY)
        self._workspace.enforce_limits(self._limits)
        self._check_limits()
        if ending.status:
            self._workspace.check_machine_fault(ending.status, self.stderr)
        self.status = ending.status

    def _check_limits(self) -> None:
        """Raise if the run is cancelled, or is past its limit on output or on time."""
        if self._cancelled.is_set() or IS_ABANDONED.get()():
            raise CancelledError
        if self._bytes_read + len(self.process.stderr) > self._limits.output_mb * MB:
            raise LimitError(Limit.OUTPUT)
        if self._spent.processor > min(self._run_deadline.processor, self._step_deadline.processor):
            raise LimitError(Limit.TIME)
        if self._spent.waiting > min(self._run_deadline.waiting, self._step_deadline.waiting):
            raise LimitError(Limit.WAITING)
