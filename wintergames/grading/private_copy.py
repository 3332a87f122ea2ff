"""A person's files, copied to a folder where there is nothing of anyone else's."""

import os
import re
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from wintergames.grading.entries import Entry, Person, runs_by_itself
from wintergames.grading.handed_in import HandedFile
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import Program, user_program

PYTHON_MODULES = {*sys.stdlib_module_names, "common"}


def _needs_another_name(entry: Entry) -> bool:
    """Python would import a `random.py` in place of its own, and compilers go by the extension."""
    path = entry.file.inside
    return path.suffix != entry.suffix or (path.suffix == ".py" and path.stem in PYTHON_MODULES)


class PrivateCopy:
    """An entry can change neither what was handed in, nor what lies beside another's."""

    def __init__(self, person: Person, parent: Path) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="entrant-", dir=parent))
        self._copies: dict[HandedFile, Path] = {}
        # One person may have handed in a folder and loose files, whose names could clash.
        origins: dict[Path, int] = {}
        for file in person.files:
            if not file.problem:
                origin = file.path.parents[len(file.inside.parts) - 1]
                self._copy(file, self._folder / str(origins.setdefault(origin, len(origins))))
        for entry in person.entries:
            if not entry.obstacle and _needs_another_name(entry):
                self._rename(entry)

    def _copy(self, file: HandedFile, folder: Path) -> None:
        copy = self._copies[file] = folder / file.inside
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, copy)
        # A memory stick or an archive may mark every file as executable.
        if os.access(file.path, os.X_OK) and runs_by_itself(copy):
            copy.chmod(0o700)

    def _rename(self, entry: Entry) -> None:
        copy = self._copies[entry.file]
        stem = copy.name.partition(".")[0]
        while stem in PYTHON_MODULES or copy.with_name(stem + entry.suffix).exists():
            stem += "_"
        self._copies[entry.file] = copy.rename(copy.with_name(stem + entry.suffix))

    def program(self, entry: Entry, languages: Languages) -> Program:
        program = user_program(self._copies[entry.file], languages=languages)
        return replace(program, companions=(self._folder,), owner=self._folder.name)

    def name_originals(self, text: str) -> str:
        """A compiler's or a runtime's message, with the files named as their author knows them."""
        return re.sub(rf"{re.escape(str(self._folder))}/\d+/", "", text)

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
