"""The system that the kit is running on, as its back end describes it."""

import sys

if sys.platform == "win32":
    from wintergames.execution.windows.workspace import SYSTEM
else:
    from wintergames.execution.posix.workspace import SYSTEM

__all__ = ["SYSTEM"]
