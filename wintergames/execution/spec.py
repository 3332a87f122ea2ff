"""What to run, within which limits, and what came of it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from wintergames.catalog import network
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.manifest import Folder

OFFLINE = "WINTERGAMES_OFFLINE"
MB = 2**20
DEEPEST_FOLDER = 100
ROWS, COLUMNS = 50, 200
"""The size of a program's terminal."""


class Limit(Enum):
    """A limit that a program can exceed. `Limits` holds the figures."""

    TIME = "time"
    WAITING = "waiting"
    OUTPUT = "output"
    DISK = "disk"
    MEMORY = "memory"
    PROCESSES = "processes"


@dataclass(frozen=True)
class Limits:
    """The limits of a run. Each applies to a program together with all the processes it starts."""

    seconds: float = 10
    """Processor time."""
    output_mb: int = 8
    memory_mb: int = 1024
    disk_mb: int = 32
    """The most that a program may add to the files of its case."""
    files: int = 10_000
    processes: int = 512
    """The most processes and threads at once."""

    @property
    def waiting_seconds(self) -> float:
        """The most wall-clock time that a program may spend asleep or blocked."""
        return 2 * self.seconds + 1

    def describe(self, limit: Limit) -> str:
        """Return the message for the author of a program that exceeded `limit`."""
        return {
            Limit.TIME: f"It used more than {self.seconds:g} s of processor time.",
            Limit.WAITING: f"It slept or waited for more than {self.waiting_seconds:g} s.",
            Limit.OUTPUT: f"It printed more than {self.output_mb} MB.",
            Limit.DISK: (
                f"It wrote more than {self.disk_mb} MB to files, made more than {self.files:,} "
                f"files and folders, or nested folders more than {DEEPEST_FOLDER} deep."
            ),
            Limit.MEMORY: f"It used more than {self.memory_mb} MB of memory.",
            Limit.PROCESSES: f"It ran more than {self.processes} processes and threads at once.",
        }[limit]


def tool_limits(seconds: float) -> Limits:
    """Return the generous limits for a tool, such as a compiler."""
    return Limits(seconds, memory_mb=4096, disk_mb=512, files=100_000, processes=2048)


def model_limits(event: Event) -> Limits:
    """Return the limits for a model answer: the event's or the default, whichever is larger."""
    return Limits(
        seconds=max(Limits.seconds, event.time_limit or 0),
        memory_mb=max(Limits.memory_mb, event.memory_limit or 0),
        output_mb=max(Limits.output_mb, event.output_limit or 0),
    )


def default_jobs() -> int:
    """Return one job per core, but at most four, since each may keep a host for every language."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 2, 4)


@dataclass(frozen=True)
class Settings:
    """The settings that apply to all the runs of one judge."""

    fresh: bool = False
    """Whether every case gets a new process, and never a warm host."""
    jobs: int = field(default_factory=default_jobs)
    offline: bool = False
    limits: Limits = field(default_factory=Limits)
    overrides_time: bool = False
    """Whether the time in `limits` holds even for an event that has a limit of its own."""
    keep_compilers: bool = False
    """Whether compilers stay up between builds, for a program that is saved again and again."""
    quiet: bool = False
    """Whether a download shows nothing of its progress."""
    sandbox: bool = False
    """Whether every program runs in the sandbox. An imported event's programs do anyway."""
    no_sandbox: bool = False
    """Whether even an imported event's programs run with the user's rights."""
    hidden: tuple[Path, ...] = ()
    """The folders that a sandbox must hide, beyond the kit's own."""

    @property
    def may_download(self) -> bool:
        return not self.offline and os.environ.get(OFFLINE, "") in ("", "0")

    def limits_for(self, event: Event) -> Limits:
        """Return the limits for a program on `event`, whose own limits win where it has any."""
        seconds = None if self.overrides_time else event.time_limit
        return replace(
            self.limits,
            seconds=seconds or self.limits.seconds,
            memory_mb=event.memory_limit or self.limits.memory_mb,
            output_mb=event.output_limit or self.limits.output_mb,
        )

    def flags(self) -> list[str]:
        """Return the command-line flags that reproduce the verdicts of these settings."""
        return ["--time-limit", f"{self.limits.seconds:g}"] if self.overrides_time else []


class LimitError(Exception):
    """A running program has exceeded `limit`."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(limit.value)
        self.limit = limit


@dataclass(frozen=True)
class Command:
    """A command line, with its own environment variables and the paths that it uses."""

    argv: Sequence[str]
    env: Mapping[str, str] = field(default_factory=dict)
    reads: Sequence[Path] = ()
    """The files and folders that it needs, beyond the system's. A sandbox shows no others."""
    writes: Sequence[Path] = ()
    """The folders that it may change, beyond its scratch folder."""

    def setting(self, name: str, value: str) -> "Command":
        """Return a copy of the command that also sets this environment variable."""
        return replace(self, env={**self.env, name: value})

    def reading(self, *paths: Path) -> "Command":
        """Return a copy of the command that may also read `paths`."""
        return replace(self, reads=list(dict.fromkeys([*self.reads, *paths])))


class Warm(NamedTuple):
    """A warm host, and the request that makes it do what a spec's command does."""

    host: Command
    request: Path
    """The script, or the folder of the build, that the host is asked to run."""
    owner: str = ""
    """Runs share a host only if they have the same owner."""


@dataclass(frozen=True)
class Spec:
    """Everything that decides a run. Make one with `make_spec`."""

    command: Command
    limits: Limits
    case: Case
    folder: Folder
    warm: Warm | None


def make_spec(
    command: Command,
    limits: Limits,
    event: Event | None = None,
    case: Case | None = None,
    *,
    warm: Warm | None = None,
    keep_files: bool = False,
) -> Spec:
    """Return the spec that runs `command` on `case`, in the event's time zone and folder.

    With `keep_files`, the outcome has the written files even if the event judges none.
    """

    def for_event(command: Command) -> Command:
        if event and event.network:
            command = command.setting(network.VARIABLE, event.network.as_json())
        zone = event and event.time_zone
        return command.setting("TZ", zone) if zone else command

    folder = event.folder if event else Folder()
    return Spec(
        for_event(command),
        limits,
        case or Case(),
        structs.replace(folder, writes=True) if keep_files else folder,
        warm and warm._replace(host=for_event(warm.host)),
    )


@dataclass(frozen=True)
class Outcome:
    """What one run of a program did."""

    stdout: bytes
    stderr: str
    seconds: float
    """The wall-clock time of the run."""
    status: int | None
    """The exit code; minus the signal that ended it; or None if the kit stopped it."""
    exceeded: Limit | None = None
    written: Mapping[str, bytes | None] = field(default_factory=dict)
    """The files and folders that it changed, as `Answer.written` lists them."""
    warm: bool = False
    """Whether a warm host ran it."""

    @property
    def answer(self) -> Answer:
        """The output, without a byte order mark, and the changed files."""
        text = self.stdout.decode(errors="surrogateescape")
        return Answer(text.removeprefix("\ufeff"), self.written)

    @property
    def printed(self) -> str:
        """Standard output and then standard error, as text for a message."""
        return (self.stdout.decode(errors="replace") + self.stderr).strip()
