"""A copy of what one person handed in, to run their entries from."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from wintergames.grading.entries import Entry, runs_by_itself
from wintergames.grading.handed_in import HandedFile
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import Program, is_executable, user_program

PYTHON_MODULES = {*sys.stdlib_module_names, "common"}


def _needs_another_name(entry: Entry) -> bool:
    """Python would import a `random.py` in place of its own, and compilers go by the extension."""
    path = entry.file.inside
    return path.suffix != entry.suffix or (path.suffix == ".py" and path.stem in PYTHON_MODULES)


class PrivateCopy:
    """An entry can change neither what was handed in, nor what lies beside another's."""

    def __init__(self, entries: Sequence[Entry], parent: Path) -> None:
        """The entries were handed in together."""
        self._folder = Path(tempfile.mkdtemp(prefix="entrant-", dir=parent))
        self._copies: dict[HandedFile, Path] = {}
        for file in entries[0].companions:
            if not file.problem:
                self._copy(file)
        for entry in entries:
            if not entry.obstacle and _needs_another_name(entry):
                self._rename(entry)

    def _copy(self, file: HandedFile) -> None:
        """Of two files with one name, the second goes into another folder."""
        places = (self._folder / str(number) / file.inside for number in count())
        free = (
            p for p in places if not os.path.lexists(p) and not any(map(Path.is_file, p.parents))
        )
        copy = self._copies[file] = next(free)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, copy)
        # A memory stick or an archive may mark every file as executable.
        if is_executable(file.path) and runs_by_itself(copy):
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
        return re.sub(rf"{re.escape(str(self._folder))}[/\\]\d+[/\\]", "", text)

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
