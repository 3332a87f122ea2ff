"""Time and weigh commands."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.errors import KitError
from wintergames.execution.spec import MB, Command, Settings
from wintergames.languages.lookup import Languages
from wintergames.languages.program import chosen_models
from wintergames.languages.toolchain import Toolchain

CORES = 2
FIVE_LANGUAGES = ("python", "fsharp", "java", "perl", "powershell")
IN_FIVE_LANGUAGES = [word for name in FIVE_LANGUAGES for word in ("--lang", name)]
INVOKE = (sys.executable, "-m", "invoke")

# A child's peak memory starts at its parent's, so a small process stands in between.
WEIGH = (
    "import os, sys; "
    "_, status, used = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0); "
    "print('', used.ru_utime + used.ru_stime, used.ru_maxrss); "
    "sys.exit(os.waitstatus_to_exitcode(status))"
)


class Row(NamedTuple):
    work: str
    measured: str
    against: str
    result: str
    target: str
    met: bool


def faster(work: str, ours: float, rival: str, theirs: float, target: int) -> Row:
    ratio = theirs / ours
    against = f"{rival}: {theirs:.1f} s"
    return Row(
        work, f"{ours:.1f} s", against, f"{ratio:.1f}× faster", f"{target}×", ratio >= target
    )


def within(work: str, ours: float, rival: str, theirs: float, target: float) -> Row:
    ratio = ours / theirs
    against, result = f"{rival}: {theirs:.2f} s", f"{ratio:.2f}× the time"
    return Row(work, f"{ours:.2f} s", against, result, f"≤ {target}×", ratio <= target)


def timed(
    argv: Sequence[str],
    env: Mapping[str, str] | None = None,
    cwd: Path = places.CONTENT,
    *,
    status: int = 0,
    may_fail: bool = False,
) -> float:
    """The seconds that a command takes. It must end with `status`, unless it may fail."""
    started = time.monotonic()
    run = subprocess.run(argv, env=env, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True)
    if run.returncode != status and not may_fail:
        said = (run.stdout + run.stderr).decode(errors="replace")[-2000:]
        raise KitError(f"{' '.join(argv[:6])} ... failed:\n{said}")
    return time.monotonic() - started


def kit(*arguments: str) -> float:
    return timed([*INVOKE, *arguments])


class Cost(NamedTuple):
    status: int
    seconds: float
    """Processor time, with that of the processes that it waited for."""
    megabytes: float
    """The peak of the largest process."""


def cost(argv: Sequence[str], stdin: Path, env: Mapping[str, str] | None = None) -> Cost:
    """Run a command in the folder of its input."""
    with stdin.open("rb") as stream:
        weighed = [sys.executable, "-S", "-c", WEIGH, *argv]
        run = subprocess.run(weighed, stdin=stream, capture_output=True, cwd=stdin.parent, env=env)
    seconds, kilobytes = map(float, run.stdout.split()[-2:])
    return Cost(run.returncode, seconds, kilobytes / 1024)


def _tree_mb(root: psutil.Process) -> float:
    total = 0
    with suppress(psutil.Error):
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.Error):
                total += process.memory_info().rss
    return total / MB


def memory_samples(*arguments: str, env: Mapping[str, str] | None = None) -> list[float]:
    """The resident megabytes of the kit's whole process tree, ten times a second."""
    samples = []
    with TemporaryFile() as log:
        argv, full_env = [*INVOKE, *arguments], {**os.environ, **(env or {})}
        process = psutil.Popen(argv, cwd=places.CONTENT, env=full_env, stdout=log, stderr=log)
        while process.poll() is None:
            samples.append(_tree_mb(process))
            time.sleep(0.1)
        if process.returncode:
            log.seek(0)
            raise KitError(f"{arguments[0]} failed:\n{log.read().decode()[-2000:]}")
    return samples


def toolchain() -> closing[Toolchain]:
    return closing(Toolchain(Settings(jobs=CORES), Languages(), lambda _: None))


def model_commands(
    events: Sequence[Event], languages: Sequence[str] = ()
) -> list[tuple[Event, Command]]:
    """How to run each of these events' model answers, built."""
    models = [(e, m) for e in events for m in chosen_models(e, Languages(), languages)]
    with toolchain() as tools:
        runnables = [tools.runnable(event, model).fresh() for event, model in models]
        tools.precompile(runnables)
        return [(runnable.event, runnable.build()) for runnable in runnables]
