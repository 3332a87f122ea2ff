"""Start a supervisor inside bubblewrap, so that every program that it runs is confined with it."""

import json
import os
import re
import resource
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from mmap import PAGESIZE
from pathlib import Path
from typing import NamedTuple

from wintergames.errors import UnavailableError
from wintergames.execution.backend import Usage
from wintergames.execution.posix import supervisor
from wintergames.execution.posix.mounts import mount_options
from wintergames.execution.posix.supervisor_process import LIMITS
from wintergames.execution.posix.tree import OpenTree
from wintergames.execution.posix.workspace import PosixBackend, PosixWorkspace
from wintergames.execution.spec import MB, Command, Limit, LimitError, Limits, Spec

SCRATCH = Path("/scratch")
VOLUMES = (SCRATCH, Path("/tmp"), Path("/dev/shm"))
"""The in-memory folders that a program can write to, besides its command's `writes`."""
VARIABLES = {
    "HOME": f"{SCRATCH}/tmp",
    **{f"XDG_{kind}_HOME": f"{SCRATCH}/tmp" for kind in ("CACHE", "CONFIG", "DATA", "STATE")},
    "DOTNET_EnableWriteXorExecute": "0",  # With this on, .NET makes a sparse file of 2 TB.
}
SPARE_PROCESSES = 16
"""How many processes the kernel allows beyond a run's limit."""
VOLUME_STEP = 16 * MB
"""A volume's size grows in steps of this, so that cases of similar size share a sandbox."""

SANDBOX_UID = 65533
"""The user that programs run as when the kit runs as root. Systems leave this number unused."""
ID_MAP = f"0 {SANDBOX_UID} 1\n1 0 {SANDBOX_UID}\n"
"""Maps user 0 inside to SANDBOX_UID outside, and each other user N inside to N - 1."""
SANDBOX_CAPABILITIES = ("CAP_SETUID", "CAP_SETGID", "CAP_DAC_OVERRIDE")


class SandboxSpec(NamedTuple):
    """The settings of a sandbox, which is reused for as long as they stay the same."""

    reads: tuple[Path, ...]
    writes: tuple[Path, ...]
    volume_bytes: int
    """The most bytes that the kernel allows in a volume, or in any one file."""
    processes: int
    inodes: tuple[int, ...]
    """The inodes of the mounted paths. A mount keeps the old file when an editor replaces it."""
    secret: bool
    """Whether the case is secret. This stops a program from printing one during a visible case."""


def _inode(path: Path) -> int:
    try:
        return path.lstat().st_ino
    except OSError:
        return 0


def sandbox_uid() -> int | None:
    """Return the user id that programs run as, or None if they run as the kit's own user.

    Root needs another user, since no limit on processes applies to root.
    """
    if os.getuid() != 0:
        return None
    inside, outside, count = map(int, Path("/proc/self/uid_map").read_text().split()[:3])
    return SANDBOX_UID if inside == outside == 0 and count > SANDBOX_UID else None


def _limits_processes_per_namespace() -> bool:
    """Whether a limit on processes counts only the sandbox's, as it does from Linux 5.14."""
    return [*map(int, re.findall(r"\d+", os.uname().release)[:2])] >= [5, 14]


class SandboxWorkspace(PosixWorkspace):
    """A workspace in the sandbox, whose disk use is read from the kernel's count for each volume.

    Unlike a walk of the files, that count includes locked folders and deleted files.
    """

    def __init__(self, parent: supervisor.Supervisor, writes: Sequence[Path]) -> None:
        # The folders on the user's PATH may be hidden here, so the system's come after them.
        path = f"{os.environ.get('PATH', '')}:/usr/local/bin:/usr/bin:/bin".lstrip(":")
        super().__init__(parent, SCRATCH, {**VARIABLES, "PATH": path})
        self._owner = sandbox_uid()
        self._writes = [OpenTree(os.open(path, os.O_RDONLY)) for path in writes if path.is_dir()]
        for tree in self._writes:
            self._cleanup.callback(os.close, tree.root)
        self._initial_files, self._before = self._files_beyond_scratch(), self._used()
        self._chown_scratch()

    def write_case_files(self, spec: Spec) -> None:
        if self.scratch.write_case_files(spec):
            self._chown_scratch()
        self._before = self._used()

    def enforce_limits(self, limits: Limits, usage: Usage | None = None) -> None:
        size, files = (now - before for now, before in zip(self._used(), self._before, strict=True))
        # A volume rounds each file up to whole pages, so allow a page a file on top of the limit.
        if files > limits.files or size > limits.disk_mb * MB + max(files, 0) * PAGESIZE:
            raise LimitError(Limit.DISK)
        super().enforce_limits(limits, usage)

    def reset(self) -> bool:
        return super().reset() and self._files_beyond_scratch() == self._initial_files

    def _chown_scratch(self) -> None:
        """Make the sandbox's user, if there is one, the owner of the scratch files."""
        if self._owner is not None:
            OpenTree(self._parent.folders[0]).give_to(self._owner)

    def _files_beyond_scratch(self) -> list[int]:
        """Return the number of files in each volume that `reset` does not empty."""
        return [each.f_files - each.f_ffree for each in map(os.fstatvfs, self._parent.folders[1:])]

    def _used(self) -> tuple[int, int]:
        """Return the bytes and the number of files in all the writable places."""
        sizes = [entry.status.st_size for tree in self._writes for entry in tree.walk()]
        size, files = sum(sizes), len(sizes)
        for volume in map(os.fstatvfs, self._parent.folders):
            size += (volume.f_blocks - volume.f_bfree) * volume.f_frsize
            files += volume.f_files - volume.f_ffree
        return size, files


class Sandbox(PosixBackend):
    """The back end that puts each workspace in a bubblewrap sandbox of its own."""

    def __init__(self, bwrap: Path, hidden: Sequence[Path] = ()) -> None:
        super().__init__()
        self.bwrap, self.hidden = bwrap, hidden

    def needs(self, command: Command, spec: Spec) -> SandboxSpec:
        """Return the settings of a sandbox for this run.

        The kernel's bounds are set above the run's limits, so that the kit can see a program exceed
        a limit, and report which.
        """
        case, limits = spec.case, spec.limits
        case_bytes = case.size + 4096 * len(case.files)
        volume_bytes = 2 * max(limits.disk_mb, limits.output_mb) * MB
        volume_bytes += (case_bytes // VOLUME_STEP + 1) * VOLUME_STEP
        reads, writes = tuple(command.reads), tuple(command.writes)
        inodes = tuple(map(_inode, reads + writes))
        processes = limits.processes + SPARE_PROCESSES
        return SandboxSpec(reads, writes, volume_bytes, processes, inodes, case.secret)

    def workspace(self, command: Command, spec: Spec) -> PosixWorkspace:
        start = partial(self._start_supervisor, self.needs(command, spec))
        return SandboxWorkspace(supervisor.Supervisor(start, sandboxed=True), command.writes)

    def _start_supervisor(self, needs: SandboxSpec, socket: int) -> subprocess.Popen[bytes]:
        """Start bubblewrap with a supervisor inside, which talks to the kit on `socket`."""
        python = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
        processes = needs.processes if _limits_processes_per_namespace() else 0
        changes_user = "1" if sandbox_uid() else "0"
        confinement = ["--confine", str(processes), str(needs.volume_bytes), changes_user]
        argv = [*self._options(needs, python), *supervisor.command(python), *confinement, *VOLUMES]
        if sandbox_uid():
            return self._start_for_root(argv, socket)
        argv = [self.bwrap, "--disable-userns", "--cap-drop", "ALL", *argv]
        return supervisor.popen(argv, socket)

    def _options(self, needs: SandboxSpec, python: Path) -> list[str | Path]:
        """Return bubblewrap's options for the namespaces and the mounts."""
        # --die-with-parent would end the sandbox with the thread that started it. It is not needed,
        # since the supervisor ends when the kit does.
        options: list[str | Path] = ["--unshare-all", "--unshare-user", "--as-pid-1"]
        options += ["--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"]
        for volume in VOLUMES:
            options += ["--size", str(needs.volume_bytes), "--tmpfs", volume]
        libraries = [Path(sys.base_prefix, "lib"), Path(sysconfig.get_path("stdlib"))]
        own = [python, *libraries, supervisor.SCRIPT]
        options += mount_options([*own, *needs.reads], needs.writes, self.hidden)
        for folder in ("/proc", "/dev", "/"):
            options += ["--remount-ro", folder]
        return [*options, "--"]

    def _start_for_root(self, argv: list[str | Path], socket: int) -> subprocess.Popen[bytes]:
        """Start bubblewrap as root, and write the sandbox's user mapping while it pauses.

        SANDBOX_UID is user 0 inside. It keeps the capability to open root's files, so that the
        mounts alone decide what it can read and write.
        """
        with ExitStack() as ours:
            (info, their_info), (their_pause, pause) = os.pipe(), os.pipe()
            ours.callback(os.close, pause)
            information = ours.enter_context(os.fdopen(info, "rb"))
            options = ["--info-fd", str(their_info), "--userns-block-fd", str(their_pause)]
            options += ["--cap-drop", "ALL"]
            options += [word for right in SANDBOX_CAPABILITIES for word in ("--cap-add", right)]
            try:
                process = supervisor.popen(
                    [self.bwrap, *options, *argv], socket, pass_fds=[their_info, their_pause]
                )
            finally:
                os.close(their_info)
                os.close(their_pause)
            if described := information.read():
                _configure_namespace(json.loads(described)["child-pid"])
        return process


def _configure_namespace(pid: int) -> None:
    """Set the resource limits and the user mapping of the paused sandbox process `pid`."""
    for kind, wanted in LIMITS.values():  # Root can lift the shell's limits only from outside.
        with suppress(OSError):
            resource.prlimit(pid, kind, (wanted, wanted))
    try:
        for name in ("uid_map", "gid_map"):
            Path(f"/proc/{pid}/{name}").write_text(ID_MAP)
    except OSError as error:
        message = f"The sandbox's users could not be set up: {error.strerror}."
        raise UnavailableError(message) from error
