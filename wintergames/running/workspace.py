"""A place to run one program after another: a keeper with a scratch folder."""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from wintergames.running import processes
from wintergames.running.janitor import Janitor, remove_folder
from wintergames.running.keeper import Keeper
from wintergames.running.outcome import MB
from wintergames.running.scratch import Scratch, needing_room


def _remove(folder: Path) -> None:
    try:
        for name in ("work", "tmp", ""):
            os.rmdir(folder / name)  # noqa: PTH106
    except OSError:
        remove_folder(folder)


class Workspace:
    memory = 5 * MB
    """About what a keeper takes."""

    def __init__(self, janitor: Janitor) -> None:
        with ExitStack() as stack:
            with needing_room():
                path = Path(tempfile.mkdtemp(prefix="", dir=janitor.folder))
            stack.callback(_remove, path)
            self.keeper = Keeper([path], janitor.lifeline)
            stack.callback(self._end_strays, path)
            stack.callback(self.keeper.close)
            with needing_room():
                self.scratch = Scratch(path, *self.keeper.folders)
            stack.callback(self.scratch.close)
            self._cleanup = stack.pop_all()

    def reset(self) -> bool:
        """Remove what the last case left. Whether it is fit for another."""
        return self.keeper.alive and self.scratch.clear()

    def _end_strays(self, path: Path) -> None:
        if self.keeper.was_killed:
            processes.end_daemons(path)

    def close(self) -> None:
        self._cleanup.close()
