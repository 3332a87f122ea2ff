"""`fuzz`: look for inputs on which the languages disagree."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from wintergames.catalog.case import Case, save_tree
from wintergames.catalog.event import Event
from wintergames.judging.checking import culprit, run_together, too_large_for
from wintergames.judging.inputs.generating import Generated, generate, shrink
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import OwnSource, kind_of
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.saving import save
from wintergames.toolchain.program import Program

SAVED = Path("fuzz-failures")
SHRINK_SECONDS = 60


@dataclass
class Fuzzed:
    tried: int = 0
    left_out: int = 0
    """How many of those inputs were too large for a slow language."""
    obstacles: list[Result] = field(default_factory=list)
    """The programs that could not take part."""
    failure: list[Result] = field(default_factory=list)
    """Every program's result on the smallest input found that fails one of them."""


def _any_failed(results: Sequence[Result]) -> bool:
    return any(result.failed for result in results)


def fuzz(
    judge: Judge,
    event: Event,
    programs: Sequence[Program],
    inputs: int,
    seed: int,
    advance: Callable[[], None] = lambda: None,
) -> Fuzzed:
    fuzzed = Fuzzed(obstacles=judge.obstacles(Trial(event, Case(), each) for each in programs))
    blocked = {result.program for result in fuzzed.obstacles}
    programs = [program for program in programs if program not in blocked]
    if not programs or "inputs" not in event.defines:
        return fuzzed

    def run(case: Case, confirm: bool = True) -> list[Result]:
        trials = [Trial(event, case, each) for each in programs if not too_large_for(each, case)]
        return run_together(judge, trials, confirm=confirm) if trials else []

    def attempt(generated: Generated) -> tuple[Generated, list[Result]]:
        return generated, run(generated.case)

    def shrunk(found: Generated, results: list[Result]) -> list[Result]:
        def fails(case: Case) -> bool:
            return _any_failed(run(case, confirm=False))

        smaller = run(shrink(event.rules, found, fails, SHRINK_SECONDS))
        failure = smaller if _any_failed(smaller) else results
        return [replace(result, note=culprit(failure)) for result in failure]

    # For a program that reads itself, each input makes a new one to build.
    rewrites = generate(event.rules, seed, inputs) if isinstance(kind_of(event), OwnSource) else ()
    to_build = (Trial(event, each.case, program) for each in rewrites for program in programs)
    attempts = judge.map(attempt, generate(event.rules, seed, inputs))
    with judge.prepared(to_build), closing(attempts):
        for found, results in attempts:
            fuzzed.tried += 1
            fuzzed.left_out += len(results) < len(programs)
            fuzzed.obstacles += [r for r in results if r.verdict is Verdict.NOT_RUN][:1]
            advance()
            if any(result.is_the_events_fault for result in results):
                break
            if _any_failed(results):
                attempts.close()
                fuzzed.failure = shrunk(found, results)
    return fuzzed


def save_failure(event: Event, case: Case, seed: int) -> tuple[Path, str]:
    """Keep a failing input. Gives its file, and the command that makes it a stored case."""
    names = (f"fuzz-{seed}" + (f"-{n}" if n > 1 else "") for n in count(1))
    name = next(n for n in names if not any((SAVED / event.id).glob(f"{n}.*")))
    path, folder = SAVED / event.id / f"{name}.in", SAVED / event.id / f"{name}.files"
    if case.files or case.folders or event.folder.needs:
        save_tree(folder, case.files, case.folders + event.folder.needed_folders)
    save(path, case.text.encode())
    where = ["--dir", str(folder)] if folder.exists() else []
    about = "Say what this case tests."
    return path, event.command(
        "record", event.id, name, "--input", str(path), *where, "--about", about
    )
