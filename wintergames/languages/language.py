"""What the kit must know about a language."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from wintergames import places
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages import sources

HELPERS = Path(__file__).parent / "helpers"
STARTERS = Path(__file__).parent / "starters"
DRIVER = "WINTERGAMES_DRIVER"


@dataclass(frozen=True)
class Runtime:
    """An interpreter or a compiler that was found on this machine, and how to start it."""

    executable: Path
    version: str
    env: Mapping[str, str] = field(default_factory=dict)
    arguments: Sequence[str] = ()
    """The arguments that follow the executable in every command."""
    reads: Sequence[Path] = ()
    """The paths that a sandbox must show. By default, the executable's installation folder."""
    folders: Mapping[str, Path] = field(default_factory=dict)
    """The folders that commands can name. `support` is where `Language.support_source` is built."""

    def command(self, *arguments: str | Path) -> Command:
        argv = [str(self.executable), *self.arguments, *map(str, arguments)]
        return Command(argv, self.env, self.reads)


@dataclass(frozen=True)
class CondaPackage:
    """Where a missing runtime comes from, on conda-forge."""

    spec: str
    folder: str = "bin"
    not_on: Sequence[str] = ()
    """The systems that lack it, as `platform` names them: `Windows`, `Darwin x86_64`."""


class Build(NamedTuple):
    """One run of a compiler, and the sources that it builds."""

    command: Command
    sources: Sequence[Path]
    request: Sequence[str | Path] = ()
    """The arguments that ask the same of the language's compile server."""


class Language(ABC):
    """How to find a language's runtime and run a program. `TomlLanguage` fills it from a table."""

    id: str
    title: str
    suffix: str
    other_suffixes: Sequence[str] = ()
    comment = "#"
    allows_byte_order_mark = True
    allows_crlf = True
    declared_encoding = re.compile(rb"\A(.*\n)?[ \t]*#.*coding[:=](?! *(?i:utf-?8))")
    """Matches a source that tells its runtime its encoding, and so must not be converted."""
    line_end = os.linesep
    """The line end that the runtime writes in a file, unless the program chooses another."""
    shebang_wins = False
    """Whether an executable file's `#!` line overrides it. Reports then name the extension."""

    executable: str
    requirement: str
    """A description of a suitable runtime, for messages."""
    package: CondaPackage | None = None
    how_to_install = ""
    """Advice on installing the runtime, for systems that have no conda package of it."""
    version_flags: Sequence[str]
    env: Mapping[str, str] = {}

    support_source: Path | None = None
    """Code of the kit's that is compiled once, before any program runs: see `build_support`."""
    more_support: Sequence[Path] = ()
    """Further files that are compiled together with `support_source`."""
    runs_with_support = True
    host_source: Path | None = None
    """A program in this language that serves cases: see `execution.host`."""
    driver: Path | None = None
    """The script that loads a file and calls its function: see `judging.calls`."""
    has_pipeline = False
    blurs_booleans = False
    """Whether 1 and 0 are its usual true and false."""
    reviewer: Path | None = None
    """A program in this language that reviews a source: see `judging.review`."""
    error_start = ""
    """A pattern for where an error begins, if its programs report one error after another."""
    time_factor: float = 1
    """How many times the time limit its programs get."""
    slow = False
    """Slow languages start first, so that no core idles at the end of a check."""

    @property
    def suffixes(self) -> list[str]:
        return [self.suffix, *self.other_suffixes]

    @property
    def lexer(self) -> str:
        """The language's name in Pygments."""
        return self.id

    @property
    def runtime_provider(self) -> "Language":
        """The language whose runtime this one runs on, as C# does on that of F#."""
        return self

    def starter(self, kind: str) -> str:
        """Return the starter for `text`, `none`, `dialogue`, `own-source` or `function`.

        `@NAME@` in it stands for the stem of its file's name.
        """
        path = STARTERS / self.id / f"{kind}.txt"
        return "" if kind == "function" else path.read_text(encoding="utf-8")

    def file_name(self, event_id: str) -> str:
        return event_id + self.suffix

    def solution(self, event_id: str) -> Path:
        return places.CONTENT / "reference" / self.id / self.file_name(event_id)

    def readable(self, source: bytes) -> bytes:
        """Convert a source's encoding and line ends, if the runtime would misread them."""
        if self.declared_encoding.search(source):
            return source if self.allows_crlf else source.replace(b"\r\n", b"\n")
        return sources.readable(source, mark=self.allows_byte_order_mark, crlf=self.allows_crlf)

    def search_path(self) -> str | None:
        """Return the folders to search for the executable, or None to search PATH."""
        return None

    @abstractmethod
    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        """Return the runtime, if what it `printed` for `version_flags` shows that it suits."""

    def self_test(self, runtime: Runtime) -> Command | None:
        """Return a command that must succeed too, if a version does not prove that programs run."""
        return None

    def build_support(self, runtime: Runtime, folder: Path) -> Command:
        """Return the command that compiles `support_source` into the empty folder."""
        raise NotImplementedError

    @abstractmethod
    def command(self, runtime: Runtime, target: Path) -> Command:
        """Return the command that runs `target`: a script, or the folder of a build."""

    def driver_command(self, runtime: Runtime, target: Path) -> Command:
        """Return the command that runs the driver on `target`. A host finds it in `DRIVER`."""
        assert self.driver
        command = self.command(runtime, self.driver).reading(self.driver)
        return replace(command, argv=[*command.argv, str(target)]).setting(DRIVER, str(self.driver))

    def launched(self, runtime: Runtime, command: Command) -> Command:
        """Wrap a command in what the runtime needs, for any language that runs on it."""
        return command

    def look_alike(self) -> str:
        """Return a hint for a user who has a similar runtime, such as Windows PowerShell 5.1."""
        return ""

    def syntax_check(self, runtime: Runtime, source: Path) -> Command | None:
        """Return a command that fails if the script does not parse."""
        return None

    def cannot_run(self, status: int, stderr: str) -> str:
        """Say why a program that ended like this cannot be judged, if that is so."""
        return ""

    def within_memory(self, command: Command, megabytes: int) -> Command:
        """Size the command's heap, so that it collects its garbage before it reaches the limit."""
        return command

    def ran_out_of_memory(self, stderr: str) -> bool:
        """Whether a program that crashed with these words had filled that heap."""
        return False


class CompiledLanguage(Language):
    """A language whose programs are built into a folder, and then run from there."""

    runs_with_support = False
    flags: Sequence[str]
    build_helper: Path
    """A file of the kit's that takes part in builds, and so in their cache keys."""
    server_source: Path | None = None
    """A program in this language that keeps the compiler ready between builds.

    It speaks as a warm host does. A request names a file with a `Build.request`, NUL-separated.
    """
    server_env: Mapping[str, str] = {}
    uses_cache = False
    """Whether the compiler keeps work between builds, in `runtime.folders["cache"]`."""

    @abstractmethod
    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        """Return commands, to run side by side, that build each source into its empty folder.

        The folders share a parent, which is free to use until the builds are finished.
        """

    @abstractmethod
    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        """Whether the build succeeded. If not, `messages.txt` or the command's output says why."""

    def build_inputs(self, source: Path) -> list[bytes]:
        """Return everything of the program's that can change its build, for the cache key."""
        return [bytes(source.name, "utf-8", "replace"), source.read_bytes()]


def version_at_least(version: str, *minimum: int) -> bool:
    numbers = version.replace("-", ".").split(".")[: len(minimum)]
    return tuple(int(number) for number in numbers if number.isdecimal()) >= minimum


def behind_wrapper(executable: Path, printed: str) -> Path:
    """Return the executable behind a wrapper, if the last line that it `printed` is its path."""
    real = Path(printed.rpartition("\n")[2])
    return Path((real.is_absolute() and SYSTEM.find_program(str(real))) or executable)
