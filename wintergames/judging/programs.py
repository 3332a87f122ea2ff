"""An event's own programs: its model answers, and those that are known to be wrong."""

import re
from dataclasses import replace
from pathlib import Path

from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.languages.lookup import Languages
from wintergames.languages.sources import needed_files
from wintergames.toolchain.program import Program, user_program


def program_files(folder: Path) -> list[Path]:
    """A name that starts with `_` is a helper of the programs beside it."""
    files = (path for path in sorted(folder.glob("*")) if path.is_file())
    return [path for path in files if not path.name.startswith((".", "_"))]


def _programs_in(folder: Path, languages: Languages) -> list[Program]:
    """They are the author's, so a sandbox shows them the whole event."""
    programs, games = [], folder.parents[1]
    for path in program_files(folder):
        try:
            program = user_program(path, languages=languages)
        except InputError:  # Notes may lie among the programs. `validate` points them out.
            continue
        seen = (folder.parent, *games.glob("_[!_]*"), *needed_files(path, folder.parent, games))
        programs.append(replace(program, companions=seen))
    return programs


def model_answers(event: Event, languages: Languages) -> list[Program]:
    """In the order of the languages. The first gives the answers to generated inputs."""
    models = _programs_in(event.home / "solutions", languages)
    if event.built_in:
        references = [Program(each.solution(event.id), each) for each in languages.with_references]
        models = [program for program in references if program.source.is_file()] + models
    order = [*languages, None]
    return sorted(models, key=lambda program: order.index(program.language))


def wrong_programs(event: Event, languages: Languages) -> list[Program]:
    return _programs_in(event.home / "wrong", languages)


def mistake_of(program: Program) -> str:
    """A known-wrong program names its mistake in its first line, or after a shebang."""
    start = program.source.read_text(encoding="utf-8", errors="replace").split("\n")[:2]
    named = re.search(r"Mistake: (.*)", "\n".join(start))
    return named[1].strip() if named else ""
