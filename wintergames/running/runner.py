"""Run programs, in fresh processes or warm hosts. Safe to call from many threads."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from wintergames.catalog.case import Case
from wintergames.catalog.folder import Folder
from wintergames.errors import UnavailableError
from wintergames.running import processes
from wintergames.running.child import Child
from wintergames.running.host import Host, HostLostError
from wintergames.running.outcome import Command, LimitError, Limits, Outcome
from wintergames.running.scratch import Scratch


class Runner:
    def __init__(self) -> None:
        self._root = TemporaryDirectory(prefix="wintergames-", ignore_cleanup_errors=True)
        self.root = Path(self._root.name).resolve()
        self.cancelled = threading.Event()
        self._lock = threading.Lock()
        self._idle: defaultdict[tuple[str, ...], list[Host]] = defaultdict(list)

    @contextmanager
    def start(
        self, command: Command, case: Case, folder: Folder, *, terminal: bool = False
    ) -> Iterator[tuple[Child, Scratch]]:
        with closing(Scratch(self.root)) as scratch:
            scratch.lay(case, folder)
            try:
                child = Child(command, scratch, self.cancelled, terminal=terminal)
            except OSError as error:
                message = f"{command.argv[0]} could not be started: {error.strerror}."
                raise UnavailableError(message) from error
            with closing(child):
                yield child, scratch

    def fresh(self, command: Command, case: Case, folder: Folder, limits: Limits) -> Outcome:
        with self.start(command, case, folder) as (child, scratch):
            started, stdout, exceeded = time.monotonic(), bytearray(), None
            child.hold_to(limits)
            try:
                while piece := child.read():
                    stdout += piece
            except LimitError as error:
                exceeded = error.limit
            seconds = time.monotonic() - started
            written = scratch.changes(case) if folder.writes and not exceeded else {}
            stderr = scratch.stderr_text()
            return Outcome(bytes(stdout), stderr, seconds, child.status, exceeded, written)

    def tool(self, command: Command, seconds: float) -> Outcome:
        """Run a compiler or the like, with the same care to leave nothing behind."""
        return self.fresh(command, Case(), Folder(), Limits(seconds, memory_mb=4096))

    def warm(
        self, host: Command, target: Path, case: Case, folder: Folder, limits: Limits
    ) -> Outcome | None:
        """The outcome, or None if the host declined the program or was lost."""
        if not str(target).isprintable():
            return None
        with self._lock:
            idle = self._idle[tuple(host.argv)]
            serving = idle.pop() if idle else None
        serving = serving or Host(host, self.root, self.cancelled)
        outcome, reusable = None, False
        try:
            outcome = serving.run(target, case, folder, limits)
            reusable = not serving.worn_out
        except HostLostError:
            pass
        finally:
            if reusable:
                idle.append(serving)
            else:
                serving.close()
        return outcome

    def close(self) -> None:
        for hosts in self._idle.values():
            for host in hosts:
                host.close()
        processes.kill_escaped(self.root)
        self._root.cleanup()
