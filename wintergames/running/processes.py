"""Find, weigh and end the processes that a program started."""

import os
import signal
from contextlib import suppress
from pathlib import Path

import psutil


def in_session(leader: int) -> list[int]:
    """Every program leads a session of its own, which even its orphans stay in."""
    members = []
    for pid in psutil.pids():
        try:
            if os.getsid(pid) == leader:
                members.append(pid)
        except OSError:
            continue
    return members


def session_memory(leader: int) -> int:
    total = 0
    for pid in in_session(leader):
        with suppress(psutil.Error):
            total += psutil.Process(pid).memory_info().rss
    return total


def kill_session(leader: int) -> None:
    with suppress(OSError):
        os.killpg(leader, signal.SIGKILL)
    for pid in in_session(leader):
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)


def kill_escaped(scratch_root: Path) -> None:
    """End daemons that left their session. The folders that we gave them give them away."""
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            folders = (process.environ().get("TMPDIR", ""), process.cwd())
            if any(folder.startswith(f"{scratch_root}/") for folder in folders):
                process.kill()
