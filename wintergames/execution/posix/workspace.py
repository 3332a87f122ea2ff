"""Scratch folders, each with a supervisor, under a root that is removed however the kit ends."""

import fcntl
import os
import re
import resource
import shutil
import stat
import subprocess
import sys
import tempfile
from collections.abc import Hashable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from wintergames.errors import UnavailableError
from wintergames.execution.backend import Streams, System, Usage
from wintergames.execution.posix import supervisor
from wintergames.execution.posix.process import PosixProcess
from wintergames.execution.posix.supervisor_process import LIMITS, NO_LIMIT, try_setrlimit
from wintergames.execution.posix.tree import OpenTree, open_folder
from wintergames.execution.scratch import LOCK, PREFIX, Scratch, reporting_disk_errors
from wintergames.execution.spec import MB, Command, LimitError, Limits, Spec

# Unlike shutil.rmtree, these shell commands cope with locked folders and with any depth.
REMOVE = 'command -p rm -rf "$0" || { command -p chmod -R u+rwx "$0"; command -p rm -rf "$0"; }'
ULIMIT_SYMPTOMS = {
    "-s": r"\A(-6|-7|-10|-11|139) |stack ?overflow|stack level|call stack",
    "-n": "too many open files",
    "-f": r"\A(-25|153) |file too large",
    "-t": r"\A(-9|-24) ",
    "-v": "",
    "-d": "",
}
"""For each `ulimit` flag, a pattern for the status and stderr of a program that hit the limit."""
OPEN_FILES = 1024
"""The descriptors that the kit needs for its warm hosts. A shell on macOS allows only 256."""


def _allow_open_files() -> None:
    """Raise the kit's own limit on open files to OPEN_FILES, or as near as is allowed."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        try_setrlimit(
            resource.RLIMIT_NOFILE, OPEN_FILES if hard == NO_LIMIT else min(hard, OPEN_FILES), hard
        )


def _stack_mb() -> int:
    """Return the largest stack, up to the one in LIMITS, that the supervisor can give programs."""
    kind, wanted = LIMITS["-s"]
    soft, hard = resource.getrlimit(kind)
    most = hard if try_setrlimit(kind, soft, hard) else soft
    return (wanted if most == NO_LIMIT else min(wanted, most)) // MB


def _shell(script: str, folder: Path) -> subprocess.Popen[bytes]:
    """Start a shell script in its own session, with `folder` as its `$0`."""
    return subprocess.Popen(
        ["/bin/sh", "-c", script, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd="/",
        start_new_session=True,
    )


def _remove(folder: Path) -> None:
    try:
        for name in ("work", "tmp", ""):  # For an empty scratch folder, this is far quicker.
            (folder / name).rmdir()
    except OSError:
        _shell(REMOVE, folder).communicate()


def _end_daemons(folder: Path) -> None:
    from wintergames.execution.posix import process_table

    process_table.end_daemons(folder)


class PosixWorkspace:
    """A scratch folder, with the supervisor that starts programs in it."""

    memory = 5 * MB
    """The approximate memory of a supervisor."""
    requests = "3"

    def __init__(self, parent: supervisor.Supervisor, path: Path, env: Mapping[str, str]) -> None:
        """Make `work` and `tmp` in the supervisor's first folder, which programs know as `path`.

        Closing the workspace ends the supervisor.
        """
        self._parent, self._path, self._env = parent, path, {**env, "TMPDIR": str(path / "tmp")}
        self._folders = parent.folders[:1]
        """Descriptors of the scratch folder, and then of its `work` and `tmp`."""
        with ExitStack() as stack, reporting_disk_errors():
            stack.callback(self._close_supervisor)
            for name in ("work", "tmp"):
                os.mkdir(name, 0o755, dir_fd=self._folders[0])
                self._folders.append(open_folder(self._folders[0], name))
                stack.callback(os.close, self._folders[-1])
            self._cleanup = stack.pop_all()
        self.scratch = Scratch(*map(OpenTree, self._folders[1:]))
        self._initial_snapshot = self._snapshot()

    def write_case_files(self, spec: Spec) -> None:
        self.scratch.write_case_files(spec)

    def start(self, command: Command, streams: Streams) -> PosixProcess:
        command = replace(command, env={**command.env, **self._env})
        return PosixProcess(self._parent, command, self._path / "work", streams)

    def enforce_limits(self, limits: Limits, usage: Usage | None = None) -> None:
        """Enforce the disk limits, counting deleted files that a process still holds open."""
        pids = usage.resident if usage else ()
        held = (file for pid in pids for file in supervisor.table.open_files(pid))
        deleted = {f.st_ino: f for f in held if stat.S_ISREG(f.st_mode) and not f.st_nlink}
        self.scratch.enforce_limits(limits, sum(file.st_blocks * 512 for file in deleted.values()))

    def check_machine_fault(self, status: int, stderr: str) -> None:
        self.scratch.require_disk_space()
        for flag in ULIMIT_SYMPTOMS.keys() & self._parent.unraisable_limits:
            if re.search(ULIMIT_SYMPTOMS[flag], f"{status} {stderr}", re.IGNORECASE):
                raise UnavailableError(
                    f"It failed under a limit of this shell's that the kit cannot lift: see "
                    f"`ulimit -H {flag}`. Run the kit in a shell without that limit."
                )

    def reset(self) -> bool:
        """Empty the scratch folders. Return False if the program locked or moved one of them."""
        try:
            self.scratch.empty()
            return self._parent.status is None and self._snapshot() == self._initial_snapshot
        except (OSError, LimitError):
            return False

    def close(self) -> None:
        self._cleanup.close()

    def _snapshot(self) -> list[object]:
        """Return a snapshot of the scratch folders' names, inodes and modes, to detect changes."""
        with os.scandir(self._folders[0]) as entries:
            content = sorted((entry.name, entry.inode()) for entry in entries)
        return [content, *(os.fstat(folder).st_mode for folder in self._folders)]

    def _close_supervisor(self) -> None:
        """End the supervisor, and remove the folder and any daemons that it failed to end."""
        self._parent.close()
        if not self._parent.sandboxed:  # A sandbox's folder and processes go with it.
            if self._parent.status:
                _end_daemons(self._path)
            _remove(self._path)


class PosixBackend:
    """The back end without a sandbox.

    A background shell removes the root folder when it is told to, or when the kit and its
    supervisors die.
    """

    def __init__(self) -> None:
        _allow_open_files()
        with reporting_disk_errors():
            parent = Path(tempfile.gettempdir()).resolve()
            self._remove_abandoned(parent)
            self.root = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent))
            self._shell = _shell(f"read -r _; {REMOVE}", self.root)
            # The lock file is renamed only once it is held, so no other kit can find it free.
            self._lock = (self.root / "lock").open("wb")
            with suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(self._lock, fcntl.LOCK_EX)
                (self.root / "lock").rename(self.root / LOCK)

    def needs(self, command: Command, spec: Spec) -> Hashable:
        return None

    def workspace(self, command: Command, spec: Spec) -> PosixWorkspace:
        with reporting_disk_errors():
            path = Path(tempfile.mkdtemp(prefix="", dir=self.root))
        assert self._shell.stdin
        argv = [*supervisor.command(Path(sys.executable)), path]
        # The supervisor holds the shell's input open, so the root outlasts its programs.
        start = partial(supervisor.popen, argv, stdout=self._shell.stdin.fileno())
        return PosixWorkspace(supervisor.Supervisor(start), path, {})

    def close(self) -> None:
        if not self._lock.closed:
            if not supervisor.ADOPTS_ORPHANS:
                _end_daemons(self.root)
            self._lock.close()
            self._shell.communicate(b"\n")

    def _remove_abandoned(self, parent: Path) -> None:
        """Remove the unlocked root folders that earlier runs left in `parent`.

        A root is left when its shell is killed along with the kit, or by a power cut.
        """
        for folder in parent.glob(PREFIX + "*"):
            with suppress(OSError):
                if folder.lstat().st_uid == os.getuid():
                    with (folder / LOCK).open("r+b") as lock:
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        _remove(folder)


SYSTEM = System(PosixBackend, shutil.which, stack_mb=_stack_mb())
