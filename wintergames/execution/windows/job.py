"""A job object: it holds a program and all that it starts, and ends them when it is closed.

Windows closes it when the kit ends, however that happens. No process can leave it.
"""

import os
import time
from contextlib import suppress
from typing import Any

import psutil
import pywintypes
import win32api
import win32con
import win32job
import win32process

from wintergames.execution.backend import Usage

TO_ASSIGN = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
TO_MEASURE = win32con.PROCESS_QUERY_INFORMATION | win32con.PROCESS_VM_READ | win32con.SYNCHRONIZE
GONE = (OSError, psutil.Error, pywintypes.error)
"""The errors that a query about a process raises once the process has ended."""
TICKS_PER_SECOND = 10**7
SAMPLE_SECONDS = 0.15
"""Threads are slow to list, so their times are read only this often."""
BUSY_SECONDS = 0.4
"""How long a job counts as busy after its processor time last grew."""
ENDING_SECONDS = 10
"""How long to wait for the processes of a terminated job to exit."""


def _is_console_host(pid: int) -> bool:
    """Whether the process is the conhost.exe that Windows starts for a program's console.

    Its usage is not counted as the program's.
    """
    ours = os.path.normcase(f"{win32api.GetSystemDirectory()}/conhost.exe")
    return os.path.normcase(psutil.Process(pid).exe()) == ours


class Job:
    """A job object, with the processor time and the peak memory seen in it so far."""

    def __init__(self) -> None:
        self._job = win32job.CreateJobObject(None, "")
        limits = self._query(win32job.JobObjectExtendedLimitInformation)
        limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        win32job.SetInformationJobObject(
            self._job, win32job.JobObjectExtendedLimitInformation, limits
        )
        self._handles: dict[int, Any] = {}
        """An open handle for each process, which keeps its figures and its id after it ends."""
        self._console_hosts: set[int] = set()
        self._peaks: dict[int, int] = {}
        self._ended_bytes = self.peak_memory = 0
        self._threads: dict[int, float] = {}
        self._sampled = self.seconds = 0.0
        self._sampled_at = self._busy_at = time.monotonic()

    def start(self, pid: int) -> None:
        """Add the suspended process `pid` to the job, and resume it.

        It was created suspended so that it could not start another process outside the job.
        """
        win32job.AssignProcessToJobObject(self._job, win32api.OpenProcess(TO_ASSIGN, False, pid))
        self._open(pid)
        psutil.Process(pid).resume()

    def watch(self) -> None:
        """Update the peak memory and the processor time of the job's processes.

        Call this often: the peak of a process that starts and ends between two calls is missed.
        """
        running = set(self._query(win32job.JobObjectBasicProcessIdList))
        self._console_hosts &= running
        for pid in running - self._handles.keys() - self._console_hosts:
            with suppress(*GONE):
                self._console_hosts.add(pid) if _is_console_host(pid) else self._open(pid)
        for pid in list(self._handles):
            self._peaks[pid] = max(self._peaks[pid], self._memory(pid)["PeakWorkingSetSize"])
            self.peak_memory = max(self.peak_memory, self._peaks[pid])
            if pid not in running:
                self._ended_bytes += self._peaks.pop(pid)
                self._handles.pop(pid).Close()
        totals = self._query(win32job.JobObjectBasicAccountingInformation)
        accounted = (totals["TotalUserTime"] + totals["TotalKernelTime"]) / TICKS_PER_SECOND
        if (seconds := accounted or self._seconds_of_threads()) > self.seconds:
            self.seconds, self._busy_at = seconds, time.monotonic()

    def usage(self) -> Usage:
        """Return the job's usage, with each process at its peak so that polling misses no spike."""
        self.watch()
        threads = 0
        for pid in self._peaks:
            with suppress(*GONE):
                threads += psutil.Process(pid).num_threads()
        return Usage(self.seconds, dict(self._peaks), threads, self._ended_bytes)

    def private_memory(self) -> int:
        """Return an upper bound of the memory that is both resident and private.

        For each process, that is the smaller of the two figures.
        """
        memories = map(self._memory, self._handles)
        return sum(min(each["WorkingSetSize"], each["PagefileUsage"]) for each in memories)

    @property
    def is_busy(self) -> bool:
        """Whether the job has lately used a processor. No documented call gives thread states."""
        return time.monotonic() - self._busy_at < BUSY_SECONDS

    def end(self) -> None:
        """Terminate the job, and wait for its processes to exit, as they hold files open."""
        win32job.TerminateJobObject(self._job, 1)
        deadline = time.monotonic() + ENDING_SECONDS
        while self._query(win32job.JobObjectBasicProcessIdList) and time.monotonic() < deadline:
            time.sleep(0.001)

    def close(self) -> None:
        self.end()
        for handle in (*self._handles.values(), self._job):
            handle.Close()

    def _query(self, kind: int) -> Any:
        return win32job.QueryInformationJobObject(self._job, kind)

    def _open(self, pid: int) -> None:
        """Keep a handle through which to measure the process `pid`."""
        handle = win32api.OpenProcess(TO_MEASURE, False, pid)
        if win32job.IsProcessInJob(handle, self._job):  # Windows may have reused the id.
            self._handles[pid], self._peaks[pid] = handle, 0

    def _memory(self, pid: int) -> dict[str, int]:
        """Return the process's memory counters, or zeros if they cannot be read."""
        with suppress(*GONE):
            return dict(win32process.GetProcessMemoryInfo(self._handles[pid]))
        return dict.fromkeys(["PeakWorkingSetSize", "WorkingSetSize", "PagefileUsage"], 0)

    def _seconds_of_threads(self) -> float:
        """Return the processor time summed from threads, for when the job's account shows none."""
        if time.monotonic() - self._sampled_at > SAMPLE_SECONDS:
            before, self._threads = self._threads, {}
            for pid in self._peaks:
                with suppress(*GONE):
                    for thread, user, system in psutil.Process(pid).threads():
                        now = self._threads[thread] = user + system
                        earlier = before.get(thread, 0)
                        self._sampled += now - earlier if now >= earlier else now
            self._sampled_at = time.monotonic()
        return self._sampled
