"""Start a keeper inside bubblewrap, so that every program that it runs is confined with it."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wintergames.catalog.case import Case
from wintergames.errors import UnavailableError
from wintergames.running import keeper
from wintergames.running.mounts import mount_options
from wintergames.running.outcome import MB, Command, Limits

SCRATCH = Path("/scratch")
VOLUMES = (SCRATCH, Path("/tmp"), Path("/dev/shm"))
"""All that a program can write to, unless its command says more. They are held in memory."""
VARIABLES = {
    "HOME": f"{SCRATCH}/tmp",
    **{f"XDG_{kind}_HOME": f"{SCRATCH}/tmp" for kind in ("CACHE", "CONFIG", "DATA", "STATE")},
    "DOTNET_EnableWriteXorExecute": "0",  # It makes a file of 2 TB, mostly holes.
}
SPARE_PROCESSES = 16
ROOM_STEP = 16 * MB

STAND_IN = 65533
"""The user that programs run as when the kit runs as root. Systems leave this number unused."""
ID_MAP = f"0 {STAND_IN} 1\n1 0 {STAND_IN}\n"
STAND_IN_RIGHTS = ("CAP_SETUID", "CAP_SETGID", "CAP_DAC_OVERRIDE")


@dataclass(frozen=True)
class Needs:
    """What a sandbox is made for. It serves one case after another, while these stay the same."""

    reads: tuple[Path, ...]
    writes: tuple[Path, ...]
    room: int
    """The bytes that the kernel allows a volume, or any one file."""
    processes: int
    identities: tuple[int, ...]
    """A sandbox goes on showing the old file after an editor has put a new one in its place."""
    secret: bool
    """No program gets to remember a secret case, and print it during a visible one."""

    @classmethod
    def of(cls, command: Command, case: Case, limits: Limits) -> Self:
        """The kernel's bounds lie beyond the limits, so that the kit sees those being passed."""
        room = (2 * max(limits.disk_mb, limits.output_mb)) * MB
        room += (case.size + 4096 * len(case.files)) // ROOM_STEP * ROOM_STEP + ROOM_STEP
        identities = tuple(map(_identity, [*command.reads, *command.writes]))
        processes = limits.processes + SPARE_PROCESSES
        reads, writes = tuple(command.reads), tuple(command.writes)
        return cls(reads, writes, room, processes, identities, case.secret)


def _identity(path: Path) -> int:
    try:
        return path.lstat().st_ino
    except OSError:
        return 0


def stand_in() -> int | None:
    """Whom programs run as, if not as the kit's own user. Root has no limit on its processes."""
    if os.getuid() != 0:
        return None
    inside, outside, count = map(int, Path("/proc/self/uid_map").read_text().split()[:3])
    return STAND_IN if inside == outside == 0 and count > STAND_IN else None


def _counts_processes_apart() -> bool:
    """Before Linux 5.14, a limit on processes would count those outside the sandbox too."""
    return [*map(int, re.findall(r"\d+", os.uname().release)[:2])] >= [5, 14]


@dataclass(frozen=True)
class Sandbox:
    bwrap: Path
    hidden: Sequence[Path] = ()

    def start_keeper(self, needs: Needs, socket: int) -> subprocess.Popen[bytes]:
        python = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
        processes = needs.processes if _counts_processes_apart() else 0
        confinement = ["--confine", str(processes), str(needs.room), str(int(bool(stand_in())))]
        argv = [*self._options(needs, python), *keeper.command(python), *confinement, *VOLUMES]
        if stand_in():
            return self._start_for_root(argv, socket)
        return keeper.popen([self.bwrap, "--disable-userns", "--cap-drop", "ALL", *argv], socket)

    def _options(self, needs: Needs, python: Path) -> list[str | Path]:
        # Not --die-with-parent, which goes by the thread: the keeper ends when the kit does.
        options: list[str | Path] = ["--unshare-all", "--unshare-user", "--as-pid-1"]
        options += ["--hostname", "localhost", "--proc", "/proc", "--dev", "/dev"]
        for volume in VOLUMES:
            options += ["--size", str(needs.room), "--tmpfs", volume]
        libraries = [Path(sys.base_prefix, "lib"), Path(sysconfig.get_path("stdlib"))]
        own = [python, *libraries, keeper.SCRIPT]
        options += mount_options([*own, *needs.reads], needs.writes, self.hidden)
        for folder in ("/proc", "/dev", "/"):
            options += ["--remount-ro", folder]
        return [*options, "--"]

    def _start_for_root(self, argv: list[str | Path], socket: int) -> subprocess.Popen[bytes]:
        """bubblewrap pauses while we tell the kernel who is who in the sandbox.

        The stand-in is user 0 there. It keeps the right to open root's files, so that it can read
        and write exactly what is mounted for that.
        """
        with ExitStack() as ours:
            (info, their_info), (their_pause, pause) = os.pipe(), os.pipe()
            ours.callback(os.close, pause)
            information = ours.enter_context(os.fdopen(info, "rb"))
            options = ["--info-fd", str(their_info), "--userns-block-fd", str(their_pause)]
            options += ["--cap-drop", "ALL"]
            options += [word for right in STAND_IN_RIGHTS for word in ("--cap-add", right)]
            try:
                process = keeper.popen(
                    [self.bwrap, *options, *argv], socket, pass_fds=[their_info, their_pause]
                )
            finally:
                os.close(their_info)
                os.close(their_pause)
            if described := information.read():
                _map_users(json.loads(described)["child-pid"])
        return process


def _map_users(pid: int) -> None:
    try:
        for name in ("uid_map", "gid_map"):
            Path(f"/proc/{pid}/{name}").write_text(ID_MAP)
    except OSError as error:
        message = f"The sandbox's users could not be set up: {error.strerror}."
        raise UnavailableError(message) from error
