"""Read processes through psutil, on macOS and wherever else /proc does not list children."""

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil

from wintergames.execution.backend import Usage


def _in_session(leader: int) -> list[int]:
    members = []
    for pid in psutil.pids():
        with suppress(OSError):
            if os.getsid(pid) == leader:
                members.append(pid)
    return members


def children(pid: int) -> list[int]:
    return [child.pid for child in psutil.Process(pid).children()]


def usage(supervisor: int, program: int) -> Usage:
    """Return the usage of the supervisor's descendants and of the program's session."""
    seconds, threads, resident, descendants = 0.0, 0, {}, []
    with suppress(psutil.Error):
        times = psutil.Process(supervisor).cpu_times()
        seconds += times.children_user + times.children_system
        descendants = [child.pid for child in psutil.Process(supervisor).children(recursive=True)]
    for pid in dict.fromkeys(descendants + _in_session(program)):
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            threads += process.num_threads()
            resident[pid] = process.memory_info().rss
    return Usage(seconds, resident, threads)


def main_thread_is_runnable(pid: int) -> bool:
    """Return False, since psutil on macOS reports every unstopped process as running."""
    return False


def is_runnable(pid: int) -> bool:
    """Whether any thread of the process is running or queued to run, according to `ps`."""
    asked = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True)
    return asked.stdout.strip().startswith(b"R")


def memory_share(pid: int) -> int | None:
    """Return the process's share of memory in bytes, or None if it cannot be read.

    Each shared page is divided among its processes. On macOS, shared pages are left out.
    """
    try:
        memory = psutil.Process(pid).memory_full_info()
        return getattr(memory, "pss", memory.uss)
    except psutil.Error:
        return None


def open_files(pid: int) -> list[os.stat_result]:
    """Return no files: only deleted ones matter to the caller, and psutil does not list those."""
    return []


def end_session(leader: int) -> None:
    for pid in _in_session(leader):
        with suppress(OSError):
            os.kill(pid, signal.SIGKILL)


def end_daemons(scratch_root: Path) -> None:
    """End the processes that left their session, if they still use a scratch folder."""
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            folders = (process.environ().get("TMPDIR", ""), process.cwd())
            if any(folder.startswith(f"{scratch_root}/") for folder in folders):
                process.kill()
