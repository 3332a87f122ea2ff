"""A program to run, in one of the languages or by any command; and an event's own programs."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.execution.native import SYSTEM
from wintergames.keys_and_signals import split_command
from wintergames.languages import sources
from wintergames.languages.language import CompiledLanguage, Language
from wintergames.languages.lookup import Languages

COMMENT_SIGNS = {
    **dict.fromkeys(["c", "cpp", "cs", "go", "java", "js", "kt", "mjs", "rs", "swift", "ts"], "//"),
    **dict.fromkeys(["awk", "bash", "jl", "pl", "ps1", "py", "r", "rb", "sh", "tcl"], "#"),
    **dict.fromkeys(["hs", "lua"], "--"),
}
"""The comment sign by extension.

Under `--command`, `count-yourself` needs one to test code points.
"""
BY_ITSELF = ("{}",)
"""The template of an executable, or of a script with a shebang."""


@dataclass(frozen=True)
class Program:
    """A source file, and the language or the command that runs it."""

    source: Path
    language: Language | None
    template: tuple[str, ...] = ()
    """The command line for a program in no known language, with {} for the source."""
    label: str = ""
    """The name that reports give to the language of a program that has a `template`."""
    companions: tuple[Path, ...] = ()
    """The files and folders of its author's that it may read in a sandbox."""
    owner: str = ""
    """Programs share a warm host only if they have the same owner."""

    @property
    def language_id(self) -> str:
        return self.language.id if self.language else self.label

    @property
    def language_title(self) -> str:
        return self.language.title if self.language else self.language_id

    @property
    def comment_sign(self) -> str:
        """The sign that starts a comment line, or "" if it is not known."""
        by_extension = COMMENT_SIGNS.get(self.source.suffix[1:].lower(), "")
        return self.language.comment if self.language else by_extension


def _template(command: str) -> tuple[str, ...]:
    """Split the value of `--command` into words, with absolute paths and a {} for the source."""
    try:
        name, *words = split_command(command)
    except ValueError as error:
        raise InputError(
            f"--command {command!r} is not a command line like 'node {{}}'."
        ) from error
    # The program runs in a scratch folder, where relative paths would lead nowhere.
    if name != "{}":
        found = SYSTEM.find_program(name)
        if not found:
            raise InputError(f"--command starts with {name!r}, which is no program on PATH.")
        name = str(Path(found).absolute())
    words = [str(Path(w).absolute()) if os.path.isfile(w) else w for w in words]  # noqa: PTH113
    return (name, *words) if "{}" in command else (name, *words, "{}")


def is_executable(path: Path) -> bool:
    """Whether the file is executable.

    The mode is checked too, since on Windows every file passes `os.access`, and the mode goes by
    the extension.
    """
    return os.access(path, os.X_OK) and bool(path.stat().st_mode & 0o111)


def shebang(source: bytes) -> list[str]:
    """Return the interpreter in the source's `#!` line and any argument, or [] without one."""
    line = plain_script(source[:1024]).partition(b"\n")[0].decode(errors="replace")
    return line[2:].strip().split(maxsplit=1) if line.startswith("#!") else []


def plain_script(source: bytes) -> bytes:
    """Convert a script to what a shell and the kernel need: UTF-8, no byte order mark, and LF.

    If its `#!` line already ends in LF, later carriage returns may be meant, and are kept.
    """
    if source.startswith(b"\x7fELF"):
        return source
    has_lf = not source.partition(b"\n")[0].endswith(b"\r") and source.startswith(b"#!")
    return sources.readable(source, mark=False, crlf=has_lf)


def blank_source(program: Program) -> bytes | None:
    """Return a source that runs the way `program` does but does nothing, or None if unknown."""
    source, language = program.source.read_bytes(), program.language
    if isinstance(language, CompiledLanguage):
        return (
            language.starter("text").replace("@NAME@", "Blank").encode() if source.strip() else None
        )
    if program.template == BY_ITSELF and (words := shebang(source)):
        return os.fsencode(f"#!{' '.join(words)}\n")
    return b"" if language else None


def user_program(path: Path, command: str = "", languages: Languages | None = None) -> Program:
    """Return the program at `path`, to be run by `command`, by its language or by itself."""
    if not SYSTEM.reachable(path).is_file():
        raise InputError(f"There is no file {path}.")
    source, languages = SYSTEM.reachable(path).absolute(), languages or Languages()
    language = languages.of_file(source)
    extension = source.suffix[1:].lower() or "executable"
    if command:
        label = language.id if language and not language.shebang_wins else extension
        return Program(source, None, _template(command), label)
    if language and not language.shebang_wins:
        return Program(source, language)
    try:
        has_shebang = bool(shebang(source.read_bytes()))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    executable = is_executable(source)
    if language and not (executable and has_shebang):
        return Program(source, language)
    if executable or has_shebang:
        return Program(source, None, BY_ITSELF, extension)
    known = ", ".join(suffix for each in languages for suffix in each.suffixes)
    raise InputError(
        f"{path} is not executable, has no #! line, and is not one of {known}. Say how to run it, "
        "as in --command 'lua {}'."
    )


def with_its_helpers(program: Program) -> Program:
    """Let a sandbox show the source files in the program's folder that it names, and no others.

    That folder may hold anything, such as other people's work.
    """
    source = program.source.resolve()
    helpers = (file for file in sources.needed_files(source) if sources.is_code_for(source, file))
    inside = (file for file in helpers if source.parent in file.resolve().parents)
    return replace(program, companions=(source, *inside))


def program_files(folder: Path) -> list[Path]:
    """Return the folder's files, except hidden ones and helpers, whose names start with `_`."""
    files = (path for path in sorted(folder.glob("*")) if path.is_file())
    return [path for path in files if not path.name.startswith((".", "_"))]


def _programs_in(folder: Path, languages: Languages) -> list[Program]:
    """Return the programs in one of an event's folders.

    They are the author's, so a sandbox shows them the whole event.
    """
    programs, games = [], folder.parents[1]
    for path in program_files(folder):
        try:
            program = user_program(path, languages=languages)
        except InputError:  # Notes may lie among the programs. `validate` points them out.
            continue
        seen = (
            folder.parent,
            *games.glob("_[!_]*"),
            *sources.needed_files(path, folder.parent, games),
        )
        programs.append(replace(program, companions=seen))
    return programs


def model_answers(event: Event, languages: Languages) -> list[Program]:
    """Return the event's model answers, in the order of `languages`.

    The first one gives the answers to generated inputs.
    """
    models = _programs_in(event.home / "solutions", languages)
    if event.built_in:
        files = {each: each.solution(event.id) for each in languages.with_references}
        models = [
            Program(file, language, companions=(file,))  # Each is one file, with no helpers.
            for language, file in files.items()
            if file.is_file()
        ] + models
    order = [*languages, None]
    return sorted(models, key=lambda program: order.index(program.language))


def chosen_models(event: Event, languages: Languages, names: Sequence[str]) -> list[Program]:
    """Return the event's model answers in the named languages, or all if none is named."""
    wanted = [languages.find(name) for name in names]
    return [m for m in model_answers(event, languages) if m.language in wanted or not wanted]


def wrong_programs(event: Event, languages: Languages) -> list[Program]:
    return _programs_in(event.home / "wrong", languages)


def mistake_of(program: Program) -> str:
    """Return the mistake that a known-wrong program names in its first two lines, or ""."""
    start = sources.text_of(program.source).split("\n")[:2]
    named = re.search(r"Mistake: (.*)", "\n".join(start))
    return named[1].strip() if named else ""
