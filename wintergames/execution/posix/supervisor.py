"""The kit's end of a supervisor, which starts and ends programs. See supervisor_process.py."""

import marshal
import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from wintergames.errors import InternalError, UnavailableError
from wintergames.execution.backend import Ending, Usage, environment
from wintergames.execution.spec import Command

# Prefer /proc, which answers in microseconds. psutil is slow to import, and scans every process.
if os.access(f"/proc/self/task/{os.getpid()}/children", os.R_OK):
    from wintergames.execution.posix import procfs as table
else:
    from wintergames.execution.posix import process_table as table  # type: ignore[no-redef]

__all__ = ["table"]

ADOPTS_ORPHANS = sys.platform == "linux"
"""Whether a program's daemons stay among its supervisor's descendants."""
SCRIPT = Path(__file__).resolve().with_name("supervisor_process.py")
MOST_FOLDERS = 8
PYTHONS_OWN_ERROR = re.compile("Traceback|Fatal Python error|execvp|shared librar")
"""Errors which show that bubblewrap made its sandbox, and that the supervisor failed inside it."""
CRASH_SIGNALS = (signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV)


def command(python: Path) -> list[str | Path]:
    """Return the supervisor's command line. The caller appends the folders for it to open."""
    return [python, "-I", "-S", SCRIPT]


def popen(
    argv: Sequence[str | Path],
    its_socket: int,
    stdout: int = subprocess.DEVNULL,
    pass_fds: Sequence[int] = (),
) -> subprocess.Popen[bytes]:
    """Start a supervisor in a new session, with `its_socket` as its standard input.

    The supervisor never writes to `stdout`, but holds it open for as long as it runs.
    """
    try:
        return subprocess.Popen(
            argv,
            stdin=its_socket,
            stdout=stdout,
            stderr=subprocess.PIPE,
            pass_fds=pass_fds,
            cwd="/",
            env=environment(Command([str(argv[0])])),
            start_new_session=True,
        )
    except OSError as error:
        raise UnavailableError(f"{argv[0]} could not be started: {error.strerror}.") from error


def _end_session(leader: int) -> None:
    """Kill every process in the session of the program `leader`.

    Each program leads its own session, and its orphans stay in that unless they leave it.
    """
    from wintergames.execution.posix import process_table

    process_table.end_session(leader)


def _child_of(pid: int) -> int:
    """Return the id of the process's first child, or -1 if that has already ended."""
    return next(iter(table.children(pid)), -1)


class Supervisor:
    """A running supervisor. `folders` holds a descriptor of each folder that it has opened."""

    def __init__(
        self, start: Callable[[int], subprocess.Popen[bytes]], *, sandboxed: bool = False
    ) -> None:
        """Call `start` with the supervisor's socket, and wait until the supervisor is ready.

        If `sandboxed`, the process that `start` returns is the supervisor's parent.
        """
        self._socket, theirs = socket.socketpair()
        try:
            with theirs:
                self._process = start(theirs.fileno())
            ready, self.folders, _, _ = socket.recv_fds(self._socket, 64, MOST_FOLDERS)
            if not ready:
                complaint = self._process.communicate()[1].decode(errors="replace").strip()
                if sandboxed and not PYTHONS_OWN_ERROR.search(complaint):
                    raise UnavailableError(f"No program could be started ({complaint}).")
                raise InternalError("supervisor", complaint)
        except BaseException:
            self._socket.close()
            raise
        for fd in self.folders:
            os.set_inheritable(fd, False)
        self.sandboxed = sandboxed
        self.unraisable_limits = ready.decode().split()[1:]
        """The `ulimit` flags of the limits that the supervisor could not raise."""
        self.pid = _child_of(self._process.pid) if sandboxed else self._process.pid
        self.program = 0
        """The process id of the running program, or 0 if there is none."""
        self._earlier_seconds = 0.0
        """The processor time of its earlier programs, which `usage` must not count."""

    def fileno(self) -> int:
        """Return a descriptor that becomes readable once the program has ended."""
        return self._socket.fileno()

    @property
    def status(self) -> int | None:
        """The supervisor's exit status: None while it runs, and 0 if it ended normally."""
        return self._process.poll()

    def start(
        self, argv: Sequence[str], env: Mapping[str, str], folder: Path, files: Sequence[int]
    ) -> None:
        """Start a program with these files as its descriptors 0, 1, 2 and so on."""
        self._earlier_seconds = table.usage(self.pid, -1).seconds
        variables = {os.fsencode(name): os.fsencode(value) for name, value in env.items()}
        with suppress(ConnectionError):  # If the supervisor has died, `wait` will say why.
            self._request(([*map(os.fsencode, argv)], variables, bytes(folder)), files)
        match self._reply():
            case ["started", pid]:
                # The pid in a sandbox's reply is of its own namespace, so look up ours.
                self.program = _child_of(self.pid) if self.sandboxed else int(pid)
            case ["failed", number]:
                raise OSError(int(number), os.strerror(int(number)))

    def usage(self) -> Usage:
        usage = table.usage(self.pid, self.program)
        return usage._replace(seconds=max(usage.seconds - self._earlier_seconds, 0))

    def wait(self) -> Ending:
        """Wait until the program and all that it started have ended, and return how it ended."""
        program, self.program = self.program, 0
        reply = self._reply()
        if not reply:
            if program and not self.sandboxed:
                _end_session(program)
            self._raise_own_error()
            return Ending(-signal.SIGKILL, 0, 0)
        if not ADOPTS_ORPHANS:
            _end_session(program)
        _, status, seconds, peak_memory = reply
        return Ending(int(status), float(seconds), int(peak_memory))

    def _raise_own_error(self) -> None:
        """Raise InternalError for a supervisor that has died, unless the program killed it."""
        status = self._process.wait()
        if self.sandboxed or status >= 0 or -status in CRASH_SIGNALS:
            assert self._process.stderr
            traceback = self._process.stderr.read().decode(errors="replace")
            raise InternalError("supervisor", traceback or f"It ended with status {status}.")

    def stop(self) -> None:
        """End the program, if it still runs."""
        if self.program:
            self._process.send_signal(signal.SIGCONT)  # The program may have stopped its parent.
            with suppress(ConnectionError):
                self._request(None)
            with suppress(InternalError):  # The run is over, and no verdict depends on this.
                self.wait()

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
        self._process.send_signal(signal.SIGCONT)
        self._process.communicate()
        if self.program and not ADOPTS_ORPHANS:
            _end_session(self.program)
        for fd in self.folders:
            os.close(fd)

    def _request(self, request: tuple[object, ...] | None, files: Sequence[int] = ()) -> None:
        """Send the supervisor a request, with `files` attached. None ends the program."""
        body = marshal.dumps(request)  # type: ignore[arg-type]
        message = len(body).to_bytes(4) + body
        sent = socket.send_fds(self._socket, [message], files) if files else 0
        if sent < len(message):
            self._socket.sendall(message[sent:])

    def _reply(self) -> list[str]:
        """Return the words of the supervisor's next line, or none if the supervisor has gone."""
        try:
            # Taking no more than the line leaves the socket readable for the next one.
            waiting = self._socket.recv(256, socket.MSG_PEEK)
            return self._socket.recv(waiting.find(b"\n") + 1).decode().split()
        except ConnectionError:
            return []
