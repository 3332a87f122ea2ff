"""`fuzz`: look for inputs on which the languages disagree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import Case, File, write_tree
from wintergames.catalog.event import Event
from wintergames.judging.crosscheck import culprit
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result
from wintergames.judging.search import Budget, Search, explore

SAVED = Path("fuzz-failures")


@dataclass(frozen=True)
class Fuzzed:
    event: Event
    tried: int
    obstacles: list[Result]
    """The programs that could not take part."""
    failure: list[Result]


def samples(event: Event) -> list[Case]:
    """Cases enough to prepare every program. For one that reads itself, each makes a new one."""
    cases = [Case()]
    if event.rules.own_source:
        explore(event, "", cases.append)
    return cases


def fuzz(
    judge: Judge, trials: Sequence[Result], inputs: int, seed: int, advance: Callable[[], None]
) -> Fuzzed:
    event = trials[0].event
    obstacles = judge.obstacles(trials)
    blocked = {result.program for result in obstacles}
    programs = list(dict.fromkeys(t.program for t in trials if t.program not in blocked))
    if len(programs) < (2 if event.rules.one_answer else 1):
        return Fuzzed(event, 0, obstacles, [])
    search = Search(judge, event, programs, Budget(inputs), advance)
    search.run(seed)
    note = culprit(search.failure)
    return Fuzzed(event, search.tried, obstacles, [replace(r, note=note) for r in search.failure])


def save(event: Event, case: Case, seed: int) -> tuple[Path, str]:
    """Keep a failing input. Gives its file, and the command that makes it a stored case."""
    names = (f"fuzz-{seed}" + (f"-{n}" if n > 1 else "") for n in range(1, 10**6))
    name = next(n for n in names if not (SAVED / event.id / f"{n}.in").exists())
    path, folder = SAVED / event.id / f"{name}.in", SAVED / event.id / f"{name}.files"
    write_tree(path.parent, {path.name: File(case.text.encode())})
    write_tree(folder, case.files)
    for need in event.folder.needs:
        if need.endswith("/"):
            (folder / need).mkdir(parents=True, exist_ok=True)
    where = ["--dir", str(folder)] if event.folder.needs else []
    about = "Say what this case tests."
    return path, places.command(
        "record", event.id, name, "--input", str(path), *where, "--about", about
    )
