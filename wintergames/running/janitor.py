"""The folder that holds a runner's scratch folders, which goes however the kit ends."""

import fcntl
import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from wintergames.running.scratch import needing_room

PREFIX, LOCK = "wintergames-", ".in-use"
# Unlike shutil.rmtree, these cope with locked folders and with any depth.
REMOVE = 'command -p rm -rf "$0" || { command -p chmod -R u+rwx "$0"; command -p rm -rf "$0"; }'


def _shell(script: str, folder: Path) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        ["/bin/sh", "-c", script, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd="/",
        start_new_session=True,
    )


def remove_folder(folder: Path) -> None:
    _shell(REMOVE, folder).communicate()


def _remove_abandoned(parent: Path) -> None:
    """Those whose janitor was killed along with the kit, or lost to a power cut."""
    for folder in parent.glob(PREFIX + "*"):
        with suppress(OSError):
            if folder.lstat().st_uid == os.getuid():
                with (folder / LOCK).open("r+b") as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    remove_folder(folder)


class Janitor:
    """A shell that removes the folder when it is told to, or when the kit and its keepers die."""

    def __init__(self) -> None:
        with needing_room():
            parent = Path(tempfile.gettempdir()).resolve()
            _remove_abandoned(parent)
            self.folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent))
            self._shell = _shell(f"read -r _; {REMOVE}", self.folder)
            # The lock gets its name once it is held, so no other kit can find it free.
            self._lock = (self.folder / "lock").open("wb")
            with suppress(OSError):  # Some network file systems have no locks.
                fcntl.flock(self._lock, fcntl.LOCK_EX)
                (self.folder / "lock").rename(self.folder / LOCK)

    @property
    def lifeline(self) -> int:
        """The folder stays for as long as some process has this file open."""
        assert self._shell.stdin
        return self._shell.stdin.fileno()

    def close(self) -> None:
        if not self._lock.closed:
            self._lock.close()
            self._shell.communicate(b"\n")
