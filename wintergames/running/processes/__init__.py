"""Find and measure the processes that a program started.

Linux's /proc answers in microseconds. Other systems are asked through psutil, which is slower to
import and has to go through every process of the machine.
"""

import os
import sys
from pathlib import Path

ORPHANS_ARE_ADOPTED = sys.platform == "linux"
"""Whether a program's daemons stay among its keeper's descendants."""

if os.access(f"/proc/self/task/{os.getpid()}/children", os.R_OK):
    from wintergames.running.processes import linux as system
else:
    from wintergames.running.processes import portable as system  # type: ignore[no-redef]

__all__ = ["ORPHANS_ARE_ADOPTED", "end_daemons", "end_session", "system"]


def end_session(leader: int) -> None:
    """Every program leads a session of its own, which its orphans stay in unless they leave it."""
    from wintergames.running.processes import portable

    portable.end_session(leader)


def end_daemons(scratch_root: Path) -> None:
    from wintergames.running.processes import portable

    portable.end_daemons(scratch_root)
