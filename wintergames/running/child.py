"""A running program, read through pexpect and held to its limits."""

import os
import re
import subprocess
import termios
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress

import pexpect
from pexpect.fdpexpect import fdspawn

from wintergames.running import processes
from wintergames.running.outcome import MB, Command, Limit, LimitError, Limits
from wintergames.running.scratch import Scratch

TICK = 0.05
"""Seconds between looks at a program's memory and stderr."""

# What a toolchain needs to find itself. Nothing else is passed on, so that no locale or
# interpreter setting of the user's can change a verdict.
INHERITED = re.compile(r"PATH|HOME|USER|LOGNAME|TZ|(?!PYTHON|DOTNET)\w+_(HOME|ROOT|PATH|DIR)")


def environment(extra: Mapping[str, str]) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if INHERITED.fullmatch(name)}
    fixed = {"LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "TERM": "dumb", "NO_COLOR": "1"}
    return {**inherited, **fixed, **extra}


def _open_terminal() -> tuple[int, int]:
    ours, theirs = os.openpty()
    attributes = termios.tcgetattr(theirs)
    attributes[3] &= ~termios.ECHO
    termios.tcsetattr(theirs, termios.TCSANOW, attributes)
    termios.tcsetwinsize(theirs, (50, 200))
    os.set_blocking(ours, False)
    return ours, theirs


class Child:
    """Popen starts it and pexpect's fdspawn drives it.

    `pexpect.spawn` would sleep around every run, fork unsafely from threads, merge stderr into
    stdout and leave grandchildren alive.
    """

    def __init__(
        self,
        command: Command,
        scratch: Scratch,
        cancelled: threading.Event,
        *,
        terminal: bool = False,
        pass_fds: Sequence[int] = (),
    ) -> None:
        self._scratch, self._cancelled = scratch, cancelled
        ours, theirs = _open_terminal() if terminal else os.pipe()
        try:
            self._process = subprocess.Popen(
                command.argv,
                stdin=theirs if terminal else scratch.stdin,
                stdout=theirs,
                stderr=theirs if terminal else scratch.stderr,
                cwd=scratch.work,
                env=environment({**command.env, "TMPDIR": str(scratch.tmp)}),
                pass_fds=pass_fds,
                start_new_session=True,
            )
        except OSError:
            os.close(ours)
            raise
        finally:
            os.close(theirs)
        self._channel: fdspawn[bytes] = fdspawn(ours, use_poll=True)
        self.hold_to(Limits())

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def status(self) -> int | None:
        return self._process.returncode

    def hold_to(self, limits: Limits) -> None:
        """Start the clock and the count of output anew."""
        self._limits, self._bytes_read = limits, 0
        self._last_look = time.monotonic()
        self.deadline = self._last_look + limits.seconds

    def read(self) -> bytes:
        """The next piece of output, or nothing once the program has ended."""
        while True:
            self._enforce_limits()
            ended = self._process.poll() is not None
            if ended:  # A process that it left behind may hold the pipe open.
                processes.kill_session(self.pid)
            try:
                piece = self._channel.read_nonblocking(1 << 16, timeout=0 if ended else TICK)
            except pexpect.TIMEOUT:
                pass
            except pexpect.EOF:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(TICK)
                ended = self.status is not None
            else:
                self._bytes_read += len(piece)
                return piece
            if ended:
                self._enforce_output_limit()
                return b""

    def send(self, text: str) -> None:
        # If the terminal is full or closed, the program is not listening, and no answer will come.
        with suppress(OSError):
            self._channel.send(text)

    def _enforce_output_limit(self) -> None:
        if self._bytes_read + self._scratch.stderr_size() > self._limits.output_mb * MB:
            raise LimitError(Limit.OUTPUT)

    def _enforce_limits(self) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        self._enforce_output_limit()
        now = time.monotonic()
        if now > self.deadline:
            raise LimitError(Limit.TIME)
        if now - self._last_look >= TICK:
            self._last_look = now
            if processes.session_memory(self.pid) > self._limits.memory_mb * MB:
                raise LimitError(Limit.MEMORY)

    def close(self) -> None:
        processes.kill_session(self.pid)
        self._process.wait()
        self._channel.close()
