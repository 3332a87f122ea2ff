"""A copy of what one person handed in, to run their entries from."""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wintergames.grading.entries import Entry, runs_by_itself
from wintergames.grading.handed_in import HandedFile
from wintergames.languages.copies import Copies
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, is_executable, user_program

PYTHON_MODULES = {*sys.stdlib_module_names, "common"}


def _needs_another_name(entry: Entry) -> bool:
    """Whether the entry must be renamed before it can run.

    Python would import a `random.py` in place of its own module, and compilers go by the extension.
    """
    path = entry.file.inside
    return path.suffix != entry.suffix or (path.suffix == ".py" and path.stem in PYTHON_MODULES)


def _is_free(path: Path) -> bool:
    return not os.path.lexists(path) and not any(map(Path.is_file, path.parents))


class PrivateCopy:
    """Keeps an entry from changing what was handed in, or what lies beside another's."""

    def __init__(self, entries: Sequence[Entry], copies: Copies) -> None:
        """Copy the files that these entries were handed in with."""
        self._copies, self._roots = copies, [copies.new_root()]
        self._paths: dict[HandedFile, Path] = {}
        for file in entries[0].companions:
            if not file.problem:
                self._copy(file)
        for entry in entries:
            if not entry.problem and _needs_another_name(entry):
                self._rename(entry)

    def _copy(self, file: HandedFile) -> None:
        """Copy `file` under the first root where its path is free, adding a root if needed."""
        if not any(_is_free(root / file.inside) for root in self._roots):
            self._roots.append(self._copies.new_root())
        copy = self._paths[file] = next(filter(_is_free, (r / file.inside for r in self._roots)))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, copy)
        # A memory stick or an archive may mark every file as executable.
        if is_executable(file.path) and runs_by_itself(copy):
            copy.chmod(0o700)

    def _rename(self, entry: Entry) -> None:
        copy = self._paths[entry.file]
        stem = copy.name.partition(".")[0]
        while stem in PYTHON_MODULES or copy.with_name(stem + entry.suffix).exists():
            stem += "_"
        self._paths[entry.file] = copy.rename(copy.with_name(stem + entry.suffix))

    def program(self, entry: Entry, languages: Languages) -> Program:
        program = user_program(self._paths[entry.file], languages=languages)
        return replace(program, companions=tuple(self._roots), owner=self._roots[0].name)

    def close(self) -> None:
        for root in self._roots:
            shutil.rmtree(root, ignore_errors=True)
