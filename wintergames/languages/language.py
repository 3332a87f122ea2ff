"""What the kit must know about a language."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from wintergames import places
from wintergames.errors import InputError, unknown
from wintergames.running.outcome import Command

HELPERS = Path(__file__).parent / "helpers"
STARTERS = Path(__file__).parent / "starters"


@dataclass(frozen=True)
class Runtime:
    executable: Path
    version: str
    env: Mapping[str, str] = field(default_factory=dict)

    def command(self, *arguments: str | Path) -> Command:
        return Command([str(self.executable), *map(str, arguments)], self.env)


@dataclass(frozen=True)
class Package:
    """Where a missing runtime comes from, on conda-forge."""

    spec: str
    folder: str = "bin"


class Build(NamedTuple):
    command: Command
    sources: Sequence[Path]


class Language(ABC):
    id: str
    title: str
    suffix: str
    comment = "#"
    allows_byte_order_mark = True

    executable: str
    requirement: str
    """What a suitable runtime is, for people."""
    package: Package | None = None
    version_flags: Sequence[str]
    env: Mapping[str, str] = {}

    host_source: Path | None = None
    """A program in this language that serves cases: see `running.host`."""
    time_factor: float = 1
    """How many times the time limit its programs get."""
    slow = False
    """Slow languages start first, so that no core idles at the end of a check."""

    @property
    def lexer(self) -> str:
        """Its name in Pygments."""
        return self.id

    def starter(self, kind: str) -> str:
        """A program to begin from, for `text`, `none`, `dialogue` or `own-source`.

        `@NAME@` in it stands for the stem of its file's name.
        """
        return (STARTERS / self.id / f"{kind}.txt").read_text(encoding="utf-8")

    def file_name(self, event_id: str) -> str:
        return event_id + self.suffix

    def solution(self, event_id: str) -> Path:
        return places.CONTENT / "reference" / self.id / self.file_name(event_id)

    def search_path(self) -> str | None:
        """Where to look for the executable, if not on PATH."""
        return None

    @abstractmethod
    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        """The runtime, if what it printed for `version_flags` shows a suitable one."""

    @abstractmethod
    def command(self, runtime: Runtime, target: Path) -> Command:
        """How to run a target: the script itself, or the folder that it was built into."""

    def syntax_check(self, runtime: Runtime, source: Path) -> Command | None:
        """A command that fails if the script does not parse."""
        return None

    def cannot_run(self, status: int, stderr: str) -> str:
        """Why a program that ended like this is neither right nor wrong, or nothing."""
        return ""


class CompiledLanguage(Language):
    flags: Sequence[str]
    build_helper: Path
    """A program of the kit's that takes part in builds, and so in their cache keys."""

    @abstractmethod
    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        """Commands, to run side by side, that build each source into its empty folder.

        The folders share a parent, which is free to use until the builds are finished.
        """

    @abstractmethod
    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        """Whether the build succeeded. If not, `messages.txt` or the command's output says why."""

    def build_inputs(self, source: Path) -> list[bytes]:
        """Everything of the program's that can change its build."""
        return [bytes(source.name, "utf-8", "replace"), source.read_bytes()]


@cache
def all_languages() -> list[Language]:
    """Python, which has the model solutions, and then the others by name."""
    names = [module.name for module in iter_modules([str(Path(__file__).parent)])]
    modules = (import_module(f"{__package__}.{name}") for name in names)
    found = [module.LANGUAGE for module in modules if hasattr(module, "LANGUAGE")]
    return sorted(found, key=lambda language: (language.id != "python", language.id))


def find_language(name: str) -> Language:
    for language in all_languages():
        if name.lower() in (language.id, language.title.lower(), language.suffix[1:]):
            return language
    ids = [language.id for language in all_languages()]
    raise InputError(
        f"{unknown('language', name, ids)} The kit has {', '.join(ids)}; `judge` takes any other "
        "with --command."
    )


def select_languages(names: Sequence[str]) -> list[Language]:
    wanted = [find_language(name) for name in names]
    return [language for language in all_languages() if not wanted or language in wanted]


def version_at_least(version: str, *minimum: int) -> bool:
    numbers = version.replace("-", ".").split(".")[: len(minimum)]
    return tuple(int(number) for number in numbers if number.isdecimal()) >= minimum
