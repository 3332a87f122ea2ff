"""A running program's streams, and what its processes use."""

import os
import select
import signal
import sys
import tempfile
import termios
from contextlib import ExitStack, suppress
from pathlib import Path

import pexpect
from pexpect.fdpexpect import fdspawn

from wintergames.errors import UnavailableError
from wintergames.execution.backend import Ending, Streams, Usage, environment
from wintergames.execution.posix import supervisor
from wintergames.execution.spec import COLUMNS, MB, ROWS, Command, Limit, LimitError


def _open_terminal() -> tuple[int, int]:
    ours, theirs = os.openpty()
    attributes = termios.tcgetattr(theirs)
    attributes[3] &= ~termios.ECHO
    termios.tcsetattr(theirs, termios.TCSANOW, attributes)
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    return ours, theirs


def _refillable_pipe(stack: ExitStack) -> tuple[int, str]:
    """Its reading end, and a path that opens it again. Each writer that leaves ends one input."""
    if sys.platform == "linux":  # There, a program that opened /dev/stdin would hang on a FIFO.
        reader, writer = os.pipe()
        os.close(writer)
        return reader, f"/proc/self/fd/{reader}"
    os.mkfifo(path := f"{stack.enter_context(tempfile.TemporaryDirectory())}/stdin")
    os.set_blocking(reader := os.open(path, os.O_RDONLY | os.O_NONBLOCK), True)
    return reader, path


def _take(pipe: int) -> bytes:
    """All that is in the pipe now."""
    taken = b""
    with suppress(BlockingIOError):
        while len(taken) < MB and (piece := os.read(pipe, 1 << 16)):
            taken += piece
    return taken


class PosixProcess:
    """A supervisor starts it and pexpect's fdspawn drives it.

    `pexpect.spawn` would sleep around every run, fork unsafely from threads, merge stderr into
    stdout and leave grandchildren alive.
    """

    def __init__(
        self, parent: supervisor.Supervisor, command: Command, folder: Path, streams: Streams
    ) -> None:
        self._parent, self._events = parent, select.poll()
        self.ending: Ending | None = None
        self.stderr = bytearray()
        with ExitStack() as stack:

            def pipe(ends: tuple[int, int], ours: int = 0) -> tuple[int, int]:
                # We keep its end open too: macOS drops a terminal's unread output otherwise.
                for end in ends:
                    stack.callback(os.close, end)
                os.set_blocking(ends[ours], False)
                return ends

            output, stdout = pipe(_open_terminal() if streams is Streams.TERMINAL else os.pipe())
            self._errors, stderr = pipe(os.pipe())
            stdin, self._stdin = _refillable_pipe(stack)
            stack.callback(os.close, stdin)
            self._unread = os.open(self._stdin, os.O_RDONLY | os.O_NONBLOCK)
            stack.callback(os.close, self._unread)
            # Without a writer, a program that reads at once would find its input ended.
            self._writer: int | None = os.open(self._stdin, os.O_WRONLY | os.O_NONBLOCK)
            stack.callback(self._stop_feeding)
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
        self._channel: fdspawn[bytes] = fdspawn(output, use_poll=True)
        for source in (output, self._errors, parent.fileno()):
            self._events.register(source, select.POLLIN)

    def feed(self, data: bytes) -> None:
        _take(self._unread)
        self.stderr.clear()
        if self._writer is None:
            self._writer = os.open(self._stdin, os.O_WRONLY | os.O_NONBLOCK)
        self._events.register(self._writer, select.POLLOUT)
        self._unwritten = memoryview(data)
        self._write_input(self._writer)

    def request(self, line: bytes) -> None:
        os.write(self._requests, line)

    def send(self, text: str) -> None:
        # If the terminal is full or closed, the program is not listening, and no answer will come.
        with suppress(OSError):
            self._channel.send(text)

    def read(self, seconds: float) -> bytes:
        ready, piece = dict(self._events.poll(1000 * seconds)), b""
        if self._writer in ready:
            self._write_input(self._writer)
        # Its last output may have come after the poll passed it by, so always try to read.
        if ready:
            with suppress(pexpect.TIMEOUT, pexpect.EOF):
                piece = self._channel.read_nonblocking(1 << 16, timeout=0)
            self.stderr += _take(self._errors)
        if not piece and self._parent.fileno() in ready:
            self.ending = self._parent.wait()
            if self.ending.status == -signal.SIGXFSZ and "-f" not in self._parent.cramped:
                raise LimitError(Limit.DISK)  # It met the sandbox's bound on the size of a file.
        return piece

    def has_output(self) -> bool:
        return not self.ending and bool(self._events.poll(0))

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

    def _write_input(self, writer: int) -> None:
        with suppress(BlockingIOError):
            self._unwritten = self._unwritten[os.write(writer, self._unwritten) :]
        if not self._unwritten:
            self._stop_feeding()

    def _stop_feeding(self) -> None:
        if self._writer is not None:
            with suppress(KeyError):
                self._events.unregister(self._writer)
            os.close(self._writer)
            self._writer = None
