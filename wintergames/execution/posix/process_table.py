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
    """psutil does not tell: on macOS it calls every process that is not stopped running."""
    return False


def is_runnable(pid: int) -> bool:
    """`ps` knows, from the states of all its threads."""
    asked = subprocess.run(["ps", "-o", "state=", "-p", str(pid)], capture_output=True)
    return asked.stdout.strip().startswith(b"R")


def memory_share(pid: int) -> int | None:
    """With each shared page divided among its processes; or, on macOS, without those."""
    try:
        memory = psutil.Process(pid).memory_full_info()
        return getattr(memory, "pss", memory.uss)
    except psutil.Error:
        return None


def open_files(pid: int) -> list[os.stat_result]:
    """Only the deleted ones matter, and psutil does not list those."""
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
