"""What the executor needs from a platform, and the environment that every platform gives."""

import os
import re
import sys
from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

from wintergames.execution.scratch import Scratch
from wintergames.execution.spec import Command, Limits, Spec

# Where runtimes look for libraries. The kit's own folders come first, and then the user's.
SEARCH_PATHS = frozenset(
    {
        *("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"),
        *("CLASSPATH", "PERL5LIB", "PERLLIB", "PSModulePath", "PYTHONPATH"),
        *("GEM_PATH", "GOPATH", "NODE_PATH", "RUBYLIB", "R_LIBS", "R_LIBS_USER"),
        *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
    }
)
# These are the other variables that a toolchain needs to find its files. No others are passed on,
# so that the user's locale and interpreter settings cannot change a verdict.
LOCATIONS = re.compile(
    r"HOME|USER|LOGNAME|TZ|GOROOT|PYTHONUSERBASE|(?!PYTHON|DOTNET)\w+_(HOME|ROOT|PATH|DIR)|"
    r"SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|PATHEXT|OS|(COMPUTER|USER)NAME|(ALL)?USERS?PROFILE|"
    r"HOME(DRIVE|PATH)|(LOCAL)?APPDATA|(COMMON)?PROGRAM(DATA|FILES.*|W6432)|PROCESSOR_ARCHITECTURE"
)
FULL_STACK_MB = 256
LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"  # macOS 14 has no C.UTF-8.
FIXED = {"LANG": LOCALE, "LC_ALL": LOCALE, "TERM": "dumb", "NO_COLOR": "1"}
# Without these, the order of a set or a hash changes from run to run.
FIXED |= {"PYTHONHASHSEED": "0", "PERL_HASH_SEED": "0", "PERL_PERTURB_KEYS": "0"}


@cache
def _is_inherited(name: str) -> bool:
    return name.upper() in map(str.upper, SEARCH_PATHS) or bool(LOCATIONS.fullmatch(name))


def _absolute(search_path: str) -> str:
    """Make each folder of `search_path` absolute, since programs run in a scratch folder."""
    folders = search_path.split(os.pathsep)
    return os.pathsep.join(os.path.abspath(f) if f else f for f in folders)  # noqa: PTH100


def environment(command: Command) -> dict[str, str]:
    """Return the command's environment: a few of the user's variables, `FIXED` and its own."""
    variables = {name: os.environ[name] for name in os.environ if _is_inherited(name)}
    for name in SEARCH_PATHS.intersection(variables) - {"PATH"}:
        variables[name] = _absolute(variables[name])
    go_root = variables.get("GOROOT")
    if go_root and Path(go_root).resolve() not in Path(command.argv[0]).resolve().parents:
        del variables["GOROOT"]  # A different Go would load the wrong standard library from it.
    variables |= FIXED
    for name, value in command.env.items():
        users = variables.get(name) if name in SEARCH_PATHS else None
        variables[name] = os.pathsep.join(filter(None, [value, users]))
    return variables


class Streams(Enum):
    """How a program's standard streams are connected."""

    PIPES = auto()
    TERMINAL = auto()
    HOST = auto()
    """The standard pipes, and one more on which a warm host receives requests."""


class Usage(NamedTuple):
    """What a program's processes are using at one moment."""

    seconds: float
    """The processor time so far, including that of the processes that have ended."""
    resident: dict[int, int]
    """The resident bytes of each process, by its id. A shared page counts in each sharer."""
    threads: int
    touched: int = 0
    """The bytes of memory that the processes have ever taken, including what they have freed."""


class Ending(NamedTuple):
    """A finished program's exit status, and the resources that it used."""

    status: int
    seconds: float
    """The processor time of the program and all that it started."""
    peak_memory: int
    """The peak memory of its largest process, in bytes."""


class Process(Protocol):
    """A running program, together with all the processes that it starts."""

    ending: Ending | None
    """How the program ended. This is None until all its output has been read."""
    stderr: bytearray

    def feed(self, data: bytes) -> None:
        """Begin a case: make `data` the whole standard input, and clear `stderr`."""

    def request(self, line: bytes) -> None:
        """Send a warm host one request, which ends in a line feed."""

    def send(self, text: str) -> None:
        """Type `text` on the program's terminal."""

    def read(self, seconds: float) -> bytes:
        """Return a piece of the program's output, or no bytes if none comes within `seconds`."""

    def has_output(self) -> bool:
        """Whether `read` would return at once, with output or with the program's end."""

    def in_raw_mode(self) -> bool:
        """Whether the program has set its terminal to deliver single keys, not whole lines."""

    def usage(self) -> Usage: ...

    def memory_share(self, usage: Usage) -> int:
        """Return the memory of the processes in `usage`, counting each shared page once."""

    def is_runnable(self, usage: Usage | None = None) -> bool:
        """Whether any thread of the processes in `usage` is running or queued to run.

        Without `usage`, only the program's main thread is considered.
        """

    @property
    def close(self) -> Callable[[], None]:
        """The function that ends the program and all that it started."""


class Workspace(Protocol):
    """A scratch folder, and the means to run one program after another in it."""

    scratch: Scratch
    memory: int
    """The bytes that the workspace uses while it is idle in a pool."""
    requests: str
    """The file descriptor or named pipe from which a warm host reads its requests."""

    def write_case_files(self, spec: Spec) -> None: ...

    def start(self, command: Command, streams: Streams) -> Process:
        """Start `command` in the scratch folder. Raise UnavailableError if it cannot start."""

    def enforce_limits(self, limits: Limits, usage: Usage | None = None) -> None:
        """Raise LimitError if the program has written more to disk than `limits` allow.

        Deleted files that the processes in `usage` hold open count too.
        """

    def check_machine_fault(self, status: int, stderr: str) -> None:
        """Raise UnavailableError if a full disk or a `ulimit` may explain a program's failure."""

    def reset(self) -> bool:
        """Remove what the last case left, and return whether the workspace can be reused."""

    def close(self) -> None: ...


class Backend(Protocol):
    """A maker of workspaces, for one platform or for the sandbox."""

    root: Path
    """A folder for the kit's own temporary files. It is removed however the kit ends."""

    def needs(self, command: Command, spec: Spec) -> Hashable:
        """Return a key that is equal for all the runs that can share a workspace."""

    def workspace(self, command: Command, spec: Spec) -> Workspace: ...

    def close(self) -> None: ...


class System(NamedTuple):
    """What the rest of the kit may know of the platform."""

    backend: Callable[[], Backend]
    find_program: Callable[..., str | None]
    """Finds a program by its name, on an optional `path`, as `shutil.which` does."""
    reachable: Callable[[Path], Path] = Path
    """Converts a path to a form that works however long the path is."""
    conda_folders: Sequence[str] = ()
    """The folders, besides `CondaPackage.folder`, in which conda-forge may put an executable."""
    has_links: bool = True
    """Whether any user can make symbolic links."""
    forks: bool = True
    """Whether a process can fork, as the warm hosts for Python and Perl must."""
    overcommits: bool = True
    """Whether memory costs nothing until it is used."""
    stack_mb: int = 1
    """The stack size of a program's main thread, unless its executable asks for another."""
    sets_time_zone: bool = True
    """Whether the variable TZ sets a program's time zone."""
    code_mb: int = 0
    """How much more of a runtime's own code may count as its memory than on Linux."""

    @property
    def sets_stack(self) -> bool:
        """Whether programs get the full stack. If not, their language must start a thread."""
        return self.stack_mb >= FULL_STACK_MB
