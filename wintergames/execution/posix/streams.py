"""Give a program its standard input, and read a pipe, without ever blocking the kit."""

import os
import selectors
import tempfile
from contextlib import suppress

from wintergames.execution.spec import MB


def read_available(pipe: int) -> bytes:
    """Return what a non-blocking pipe holds at this moment."""
    data = b""
    with suppress(BlockingIOError):
        while len(data) < MB and (piece := os.read(pipe, 1 << 16)):
            data += piece
    return data


class PipeInput:
    """Standard input as a pipe, which is written a piece at a time as the program reads it.

    It is never a named FIFO: on macOS kqueue does not report the end of one, so Node.js would wait
    for ever, and on Linux a program that opened /dev/stdin would hang.
    """

    def __init__(self, events: selectors.BaseSelector) -> None:
        """`events` is told to wake its caller whenever the pipe has room for more."""
        self._events = events
        self.reader, writer = os.pipe()
        os.set_blocking(writer, False)
        self._writer: int | None = writer
        self._unwritten: memoryview | None = None

    def feed(self, data: bytes) -> None:
        """Begin to write `data`. The input ends after it. Only Linux allows a second call."""
        if self._unwritten is not None:
            self._reopen()
        assert self._writer is not None
        self._events.register(self._writer, selectors.EVENT_WRITE)
        self._unwritten = memoryview(data)
        self.write_more()

    def write_more(self) -> None:
        """Write as much as the pipe takes, and end the input once all is written."""
        if self._writer is not None and self._unwritten is not None:
            with suppress(BlockingIOError):
                self._unwritten = self._unwritten[os.write(self._writer, self._unwritten) :]
            if not self._unwritten:
                self._end_input()

    def close(self) -> None:
        self._end_input()
        os.close(self.reader)

    def _end_input(self) -> None:
        if self._writer is not None:
            with suppress(KeyError):
                self._events.unregister(self._writer)
            os.close(self._writer)
            self._writer = None

    def _reopen(self) -> None:
        """Throw away what the last case left unread, and open a new writing end."""
        self._end_input()
        path = f"/proc/self/fd/{self.reader}"
        leftovers = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        read_available(leftovers)
        os.close(leftovers)
        self._writer = os.open(path, os.O_WRONLY | os.O_NONBLOCK)


class FileInput:
    """Standard input as a temporary file, which any system can fill again for the next case."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self.reader = self._file.fileno()

    def feed(self, data: bytes) -> None:
        """Replace the file's content. The program's descriptor shares our position in it."""
        os.ftruncate(self.reader, 0)
        os.pwrite(self.reader, data, 0)
        os.lseek(self.reader, 0, os.SEEK_SET)

    def write_more(self) -> None:
        """Do nothing, since `feed` has written it all."""

    def close(self) -> None:
        self._file.close()
