"""A running program's streams, and what its processes use."""

import os
import selectors
import signal
import sys
import termios
from contextlib import ExitStack, suppress
from pathlib import Path

import pexpect
from pexpect.fdpexpect import fdspawn

from wintergames.errors import UnavailableError
from wintergames.execution.backend import Ending, Streams, Usage, environment
from wintergames.execution.posix import supervisor
from wintergames.execution.posix.streams import FileInput, PipeInput, read_available
from wintergames.execution.spec import COLUMNS, ROWS, Command, Limit, LimitError

HAS_POLL = sys.platform != "darwin" and hasattr(selectors, "PollSelector")
"""On macOS `poll` does not support devices, such as a terminal, and some builds leave it out."""
REFILLS_PIPES = sys.platform == "linux"
"""Whether a pipe can be opened again for a warm host's next case, which takes /proc."""


def _open_terminal() -> tuple[int, int]:
    """Open a pseudo-terminal with echo off, and return the kit's end and the program's."""
    ours, theirs = os.openpty()
    attributes = termios.tcgetattr(theirs)
    attributes[3] &= ~termios.ECHO
    termios.tcsetattr(theirs, termios.TCSANOW, attributes)
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    return ours, theirs


class PosixProcess:
    """A program that a supervisor starts, and whose streams the kit drives with pexpect's fdspawn.

    `pexpect.spawn` is not used, since it would sleep around every run, fork unsafely from threads,
    merge stderr into stdout and leave grandchildren alive.
    """

    def __init__(
        self, parent: supervisor.Supervisor, command: Command, folder: Path, streams: Streams
    ) -> None:
        """Open the streams, and have the supervisor `parent` start `command` in `folder`."""
        self._parent = parent
        self._events = selectors.PollSelector() if HAS_POLL else selectors.SelectSelector()
        self.ending: Ending | None = None
        self.stderr = bytearray()
        with ExitStack() as stack:

            def pipe(ends: tuple[int, int], ours: int = 0) -> tuple[int, int]:
                """Make `ends[ours]` non-blocking, and close both ends with the process."""
                # Keep the program's end open too, or macOS drops a terminal's unread output.
                for end in ends:
                    stack.callback(os.close, end)
                os.set_blocking(ends[ours], False)
                return ends

            output, stdout = pipe(_open_terminal() if streams is Streams.TERMINAL else os.pipe())
            self._errors, stderr = pipe(os.pipe())
            needs_a_file = streams is Streams.HOST and not REFILLS_PIPES
            self._input = FileInput() if needs_a_file else PipeInput(self._events)
            stack.callback(self._input.close)
            stdin = self._input.reader
            files = [stdout] * 3 if streams is Streams.TERMINAL else [stdin, stdout, stderr]
            if streams is Streams.HOST:
                requests, self._requests = pipe(os.pipe(), ours=1)
                files.append(requests)
            try:
                parent.start(command.argv, environment(command), folder, files)
            except OSError as error:
                message = f"{command.argv[0]} could not be started: {error.strerror}."
                raise UnavailableError(message) from error
            stack.callback(parent.stop)
            self.close = stack.pop_all().close
        self._channel: fdspawn[bytes] = fdspawn(output, use_poll=HAS_POLL)
        for source in (output, self._errors, parent.fileno()):
            self._events.register(source, selectors.EVENT_READ)

    def feed(self, data: bytes) -> None:
        self.stderr.clear()
        self._input.feed(data)

    def request(self, line: bytes) -> None:
        os.write(self._requests, line)

    def send(self, text: str) -> None:
        # If the terminal is full or closed, the program is not listening, and no answer will come.
        with suppress(OSError):
            self._channel.send(text)

    def read(self, seconds: float) -> bytes:
        ready, piece = [key.fd for key, _ in self._events.select(seconds)], b""
        self._input.write_more()
        # Output may have come just after the selector checked for it, so read both streams
        # whichever source was ready.
        if ready:
            with suppress(pexpect.TIMEOUT, pexpect.EOF):
                piece = self._channel.read_nonblocking(1 << 16, timeout=0)
            self.stderr += read_available(self._errors)
        if not piece and self._parent.fileno() in ready:
            self.ending = self._parent.wait()
            if self.ending.status == -signal.SIGXFSZ and "-f" not in self._parent.unraisable_limits:
                # The program hit the sandbox's limit on the size of a file.
                raise LimitError(Limit.DISK)
        return piece

    def has_output(self) -> bool:
        return not self.ending and bool(self._events.select(0))

    def in_raw_mode(self) -> bool:
        return not termios.tcgetattr(self._channel.child_fd)[3] & termios.ICANON

    def usage(self) -> Usage:
        return self._parent.usage()

    def memory_share(self, usage: Usage) -> int:
        from wintergames.execution.posix.process_table import memory_share

        return sum(memory_share(pid) or resident for pid, resident in usage.resident.items())

    def is_runnable(self, usage: Usage | None = None) -> bool:
        if usage is None:
            return supervisor.table.main_thread_is_runnable(self._parent.program)
        return any(map(supervisor.table.is_runnable, [*usage.resident, self._parent.pid]))
