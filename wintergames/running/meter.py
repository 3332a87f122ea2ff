"""Measure a running program, by a look at its processes every so often."""

import signal
import time
from typing import NamedTuple

from wintergames.running import processes
from wintergames.running.keeper import Ending, Keeper
from wintergames.running.outcome import MB, Limit, LimitError, Limits
from wintergames.running.processes.usage import Usage
from wintergames.running.scratch import Scratch

TICK = 0.05
"""Seconds between looks."""
LONGEST_GAP = 0.25
"""No more than this counts between two looks: the kit itself may have been stopped."""
RUNNABLE_WEIGHT = 0.02
"""Time in the queue for a processor counts as waiting this little, so that every run ends."""


class Seconds(NamedTuple):
    """The two times that are a program's own, and do not grow on a busy machine."""

    processor: float
    waiting: float

    def plus(self, other: "Seconds") -> "Seconds":
        return Seconds(self.processor + other.processor, self.waiting + other.waiting)


class Meter:
    def __init__(self, keeper: Keeper, scratch: Scratch) -> None:
        self._keeper, self._scratch = keeper, scratch
        self._last_look = time.monotonic()
        self.spent = Seconds(0, 0)
        self.usage = Usage(0, {}, 0)

    @property
    def until_next_look(self) -> float:
        return self._last_look + TICK - time.monotonic()

    def restart(self) -> None:
        """The time since the last look was not the program's."""
        self._last_look = time.monotonic()

    def look(self, limits: Limits, *, silent: bool) -> None:
        """Add to the times, and hold the program to its other limits.

        It is waiting if we are listening to it in vain, and none of its threads wants a processor.
        """
        gap = min(time.monotonic() - self._last_look, LONGEST_GAP)
        self.usage = processes.system.usage(self._keeper.pid, self._keeper.program)
        pids = [*self.usage.resident, self._keeper.pid]
        waiting = silent and not any(map(processes.system.is_runnable, pids))
        self.spent = Seconds(
            max(self.usage.seconds - self._keeper.earlier_seconds, 0),
            self.spent.waiting + (gap if waiting else gap * RUNNABLE_WEIGHT),
        )
        self._last_look = time.monotonic()
        if self.usage.threads > limits.processes:
            raise LimitError(Limit.PROCESSES)
        if self._uses_more_memory(limits.memory_mb * MB):
            raise LimitError(Limit.MEMORY)

    def look_at_files(self, limits: Limits) -> None:
        held = [file for pid in self.usage.resident for file in processes.system.deleted_files(pid)]
        self._scratch.hold_to(limits, held)

    def finish(self, ending: Ending, limits: Limits) -> None:
        """Take the exact figures, so that nothing escapes by ending between two looks."""
        self.spent = Seconds(ending.seconds, self.spent.waiting)
        if ending.peak_memory > limits.memory_mb * MB:
            raise LimitError(Limit.MEMORY)
        if ending.status == -signal.SIGXFSZ:  # It met a sandbox's bound on the size of a file.
            raise LimitError(Limit.DISK)
        self._scratch.hold_to(limits)

    def memory_share(self) -> int:
        """The bytes of the processes that were last seen, with shared pages counted once."""
        total = 0
        for pid, resident in self.usage.resident.items():
            share = processes.system.memory_share(pid)
            total += resident if share is None else share
        return total

    def _uses_more_memory(self, most: int) -> bool:
        resident = self.usage.resident
        if sum(resident.values()) <= most:
            return False
        if max(resident.values()) > most:
            return True
        # Shares are slow to read, and shift when a process ends meanwhile, so a second look
        # has to agree.
        if self.memory_share() <= most:
            return False
        self.usage = processes.system.usage(self._keeper.pid, self._keeper.program)
        return self.memory_share() > most
