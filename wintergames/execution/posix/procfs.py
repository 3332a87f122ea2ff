"""Read processes from /proc. A process that ends while it is being read is left out."""

import os
from contextlib import suppress

from wintergames.execution.backend import Usage

TICKS_PER_SECOND, PAGE = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
# The fields of /proc/PID/stat, counted from the one after the name.
STATE, FAULTS, THREADS, PAGES = 0, slice(7, 11), 17, 21
TICKS, CHILD_TICKS = slice(11, 15), slice(13, 15)


def _read(path: str) -> bytes:
    """Return the start of a file in /proc, or no bytes if its process has ended."""
    try:
        fd = os.open(path, os.O_RDONLY)
        try:
            return os.read(fd, 1 << 16)
        finally:
            os.close(fd)
    except OSError:
        return b""


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []


def _fields(process: int | str) -> list[bytes]:
    """Return the fields of the process's `stat` file that follow its name."""
    return _read(f"/proc/{process}/stat").rpartition(b")")[2].split()


def children(pid: int, threads: int = 1) -> list[int]:
    """Return the ids of the process's children, which /proc lists for each of its `threads`."""
    names = _names(f"/proc/{pid}/task") if threads > 1 else [str(pid)]
    lists = (_read(f"/proc/{pid}/task/{name}/children") for name in names)
    return [int(child) for listed in lists for child in listed.split()]


def usage(supervisor: int, program: int) -> Usage:
    """Return the usage of all the supervisor's descendants.

    Parents are read before their children, so that no processor time is counted twice.
    """
    ticks, faults, threads = sum(map(int, _fields(supervisor)[CHILD_TICKS])), 0, 0
    unread, resident = children(supervisor), {}
    while unread:
        pid = unread.pop()
        if pid not in resident and (fields := _fields(pid)):
            ticks += sum(map(int, fields[TICKS]))
            faults += sum(map(int, fields[FAULTS]))
            threads += int(fields[THREADS])
            resident[pid] = int(fields[PAGES]) * PAGE
            unread += children(pid, int(fields[THREADS]))
    return Usage(ticks / TICKS_PER_SECOND, resident, threads, faults * PAGE)


def main_thread_is_runnable(pid: int) -> bool:
    """Whether the process's main thread is on a processor, or in the queue for one."""
    return _fields(f"{pid}/task/{pid}")[: STATE + 1] == [b"R"]


def is_runnable(pid: int) -> bool:
    """Whether any thread of the process is on a processor, or in the queue for one."""
    threads = (_fields(f"{pid}/task/{name}") for name in _names(f"/proc/{pid}/task"))
    return any(fields[STATE] == b"R" for fields in threads if fields)


def open_files(pid: int) -> list[os.stat_result]:
    files = []
    for name in _names(f"/proc/{pid}/fd"):
        with suppress(OSError):
            files.append(os.stat(f"/proc/{pid}/fd/{name}"))  # noqa: PTH116
    return files
