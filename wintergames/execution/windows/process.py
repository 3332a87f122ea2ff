"""A running program's streams. All are pipes, but for the input of a warm host."""

import msvcrt
import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

import pywintypes
import win32file
import win32pipe
import win32process
from pexpect.fdpexpect import fdspawn

from wintergames.errors import UnavailableError
from wintergames.execution.backend import Ending, Streams, Usage
from wintergames.execution.spec import MB
from wintergames.execution.windows.job import Job

assert sys.platform == "win32"

# A console of its own, which nobody sees: Ctrl-C and changes to it reach no other program.
CREATION = win32process.CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
SHORTEST_PAUSE, LONGEST_PAUSE = 0.0001, 0.005
FIRST_PIPE_INSTANCE, REJECT_REMOTE_CLIENTS = 0x80000, 0x8


def _pipe(stack: ExitStack) -> tuple[BinaryIO, BinaryIO]:
    """Return the reading and writing ends of a new pipe, which only Popen passes to a child."""
    reader, writer = (end.Detach() for end in win32pipe.CreatePipe(None, MB))
    return (
        stack.enter_context(os.fdopen(msvcrt.open_osfhandle(reader, os.O_NOINHERIT), "rb", 0)),
        stack.enter_context(os.fdopen(msvcrt.open_osfhandle(writer, os.O_NOINHERIT), "wb", 0)),
    )


def _bytes_available(pipe: BinaryIO) -> int:
    """Return how many bytes `pipe` holds now. Windows cannot wait on an anonymous pipe."""
    return int(win32pipe.PeekNamedPipe(msvcrt.get_osfhandle(pipe.fileno()), 0)[1])


class WindowsProcess:
    """A program in a job object.

    The kit keeps the writing end of each output open too, so that a read never finds a broken pipe.
    """

    def __init__(
        self,
        argv: Sequence[str],
        env: Mapping[str, str],
        folder: Path,
        streams: Streams,
        requests: str,
    ) -> None:
        """Start the program in `folder`/work. A host reads from the named pipe `requests`."""
        self.ending: Ending | None = None
        self.stderr = bytearray()
        self._is_host = streams is Streams.HOST
        with ExitStack() as stack:
            self._output, stdout = _pipe(stack)
            self._errors, stderr = _pipe(stack)
            if self._is_host:  # A host's input is a file, since an ended pipe cannot be refilled.
                self._input: BinaryIO = stack.enter_context((folder / "input").open("wb", 0))
                self._stdin: BinaryIO = stack.enter_context((folder / "input").open("rb", 0))
                self._open_requests(requests, stack)
            else:
                self._stdin, self._input = _pipe(stack)
            self._input_writer = stack.enter_context(ThreadPoolExecutor(1))
            self._job = Job()
            stack.callback(self._job.close)
            try:
                self._process = subprocess.Popen(
                    argv,
                    executable=argv[0],  # Without this, Windows would add `.exe` to the name.
                    stdin=self._stdin,
                    stdout=stdout,
                    stderr=stdout if streams is Streams.TERMINAL else stderr,
                    cwd=folder / "work",
                    env=env,
                    creationflags=CREATION,
                )
                stack.callback(self._process.wait)
                stack.callback(self._process.kill)
                self._job.start(self._process.pid)
            except (OSError, pywintypes.error) as error:
                cause = str(error.strerror).rstrip(".")
                raise UnavailableError(f"{argv[0]} could not be started: {cause}.") from error
            if not self._is_host:
                self._stdin.close()  # This makes a write fail once the program has ended.
            self.close = stack.pop_all().close
        self._channel: fdspawn[bytes] = fdspawn(self._output.fileno())
        self._keyboard: fdspawn[bytes] = fdspawn(self._input.fileno())

    def feed(self, data: bytes) -> None:
        self.stderr.clear()
        if self._is_host:
            self._input.seek(0)
            self._input.truncate()
            self._input.write(data)
            self._stdin.seek(0)  # The host's handle shares this position.
        else:
            self._input_writer.submit(self._input.write, data)
            self._input_writer.submit(self._input.close)

    def request(self, line: bytes) -> None:
        try:
            win32file.WriteFile(self._requests, line)
        except pywintypes.error as error:
            raise BrokenPipeError(error.strerror) from error

    def send(self, text: str) -> None:
        self._input_writer.submit(self._keyboard.send, text)

    def read(self, seconds: float) -> bytes:
        deadline, pause = time.monotonic() + seconds, SHORTEST_PAUSE
        while True:
            status = self._process.poll()
            if status is not None:
                self._job.watch()
                self._job.end()
            size = _bytes_available(self._output)
            piece = self._channel.read_nonblocking(size) if size else b""
            # Read stderr second, so that it includes all that was written before this output.
            if size := _bytes_available(self._errors):
                self.stderr += self._errors.read(size)
            if status is not None and not piece:
                self.ending = Ending(status, self._job.seconds, self._job.peak_memory)
            if piece or self.ending or time.monotonic() >= deadline:
                return piece
            if pause == LONGEST_PAUSE:
                self._job.watch()
            time.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def has_output(self) -> bool:
        return not self.ending and bool(
            _bytes_available(self._output) or self._process.poll() is not None
        )

    def in_raw_mode(self) -> bool:
        return False

    def usage(self) -> Usage:
        return self._job.usage()

    def memory_share(self, usage: Usage) -> int:
        return self._job.private_memory()

    def is_runnable(self, usage: Usage | None = None) -> bool:
        """Whether the job has lately been busy. Without `usage`, return False.

        A pipe keeps what is typed early, so nothing needs to wait for the main thread.
        """
        return usage is not None and self._job.is_busy

    def _open_requests(self, name: str, stack: ExitStack) -> None:
        """Create the named pipe for requests.

        A host opens it before its first reply, so there is no connection to wait for.
        """
        access = win32pipe.PIPE_ACCESS_OUTBOUND | FIRST_PIPE_INSTANCE
        mode = win32pipe.PIPE_TYPE_BYTE | REJECT_REMOTE_CLIENTS
        self._requests = win32pipe.CreateNamedPipe(name, access, mode, 1, 1 << 16, 0, 0, None)
        stack.callback(self._requests.Close)
