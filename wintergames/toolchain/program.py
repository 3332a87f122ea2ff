"""A program to run: a source in one of the languages, or any command."""

import os
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

from wintergames.errors import InputError
from wintergames.languages.language import Language
from wintergames.languages.registry import Languages


@dataclass(frozen=True)
class Program:
    source: Path
    language: Language | None
    template: tuple[str, ...] = ()
    """The command line of a program in no language of ours, with {} for the source."""
    label: str = ""
    """What reports call such a program's language."""
    companions: tuple[Path, ...] = ()
    """The files and folders of its author's that it may read in a sandbox."""

    @property
    def language_id(self) -> str:
        return self.language.id if self.language else self.label

    @property
    def language_title(self) -> str:
        return self.language.title if self.language else self.language_id


def _template(command: str) -> tuple[str, ...]:
    try:
        name, *words = shlex.split(command)
    except ValueError as error:
        raise InputError(
            f"--command {command!r} is not a command line like 'node {{}}'."
        ) from error
    # The program runs in a scratch folder, where relative paths would lead nowhere.
    if name != "{}":
        found = shutil.which(name)
        if not found:
            raise InputError(f"--command starts with {name!r}, which is no program on PATH.")
        name = str(Path(found).absolute())
    words = [str(Path(w).absolute()) if os.path.isfile(w) else w for w in words]  # noqa: PTH113
    return (name, *words) if "{}" in command else (name, *words, "{}")


def user_program(path: Path, command: str = "", languages: Languages | None = None) -> Program:
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    source = path.absolute()
    known = {language.suffix: language for language in languages or Languages()}
    language = known.get(source.suffix.lower())
    label = language.id if language else source.suffix[1:].lower() or "executable"
    if command:
        return Program(source, None, _template(command), label)
    if language:
        return Program(source, language)
    if os.access(source, os.X_OK):
        return Program(source, None, ("{}",), label)
    raise InputError(
        f"{path} is neither executable nor one of {', '.join(known)}. Say how to run it, as in "
        "--command 'node {}'."
    )
