"""The kit's end of a keeper, the process that starts programs and ends them (keeper_process.py)."""

import marshal
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wintergames.errors import UnavailableError
from wintergames.running import processes
from wintergames.running.environment import environment

SCRIPT = Path(__file__).with_name("keeper_process.py")


class Ending(NamedTuple):
    status: int
    seconds: float
    """The processor time of the program and all that it started."""
    peak_memory: int
    """That of its largest process."""


class Keeper:
    def __init__(self, folders: Sequence[Path], holding: int) -> None:
        """It opens the folders for us, and holds the file `holding` open for as long as it runs."""
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", SCRIPT, *folders],
                stdin=theirs.fileno(),
                stdout=holding,
                stderr=subprocess.PIPE,
                cwd="/",
                env=environment({}),
                start_new_session=True,
            )
        self.pid = self._process.pid
        self.program = 0
        """The process id of the program that it is running, if any."""
        self.earlier_seconds = 0.0
        """The processor time of all the programs that it has run to their end."""
        ready, self.folders, _, _ = socket.recv_fds(self._socket, 16, len(folders))
        for fd in self.folders:
            os.set_inheritable(fd, False)
        if not ready:
            self._socket.close()
            complaint = self._process.communicate()[1].decode(errors="replace").strip()
            raise UnavailableError(f"No program can be started: {complaint}")

    def fileno(self) -> int:
        """Readable once the program has ended."""
        return self._socket.fileno()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    @property
    def was_killed(self) -> bool:
        return bool(self._process.poll())

    def start(
        self, argv: Sequence[str], env: Mapping[str, str], folder: Path, files: Sequence[int]
    ) -> None:
        """Start a program with these files as its descriptors 0, 1, 2 and so on."""
        variables = {os.fsencode(name): os.fsencode(value) for name, value in env.items()}
        self._request(([*map(os.fsencode, argv)], variables, bytes(folder)), files)
        match self._reply():
            case ["started", pid]:
                self.program = int(pid)
            case ["failed", number]:
                raise OSError(int(number), os.strerror(int(number)))

    def wait(self) -> Ending:
        """How the program ended. By then, all that it started has ended too."""
        program, self.program = self.program, 0
        reply = self._reply()
        if not reply:  # The program killed its parent.
            self._process.wait()
            if program:
                processes.end_session(program)
            return Ending(-signal.SIGKILL, 0, 0)
        if not processes.ORPHANS_ARE_ADOPTED:
            processes.end_session(program)
        _, status, seconds, peak_memory = reply
        earlier, self.earlier_seconds = self.earlier_seconds, float(seconds)
        return Ending(int(status), self.earlier_seconds - earlier, int(peak_memory))

    def stop(self) -> None:
        """End the program, if it still runs."""
        if self.program:
            self._process.send_signal(signal.SIGCONT)  # The program may have stopped its parent.
            with suppress(ConnectionError):
                self._request(None)
            self.wait()

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
        self._process.send_signal(signal.SIGCONT)
        self._process.communicate()
        if self.program and not processes.ORPHANS_ARE_ADOPTED:
            processes.end_session(self.program)
        for fd in self.folders:
            os.close(fd)

    def _request(self, request: tuple[object, ...] | None, files: Sequence[int] = ()) -> None:
        body = marshal.dumps(request)  # type: ignore[arg-type]
        message = len(body).to_bytes(4) + body
        sent = socket.send_fds(self._socket, [message], files) if files else 0
        if sent < len(message):
            self._socket.sendall(message[sent:])

    def _reply(self) -> list[str]:
        """The words of the next line, or none if the keeper has gone."""
        try:
            # Taking no more than the line leaves the socket readable for the next one.
            waiting = self._socket.recv(256, socket.MSG_PEEK)
            return self._socket.recv(waiting.find(b"\n") + 1).decode().split()
        except ConnectionError:
            return []
