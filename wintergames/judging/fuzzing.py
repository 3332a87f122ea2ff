"""`fuzz`: look for inputs on which the languages disagree."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.trees import save_tree
from wintergames.errors import ExitCode
from wintergames.files import save
from wintergames.judging.checking import setup_errors
from wintergames.judging.inputs.generating import Generated, generate, shrink
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result, Verdict
from wintergames.judging.results import exit_code as exit_code_of
from wintergames.judging.voting import culprit, run_together, too_large_for
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, chosen_models, model_answers
from wintergames.languages.runnable import Runnable

SAVED = Path("fuzz-failures")
SHRINK_SECONDS = 60


@dataclass
class Fuzzed:
    """What fuzzing one event found."""

    programs: int = 0
    """How many programs took part."""
    tried: int = 0
    left_out: int = 0
    """How many of those inputs were too large for a slow language."""
    not_run: list[Result] = field(default_factory=list)
    """The results of programs that could not take part."""
    failure: list[Result] = field(default_factory=list)
    """Every program's result on the smallest input found that fails one of them."""


def rivals(event: Event, languages: Languages, names: Sequence[str]) -> list[Program]:
    """Choose the models to fuzz. A lone model needs another one to disagree with."""
    chosen, models = chosen_models(event, languages, names), model_answers(event, languages)
    others = [model for model in models if model not in chosen][:1] if len(chosen) == 1 else []
    return [model for model in models if model in chosen + others]


def _any_failed(results: Sequence[Result]) -> bool:
    return any(result.failed for result in results)


def fuzz(
    judge: Judge,
    event: Event,
    runnables: Sequence[Runnable],
    inputs: int,
    seed: int,
    advance: Callable[[], None] = lambda: None,
) -> Fuzzed:
    """Run the programs on so many generated inputs, and shrink the first disagreement."""
    fuzzed = Fuzzed(not_run=setup_errors(runnables))
    blocked = {result.runnable for result in fuzzed.not_run}
    runnables = [each for each in runnables if each not in blocked]
    fuzzed.programs = len(runnables)
    if not runnables or "inputs" not in event.defines:
        return fuzzed

    def run(case: Case, programs: Sequence[Runnable] = runnables) -> list[Result]:
        able = [each for each in programs if not too_large_for(each, case)]
        return run_together(judge, able, case) if able else []

    def shrunk(found: Generated, results: list[Result]) -> list[Result]:
        """Return every program's result on the smallest input that still fails one of them."""
        quick = [each.unconfirmed() for each in runnables]
        with judge.progress("Smaller inputs", None) as advance_search:

            def fails(case: Case) -> bool:
                advance_search()
                return _any_failed(run(case, quick))

            case = shrink(event.rules, found, fails, SHRINK_SECONDS)
        failure = smaller if _any_failed(smaller := run(case)) else results
        return [replace(result, note=culprit(failure)) for result in failure]

    # The cases are made only if the kind asks for them, as it does when each needs a build.
    for runnable in runnables:
        judge.precompile([(runnable, (each.case for each in generate(event.rules, seed, inputs)))])
    generated = generate(event.rules, seed, inputs)
    with closing(judge.workers.map(lambda each: (each, run(each.case)), generated)) as attempts:
        for found, results in attempts:
            fuzzed.tried += 1
            fuzzed.left_out += len(results) < len(runnables)
            fuzzed.not_run += [r for r in results if r.verdict is Verdict.NOT_RUN][:1]
            advance()
            if any(result.is_the_events_fault for result in results):
                break
            if _any_failed(results):
                attempts.close()
                fuzzed.failure = shrunk(found, results)
    return fuzzed


def exit_code(findings: Sequence[Fuzzed], *, is_broken: bool) -> ExitCode:
    """Return the exit code of a whole run. `is_broken` says whether an event was left out."""
    if code := exit_code_of(r for each in findings for r in (*each.not_run, *each.failure)):
        return code
    if is_broken:
        return ExitCode.BAD_INPUT
    return ExitCode.PASSED if any(each.tried for each in findings) else ExitCode.NOT_RUN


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
