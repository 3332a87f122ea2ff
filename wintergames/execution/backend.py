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
# What else a toolchain needs to find itself. Nothing more is passed on, so that no locale or
# interpreter setting of the user's can change a verdict.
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
    """Programs run in a scratch folder, where a relative `lib` would lead nowhere."""
    folders = search_path.split(os.pathsep)
    return os.pathsep.join(os.path.abspath(f) if f else f for f in folders)  # noqa: PTH100


def environment(command: Command) -> dict[str, str]:
    variables = {name: os.environ[name] for name in os.environ if _is_inherited(name)}
    for name in SEARCH_PATHS.intersection(variables) - {"PATH"}:
        variables[name] = _absolute(variables[name])
    go_root = variables.get("GOROOT")
    if go_root and Path(go_root).resolve() not in Path(command.argv[0]).resolve().parents:
        del variables["GOROOT"]  # Another Go would take the wrong library from it.
    variables |= FIXED
    for name, value in command.env.items():
        users = variables.get(name) if name in SEARCH_PATHS else None
        variables[name] = os.pathsep.join(filter(None, [value, users]))
    return variables


class Streams(Enum):
    PIPES = auto()
    TERMINAL = auto()
    HOST = auto()
    """Pipes, and one more for requests."""


class Usage(NamedTuple):
    """What a program's processes are using at one moment."""

    seconds: float
    """Processor time, with that of the processes that have ended."""
    resident: dict[int, int]
    """The bytes of memory of each process, by its id. A shared page counts for all that have it."""
    threads: int
    touched: int = 0
    """The bytes of memory that they have ever taken, whether or not they gave them back."""


class Ending(NamedTuple):
    status: int
    seconds: float
    """The processor time of the program and all that it started."""
    peak_memory: int
    """That of its largest process."""


class Process(Protocol):
    """A running program, with all that it starts."""

    ending: Ending | None
    """It is set once all the output has been read."""
    stderr: bytearray

    def feed(self, data: bytes) -> None:
        """Begin a case: this is its whole standard input, and its standard error is empty."""

    def request(self, line: bytes) -> None: ...

    def send(self, text: str) -> None:
        """Type on its terminal."""

    def read(self, seconds: float) -> bytes:
        """A piece of its output, or nothing if none comes in that time."""

    def has_output(self) -> bool: ...

    def in_raw_mode(self) -> bool:
        """Whether the program has set its terminal to deliver single keys, not whole lines."""

    def usage(self) -> Usage: ...

    def memory_share(self, usage: Usage) -> int:
        """The bytes of those processes, with shared pages counted once."""

    def is_runnable(self, usage: Usage | None = None) -> bool:
        """Whether a thread of those processes wants a processor; by default, its main thread."""

    @property
    def close(self) -> Callable[[], None]: ...


class Workspace(Protocol):
    """A place to run one program after another."""

    scratch: Scratch
    memory: int
    requests: str
    """What a host is told to read its requests from."""

    def lay(self, spec: Spec) -> None: ...

    def start(self, command: Command, streams: Streams) -> Process: ...

    def hold_to(self, limits: Limits, usage: Usage | None = None) -> None:
        """Raise LimitError if too much is written, counting the files of those processes."""

    def blame_machine(self, status: int, stderr: str) -> None:
        """Raise UnavailableError if the machine may have made a program end like this."""

    def reset(self) -> bool:
        """Remove what the last case left. Whether it is fit for another."""

    def close(self) -> None: ...


class Backend(Protocol):
    root: Path
    """A folder for the kit's own temporary files. It goes however the kit ends."""

    def needs(self, command: Command, spec: Spec) -> Hashable:
        """Equal for the runs that one workspace can serve."""

    def workspace(self, command: Command, spec: Spec) -> Workspace: ...

    def close(self) -> None: ...


class System(NamedTuple):
    """What the rest of the kit may know of the platform."""

    backend: Callable[[], Backend]
    find_program: Callable[..., str | None]
    """It takes a name, and perhaps a `path` to search, as `shutil.which` does."""
    reachable: Callable[[Path], Path] = Path
    """A path in a form that works however long it is."""
    conda_folders: Sequence[str] = ()
    """Where else than in `Package.folder` conda-forge puts a runtime."""
    has_links: bool = True
    forks: bool = True
    overcommits: bool = True
    """Whether memory costs nothing until it is used."""
    stack_mb: int = 1
    """The stack of a program's main thread, unless its executable asks for another."""
    sets_time_zone: bool = True
    code_mb: int = 0
    """How much more of a runtime's own code may count as its memory than on Linux."""

    @property
    def sets_stack(self) -> bool:
        """Whether programs get the full stack. If not, their language must start a thread."""
        return self.stack_mb >= FULL_STACK_MB
