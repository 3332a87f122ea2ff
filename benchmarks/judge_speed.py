"""How long a learner waits for a verdict on a right program that has just been edited."""

import secrets
import shlex
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import pexpect

from benchmarks.measuring import CORES, FIVE_LANGUAGES, INVOKE, Row, kit, timed, toolchain, within
from benchmarks.speed import oj
from wintergames import places
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.execution.backend import environment
from wintergames.languages.language import CompiledLanguage, Language
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program
from wintergames.languages.toolchain import Toolchain

EVENT = "pairing-off"
ROUNDS = 5
THINKING_SECONDS = 1


def _edit(language: Language, attempt: Path) -> None:
    model = language.solution(EVENT).read_text(encoding="utf-8")
    attempt.write_text(f"{model}{language.comment} {secrets.token_hex()}\n", encoding="utf-8")


def _compile_seconds(tools: Toolchain, language: Language, attempt: Path) -> float:
    """One run of the language's own compiler, as a user of oj would start it."""
    if not isinstance(language, CompiledLanguage):
        return 0
    runtime, out = tools.runtime(language), attempt.parent / secrets.token_hex(4)
    out.mkdir()
    if language.id == "java":
        javac = runtime.executable.resolve().with_name("javac")
        return timed([str(javac), "-d", str(out), str(attempt)])
    [build] = language.build_commands(runtime, {attempt: out})
    return timed(build.command.argv, environment(build.command))


def oj_seconds(
    tools: Toolchain, event: Event, language: Language, attempt: Path, *, may_fail: bool = False
) -> float:
    command = tools.runnable(event, Program(attempt, language)).build()
    files = [*event.home.glob("*.in"), *event.home.glob("*.out")]
    cases = ["--directory", str(event.home), "--ignore-spaces-and-newlines", *map(str, files)]
    argv = oj("test", "-j", str(CORES), "-c", shlex.join(command.argv), *cases)
    testing = timed(argv, environment(command), attempt.parent, may_fail=may_fail)
    return _compile_seconds(tools, language, attempt) + testing


def _save_to_verdict(attempt: Path, edit: Callable[[], None]) -> list[float]:
    argv = [*INVOKE[1:], "judge", EVENT, str(attempt), "--watch", "--no-score"]
    watch = pexpect.spawn(INVOKE[0], argv, cwd=places.CONTENT, timeout=120)
    try:
        watch.expect("Watching")
        seconds = []
        for _ in range(ROUNDS):
            time.sleep(THINKING_SECONDS)
            started = time.monotonic()
            edit()
            watch.expect("it passes.*200.*Watching")
            seconds.append(time.monotonic() - started)
        return seconds
    finally:
        watch.sendintr()
        watch.expect(pexpect.EOF)


def _rows(tools: Toolchain, event: Event, language: Language, scratch: Path) -> Iterator[Row]:
    attempt = scratch / language.file_name(EVENT)
    ours, theirs = [], []
    for _ in range(ROUNDS):  # By turns, so that a busy moment costs both sides.
        _edit(language, attempt)
        ours.append(kit("judge", EVENT, str(attempt), "--no-score"))
        theirs.append(oj_seconds(tools, event, language, attempt))
    watched = _save_to_verdict(attempt, lambda: _edit(language, attempt))
    yield within(f"judge, {language.title}", median(ours), "oj test", median(theirs), 1)
    yield within(f"--watch, {language.title}", median(watched), "oj test", median(theirs), 0.7)


def judge_against_oj(scratch: Path) -> Iterator[Row]:
    event = Catalog().find(EVENT)
    with toolchain() as tools:
        for name in FIVE_LANGUAGES:
            yield from _rows(tools, event, Languages().find(name), scratch)
