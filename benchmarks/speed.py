"""The kit's speed, against online-judge-tools and against its own slow ways."""

import os
import shlex
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE, Popen
from unittest.mock import patch

from benchmarks.measuring import (
    CORES,
    FIVE_LANGUAGES,
    IN_FIVE_LANGUAGES,
    Row,
    faster,
    kit,
    model_commands,
    timed,
    toolchain,
    within,
)
from wintergames.catalog.catalog import Catalog
from wintergames.errors import KitError, UnavailableError
from wintergames.execution.backend import environment
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Command
from wintergames.judging.kinds import kind_of
from wintergames.languages.builds import Builds
from wintergames.languages.fsharp import LANGUAGE as FSHARP

JOBS = ("--jobs", str(CORES))
TURNS = 5
OJ_FUZZ_INPUTS, OUR_FUZZ_INPUTS = 300, 3000
GENERATOR = "import random; print(*(random.randrange(10**18) for _ in range(52)))"
OJ_WITHOUT_UPDATE_CHECK = (
    "import onlinejudge_command.update_checking as updates; updates.run = lambda: True; "
    "from onlinejudge_command.main import main; main()"
)


def oj(*arguments: str) -> list[str]:
    if not find_spec("onlinejudge_command"):
        raise UnavailableError("This needs online-judge-tools: pip install -e '.[bench]'.")
    return [sys.executable, "-u", "-c", OJ_WITHOUT_UPDATE_CHECK, *arguments]


def check_against_oj(scratch: Path) -> Iterator[Row]:
    """oj can neither bring files to a case nor call a function, so such events are left out."""
    fixed = (event for event in Catalog() if kind_of(event).comparison.has_one_answer)
    events = [event for event in fixed if not (event.folder.needs or event.function)]
    commands = model_commands(events, FIVE_LANGUAGES)

    def oj_test(event_home: Path, command: Command) -> float:
        files = [*event_home.glob("*.in"), *event_home.glob("*.out")]
        cases = ["--directory", str(event_home), "--ignore-spaces-and-newlines", *map(str, files)]
        argv = oj("test", "-j", str(CORES), "-c", shlex.join(command.argv), *cases)
        return timed(argv, environment(command), scratch)

    selection = [word for event in events for word in ("--event", event.id)]
    theirs, our_runs = 0.0, []
    for turn in range(TURNS):  # A shared machine's speed drifts, and both sides should feel it.
        theirs += sum(oj_test(event.home, command) for event, command in commands[turn::TURNS])
        our_runs.append(kit("check", *selection, *IN_FIVE_LANGUAGES, *JOBS))
    ours = median(our_runs)
    cases = sum(len(event.cases) for event in events)
    starts = len(commands) * median(timed(oj("--help")) for _ in range(5))
    rival = f"oj test ({starts:.0f} s of it oj's own starts)"
    yield faster(f"{cases} fixed-answer cases × 5 languages", ours, rival, theirs, 25)


def warm_against_fresh(_: Path) -> Iterator[Row]:
    fresh = kit("check", "--fresh", *IN_FIVE_LANGUAGES, *JOBS)
    ours = median(kit("check", *IN_FIVE_LANGUAGES, *JOBS) for _ in range(3))
    yield faster("the whole check", ours, "check --fresh", fresh, 5)


def with_and_without_vbscript(_: Path) -> Iterator[Row]:
    pairs = [(kit("check", *JOBS), kit("check", *IN_FIVE_LANGUAGES, *JOBS)) for _ in range(2)]
    six, five = map(median, zip(*pairs, strict=True))
    yield within("the whole check, with VBScript", six, "without", five, 2)


def fuzz_against_oj(scratch: Path) -> Iterator[Row]:
    (_, python), (_, java) = model_commands([Catalog().find("card-shuffle")], ["python", "java"])
    theirs = _oj_hack_rate(scratch, python, java)
    selection = ["--event", "card-shuffle", "--lang", "python", "--lang", "java", "--seed", "1"]
    ours = OUR_FUZZ_INPUTS / kit("fuzz", *selection, "--cases", str(OUR_FUZZ_INPUTS), *JOBS)
    against, ratio = f"oj --hack: {theirs:.1f}/s", ours / theirs
    work = "fuzz, Python against Java"
    yield Row(work, f"{ours:.0f} inputs/s", against, f"{ratio:.1f}× as many", "15×", ratio >= 15)


def _oj_hack_rate(scratch: Path, expected: Command, actual: Command) -> float:
    """oj goes on until it finds a difference, so it is stopped after so many attempts."""
    generator = shlex.join([sys.executable, "-S", "-c", GENERATOR])
    sides = ["--hack-expected", shlex.join(expected.argv), "--hack", shlex.join(actual.argv)]
    argv = oj("generate-input", "-j", str(CORES), *sides, generator)
    started = time.monotonic()
    with Popen(
        argv, cwd=scratch, env=environment(expected), stdout=PIPE, stderr=DEVNULL, text=True
    ) as hack:
        attempts = (line for line in hack.stdout or () if "-th attempt" in line)
        made = len(list(islice(attempts, OJ_FUZZ_INPUTS)))
        seconds = time.monotonic() - started
        hack.terminate()
    if made < OJ_FUZZ_INPUTS:
        raise KitError(f"oj stopped after {made} attempts.")
    return made / seconds


def batch_against_single_builds(scratch: Path) -> Iterator[Row]:
    """The other side is the kit's own way to build one file, with a compiler on each core."""
    sources = [FSHARP.solution(event.id) for event in Catalog() if not event.function]
    with toolchain() as tools:
        runtime = tools.runtime(FSHARP)
    singles = [
        build.command
        for source in sources
        for build in FSHARP.build_commands(runtime, {source: scratch / source.stem})
    ]
    started = time.monotonic()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(lambda one: timed(one.argv, environment(one)), singles))
    theirs, started = time.monotonic() - started, time.monotonic()
    empty_cache = patch.dict(os.environ, WINTERGAMES_CACHE=str(scratch / "cache"))
    with closing(Executor()) as executor, empty_cache:
        builds = Builds(executor, jobs=CORES, notify=lambda _: None, keep=False)
        built = builds.build(FSHARP, runtime, sources)
    ours = time.monotonic() - started
    for result in built:
        if isinstance(result, Exception):
            raise result
    yield faster(f"building {len(sources)} F# programs", ours, "a compiler a file", theirs, 3)


def list_against_version(_: Path) -> Iterator[Row]:
    pairs = [(kit("--list"), kit("--version")) for _ in range(15)]
    listing, version = (median(times) * 1000 for times in zip(*pairs, strict=True))
    against, ratio = f"invoke --version: {version:.0f} ms", listing / version
    yield Row(
        "invoke --list", f"{listing:.0f} ms", against, f"{ratio:.2f}× the time", "≤ 2×", ratio <= 2
    )
