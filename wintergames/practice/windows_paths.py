"""What to tell the author of a program that names a path such as `C:\\Scripts\\skaters.txt`."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.languages import sources
from wintergames.languages.program import BY_ITSELF, Program, shebang

WINDOWS_PATH = re.compile(
    r"""
    (?:(?P<quote>["'])[<>+ ]{0,3})?  # Perl has the mode inside the quotes.
    (?<![\w%$/\\])                   # Neither `%s:` nor `s/a:/b/` has a drive.
    (?P<path>
        [A-Za-z]: (?!\\[nrt](?![a-z])) (?:\\\\?|/) \w  # Nor has "Team A:\n".
        (?(quote) [^"':\r\n]{0,200} | [^\s"':`,;|)}]{0,200})
    )
    """,
    re.VERBOSE,
)
MOST_PATHS = 3


def _windows_paths(program: Program) -> Iterator[tuple[int, str]]:
    """Yield the line number and path, with forward slashes, of each path not in a comment line."""
    if program.template == BY_ITSELF and not shebang(program.source.read_bytes()):
        return  # A compiled program holds all kinds of paths.
    for number, line in enumerate(sources.text_of(program.source).split("\n"), 1):
        if not (program.comment_sign and line.lstrip().startswith(program.comment_sign)):
            for found in WINDOWS_PATH.finditer(line):
                yield number, re.sub(r"[\\/]+", "/", found["path"]).rstrip("/. ")


def _names_in(case: Case) -> dict[str, str]:
    """Return the case's files and folders, by their paths in lower case."""
    paths = map(PurePosixPath, [*case.files, *case.folders])
    return {str(name).lower(): str(name) for path in paths for name in [path, *path.parents[:-1]]}


def _can_open(program: Program, path: str, names: dict[str, str]) -> bool:
    """Return whether the Windows `path` works as it is. `names` are those of `_names_in`."""
    if program.language_id == "vbscript":  # Its interpreter has a drive C: of its own.
        return f"{path}/".lower().startswith("c:/" if "scripts" in names else "c:/scripts/")
    return Path(path).is_absolute() and Path(path).exists()


def _advice(path: str, case: Case, names: dict[str, str]) -> str:
    """Return advice on what to write in place of the Windows `path`."""
    parts = path.split("/")
    for start, part in enumerate(parts):
        if part.lower() in names:
            relative = "/".join([names[part.lower()], *parts[start + 1 :]])
            return f"Write {names.get(relative.lower(), relative)} in its place."
    advice = "Name files from the current folder, with no drive"
    return f"{advice}, or read standard input." if case.text else f"{advice}."


def path_advice(program: Program, case: Case) -> list[str]:
    """Return a note for each of the program's first few paths that do not exist in `case`."""
    names = _names_in(case)
    notes: dict[str, str] = {}
    for line, path in _windows_paths(program):
        if len(notes) < MOST_PATHS and not _can_open(program, path, names):
            shown = path.replace("/", "\\")
            fault = f"{places.shown(program.source)}, line {line}: there is no {shown} here."
            notes.setdefault(path.lower(), f"{fault}\n{_advice(path, case, names)}")
    return list(notes.values())
