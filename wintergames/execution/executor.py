"""The one way to run a program. Any thread may use it."""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from wintergames.errors import InternalError, UnavailableError
from wintergames.execution.backend import Backend, Streams, Workspace, environment
from wintergames.execution.host import Host, HostLostError
from wintergames.execution.native import SYSTEM
from wintergames.execution.pool import Pool
from wintergames.execution.session import Session
from wintergames.execution.spec import MB, LimitError, Outcome, Spec, Warm

IDLE_POLL_SECONDS = 0.25
# These are the most idle hosts, and the most bytes of them, to keep for each job. Outside a sandbox
# there is room for a host of every language. Inside, there is less room, since a host is of no use
# once its entry has been judged.
IDLE, IDLE_IN_SANDBOX = (8, 400 * MB), (4, 150 * MB)
IN_A_DIALOGUE = {"WINTERGAMES_TERMINAL": "1", "PYTHONUNBUFFERED": "1"}
"""These variables tell the language helpers to turn echo off, and Python to flush prompts."""


class Executor:
    """Runs programs within their limits, and keeps workspaces and warm hosts for reuse."""

    def __init__(
        self, sandbox: Backend | None = None, cancelled: threading.Event | None = None
    ) -> None:
        """If `sandbox` is given, run every program in it, and close it with the executor."""
        self.sandboxed, self._backend = bool(sandbox), sandbox or SYSTEM.backend()
        self.root = self._backend.root
        self.cancelled = cancelled or threading.Event()
        """While this event is set, every run raises CancelledError."""
        capacity = IDLE_IN_SANDBOX if sandbox else IDLE
        self._workspaces, self._hosts = Pool[Workspace](*capacity), Pool[Host](*capacity)
        self._failures: dict[str, InternalError] = {}
        """The kit's own processes that have failed, by a host's command or "" for a supervisor."""
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch_idle_hosts, daemon=True)
        if sandbox:
            self._watcher.start()

    def run(self, spec: Spec) -> Outcome:
        """Run `spec` in a warm host if that gives a reliable outcome, or else in a new process."""
        return (spec.warm and self._run_warm(spec, spec.warm)) or self._run_fresh(spec)

    @contextmanager
    def interact(self, spec: Spec) -> Iterator[Session]:
        """Start the program on a terminal of its own, and yield the session with it."""
        command = replace(spec.command, env={**spec.command.env, **IN_A_DIALOGUE})
        with self._start(replace(spec, command=command), Streams.TERMINAL) as (session, _):
            yield session

    def attach(self, spec: Spec, typed: bytes | None) -> int:
        """Run the program on the user's terminal, with no limits, and return its exit code.

        If `typed` is given, it is the program's standard input.
        """
        env = {**spec.command.env, "TERM": os.environ.get("TERM", "dumb")}
        command = replace(spec.command, env=env)
        return subprocess.run(command.argv, env=environment(command), input=typed).returncode

    def close(self) -> None:
        self._closing.set()
        with closing(self._backend):
            if self.sandboxed:
                self._watcher.join()
            self._hosts.close()
            self._workspaces.close()

    @contextmanager
    def _start(self, spec: Spec, streams: Streams) -> Iterator[tuple[Session, Workspace]]:
        """Start the program in a pooled workspace that holds the case's files, and yield both."""
        command, backend = spec.command, self._backend
        needs = backend.needs(command, spec)
        with (
            self._failing_once(""),
            self._workspaces.lend(needs, lambda: backend.workspace(command, spec)) as workspace,
        ):
            workspace.write_case_files(spec)
            with closing(Session(workspace, command, streams, self.cancelled)) as session:
                session.enforce_limits(spec.limits)
                yield session, workspace

    def _run_fresh(self, spec: Spec) -> Outcome:
        """Run `spec` in a new process, until that ends or exceeds a limit."""
        with self._start(spec, Streams.PIPES) as (session, workspace):
            started, stdout, exceeded, written = time.monotonic(), bytearray(), None, {}
            session.process.feed(spec.case.text.encode())
            try:
                while piece := session.read():
                    stdout += piece
                written = workspace.scratch.changes(spec)
            except LimitError as error:
                exceeded = error.limit
            seconds, status = time.monotonic() - started, session.status
            return Outcome(bytes(stdout), session.stderr, seconds, status, exceeded, written)

    def _run_warm(self, spec: Spec, warm: Warm) -> Outcome | None:
        """Run `spec` in a pooled host. Return None if it must be run in a fresh process."""

        def new_host() -> Host:
            return Host(warm.host, self._backend.workspace(warm.host, spec), self.cancelled)

        if not str(warm.request).isprintable():  # A request must fit on one line.
            return None
        key = warm.owner, warm.host, self._backend.needs(warm.host, spec)
        try:
            with self._failing_once(str(warm.host.argv)), self._hosts.lend(key, new_host) as host:
                return host.run(spec, warm.request)
        except InternalError:
            raise
        except (HostLostError, LimitError, OSError, UnavailableError):
            return None

    @contextmanager
    def _failing_once(self, process: str) -> Iterator[None]:
        """Remember an InternalError of `process`, and raise it again in place of any retry."""
        if process in self._failures:
            raise self._failures[process].with_traceback(None)
        try:
            yield
        except InternalError as error:
            raise self._failures.setdefault(process, error) from None

    def _watch_idle_hosts(self) -> None:
        """Close idle hosts that exceed their limits, until the executor closes.

        An untrusted program may report that it is done, and keep running in the host.
        """
        while not self._closing.wait(IDLE_POLL_SECONDS):
            self._hosts.evict(Host.exceeds_limits)
