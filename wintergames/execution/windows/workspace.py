"""Scratch folders, under a root that is removed when the kit ends, or else at its next start."""

import os
import sys
import tempfile
from collections.abc import Hashable, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

import win32api
import win32con

from wintergames.execution.backend import Streams, System, Usage, environment
from wintergames.execution.scratch import LOCK, PREFIX, Scratch, reporting_disk_errors
from wintergames.execution.spec import Command, LimitError, Limits, Spec
from wintergames.execution.windows.process import WindowsProcess
from wintergames.execution.windows.tree import PathTree, reachable, remove_folder

NO_DIALOG_BOXES = win32con.SEM_FAILCRITICALERRORS | win32con.SEM_NOGPFAULTERRORBOX
"""The error mode in which a missing library or a crash does not wait for somebody to click."""
SUFFIXES = (".exe", ".com", ".cmd", ".bat")
"""The suffixes of the files that Windows can start."""
# Stop Perl from translating line ends, and make any Python use UTF-8, as the locale does elsewhere.
VARIABLES = {"PERLIO": ":perlio", "PYTHONUTF8": "1"}
IN_A_DIALOGUE = {"PERLIO": ":unix"}
"""The variables that make a program print at once, and not when a pipe's buffer is full."""


def find_program(name: str, path: str | None = None) -> str | None:
    """Return the executable `name`, from the folders of `path` or PATH, or None.

    `shutil.which` would look in the current folder first, and does not find `a/b.exe` for `a/b`.
    """
    folders = [""] if PurePath(name).name != name else (path or os.environ["PATH"]).split(";")
    names = [name] if name.lower().endswith(SUFFIXES) else [name + each for each in SUFFIXES]
    files = (str(Path(folder.strip('"'), each)) for folder in folders for each in names)
    wanted = (file for file in files if PurePath(file).is_absolute() or folders == [""])
    return next(filter(os.path.isfile, wanted), None)


def _for_windows(argv: Sequence[str]) -> Sequence[str]:
    """Return `argv` with a Unix program, such as `/usr/bin/env node`, looked up on PATH."""
    if argv[0].startswith("/") and PurePath(argv[0]).name == "env" and argv[1:]:
        argv = [*argv[1].removeprefix("-S").split(), *argv[2:]]
    if Path(argv[0]).is_absolute() and Path(argv[0]).is_file():
        return argv
    name = PurePath(argv[0]).name if argv[0].startswith("/") else argv[0]
    if name == "python3":  # On PATH, that name is usually just a link to the Microsoft Store.
        return [sys.executable, *argv[1:]]
    return [find_program(name) or name, *argv[1:]]


def _go_root(program: Path) -> dict[str, str]:
    """Return the GOROOT variable for conda-forge's go.exe, which cannot find its own library."""
    root = program.parent.parent / "go"
    return {"GOROOT": str(root)} if program.name == "go.exe" and root.is_dir() else {}


class WindowsWorkspace:
    """A scratch folder, in which each program runs in a job object of its own."""

    memory = 0

    def __init__(self, root: Path) -> None:
        with reporting_disk_errors():
            self._path = Path(tempfile.mkdtemp(prefix="", dir=root))
            for name in ("work", "tmp"):
                (self._path / name).mkdir()
        self.scratch = Scratch(PathTree(self._path / "work"), PathTree(self._path / "tmp"))
        self.requests = rf"\\.\pipe\{PREFIX}{os.urandom(12).hex()}"

    def write_case_files(self, spec: Spec) -> None:
        self.scratch.write_case_files(spec)

    def start(self, command: Command, streams: Streams) -> WindowsProcess:
        env = environment(command) | VARIABLES
        env |= dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self._path / "tmp"))
        env |= IN_A_DIALOGUE if streams is Streams.TERMINAL else {}
        env.pop("TZ", None)  # Some runtimes ignore it, and others misread a name like Asia/Tokyo.
        argv = _for_windows(command.argv)
        return WindowsProcess(
            argv, env | _go_root(Path(argv[0])), self._path, streams, self.requests
        )

    def enforce_limits(self, limits: Limits, usage: Usage | None = None) -> None:
        self.scratch.enforce_limits(limits)

    def check_machine_fault(self, status: int, stderr: str) -> None:
        self.scratch.require_disk_space()

    def reset(self) -> bool:
        """Empty the scratch folders. Return False if that fails, as when a file is still open."""
        try:
            self.scratch.empty()
            folders = {path.name for path in self._path.iterdir() if path.name != "input"}
            return folders == {"work", "tmp"}
        except (OSError, LimitError):
            return False

    def close(self) -> None:
        remove_folder(self._path)


class WindowsBackend:
    """The back end for Windows.

    A root folder is in use for as long as its lock file is open, since an open file cannot be
    removed.
    """

    def __init__(self) -> None:
        win32api.SetErrorMode(NO_DIALOG_BOXES)  # Programs inherit it.
        with reporting_disk_errors():
            parent = Path(tempfile.gettempdir()).resolve()
            for lock in parent.glob(f"{PREFIX}*/{LOCK}"):
                with suppress(OSError):
                    self._remove(lock.parent)
            # Resolve the path, since the Microsoft Store's Python redirects it. See `places.cache`.
            self.root = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent)).resolve()
            self._lock = (self.root / LOCK).open("wb")

    def needs(self, command: Command, spec: Spec) -> Hashable:
        return None

    def workspace(self, command: Command, spec: Spec) -> WindowsWorkspace:
        return WindowsWorkspace(self.root)

    def close(self) -> None:
        self._lock.close()
        with suppress(OSError):
            self._remove(self.root)

    def _remove(self, root: Path) -> None:
        """Remove a root folder. Raise OSError if a running kit still has its lock file open."""
        (root / LOCK).unlink()
        remove_folder(root)
        with suppress(FileNotFoundError):  # If something is left, a later start tries again.
            (root / LOCK).touch()


SYSTEM = System(
    WindowsBackend,
    find_program,
    reachable,
    conda_folders=("", "dotnet", "Library/lib/jvm/bin", "go/bin", "Library/bin", "Scripts"),
    has_links=False,
    forks=False,
    overcommits=False,
    sets_time_zone=False,
    code_mb=32,
)
