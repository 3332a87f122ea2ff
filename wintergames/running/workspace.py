"""A place to run one program after another: a keeper with a scratch folder."""

import os
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from wintergames.running import keeper, processes, sandbox
from wintergames.running.janitor import Janitor, remove_folder
from wintergames.running.keeper import Keeper
from wintergames.running.outcome import MB
from wintergames.running.scratch import Scratch, needing_room
from wintergames.running.volumes import Volumes


class Workspace:
    memory = 5 * MB
    """About what a keeper takes."""

    def __init__(
        self, keeper: Keeper, scratch: Scratch, variables: dict[str, str], cleanup: ExitStack
    ) -> None:
        self.keeper, self.scratch, self._cleanup = keeper, scratch, cleanup
        self.variables = {**variables, "TMPDIR": str(scratch.tmp)}
        """The environment variables that programs need here."""

    def reset(self) -> bool:
        """Remove what the last case left. Whether it is fit for another."""
        return self.keeper.alive and self.scratch.clear()

    def close(self) -> None:
        self._cleanup.close()


def plain_workspace(janitor: Janitor) -> Workspace:
    with ExitStack() as stack:
        with needing_room():
            path = Path(tempfile.mkdtemp(prefix="", dir=janitor.folder))
        stack.callback(_remove, path)
        argv = [*keeper.command(Path(sys.executable)), path]
        its_keeper = Keeper(partial(keeper.popen, argv, stdout=janitor.lifeline))
        stack.callback(_close_and_end_strays, its_keeper, path)
        with needing_room():
            scratch = Scratch(path, its_keeper.folders[0], Volumes())
        stack.callback(scratch.close)
        return Workspace(its_keeper, scratch, {}, stack.pop_all())


def sandboxed_workspace(box: sandbox.Sandbox, needs: sandbox.Needs) -> Workspace:
    """Its scratch folder is in the sandbox's memory, and goes with it."""
    with ExitStack() as stack:
        its_keeper = Keeper(partial(box.start_keeper, needs), wrapped=True)
        stack.callback(its_keeper.close)
        volumes = Volumes(its_keeper.folders, needs.writes)
        stack.callback(volumes.close)
        scratch = Scratch(sandbox.SCRATCH, its_keeper.folders[0], volumes, sandbox.stand_in())
        stack.callback(scratch.close)
        return Workspace(its_keeper, scratch, sandbox.VARIABLES, stack.pop_all())


def _close_and_end_strays(its_keeper: Keeper, path: Path) -> None:
    its_keeper.close()
    if its_keeper.was_killed:
        processes.end_daemons(path)


def _remove(folder: Path) -> None:
    try:
        for name in ("work", "tmp", ""):
            os.rmdir(folder / name)  # noqa: PTH106
    except OSError:
        remove_folder(folder)
