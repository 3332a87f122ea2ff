"""The files that people hand in, and which of them can be accepted."""

import os
import unicodedata
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

from wintergames import archives
from wintergames.archives import MB, Allowance
from wintergames.catalog.case import matches
from wintergames.errors import InputError

LITTER = (".*", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "Icon\r", "*~", "~$*")
ARCHIVES = ("*.zip", "*.7z", "*.rar", "*.tar", "*.tar.*", "*.tgz")
MOST_FILES, MOST_MB = 1000, 32
"""The limits on what one person hands in through one source."""
MOST_UNPACKED = Allowance(files=100_000, megabytes=1024)
"""The limits on all the archives of a run together."""


@dataclass(frozen=True)
class HandedFile:
    """A file; or, until `Collector.files` has opened it, a folder or a zip."""

    path: Path
    inside: Path
    """The file's path as its author knows it."""
    name: str
    """The file's path within the source, as the organiser knows it."""
    problem: str = ""
    """Why the file cannot be accepted, or "" if it can."""
    late: bool = False
    is_loose: bool = False
    """Whether the file is named for its author, as `Ann.py` is."""

    def member(self, path: Path, within: Path, problem: str) -> "HandedFile":
        name = composed(Path(self.name, within).as_posix())
        return replace(self, path=path, inside=self.inside / within, name=name, problem=problem)


def composed(name: str) -> str:
    """Return `name` in Unicode's composed form, since macOS stores accents apart from letters."""
    return unicodedata.normalize("NFC", name)


def is_litter(name: str) -> bool:
    return any(matches(part, LITTER) for part in name.split("/") if part not in (".", ".."))


def is_folder(path: Path) -> bool:
    """Whether `path` is a real folder, and not a link or a junction to one."""
    is_one = os.path.isdir(path)  # noqa: PTH112 (Path's may raise.)
    return is_one and path.resolve() == path.parent.resolve() / path.name


def problem_with(path: Path, own: Path) -> str:
    """Return why the file at `path`, which must lie within `own`, cannot be accepted, or ""."""
    if not Path(os.path.realpath(path)).is_relative_to(own):
        return "It is a link to somewhere else, and is not followed."
    if not os.access(path, os.R_OK) or is_folder(path):
        return "It cannot be read."
    return "" if path.is_file() else "It is not an ordinary file."


def _size(file: HandedFile) -> int:
    return 0 if file.problem else file.path.stat().st_size


def _within_limits(files: Sequence[HandedFile]) -> Iterator[HandedFile]:
    """Yield `files`, smallest first, with a problem on each archive and each past the limit."""
    allowance = MOST_MB * MB
    for file in sorted(files, key=_size):
        problem = file.problem
        if not problem and matches(file.path.name, ARCHIVES):
            problem = "It is an archive, and has to be unpacked first."
        elif not problem and _size(file) > allowance:
            problem = f"It goes past the limit of {MOST_MB} MB for one person's files."
        allowance -= 0 if problem else _size(file)
        yield replace(file, problem=problem)


@dataclass
class Collector:
    """Lists what people handed in, and unpacks their zips within the limits of one run."""

    scratch: Path
    """Where archives are unpacked."""
    skipped: Collection[Path] = ()
    """The organiser's own folders, in case they lie among the entries."""
    _allowance: Allowance = field(default_factory=lambda: replace(MOST_UNPACKED))

    def contents(self, folder: Path) -> list[Path]:
        paths = sorted(folder.iterdir())
        return [path for path in paths if not is_litter(path.name) and path not in self.skipped]

    def unpacked(self, archive: Path, most: Allowance) -> tuple[Path, list[archives.Skipped]]:
        """Unpack `archive` within `most`, and return its new folder and the skipped members.

        Raises InputError if it is not a zip.
        """
        folder, left = Path(mkdtemp(dir=self.scratch)).resolve(), self._allowance
        allowance = Allowance(min(most.files, left.files), min(most.megabytes, left.megabytes))
        granted = replace(allowance)
        skipped = archives.unpack(archive, folder, allowance, is_litter)
        left.files -= granted.files - allowance.files
        left.megabytes -= granted.megabytes - allowance.megabytes
        return folder, skipped

    def _walk(self, top: HandedFile) -> Iterator[HandedFile]:
        """Yield the files under `top`, and folders that cannot be opened, least nested first."""
        if top.problem:  # It was left in its archive.
            yield top
            return
        waiting = deque([top.path])
        while waiting:
            path = waiting.popleft()
            if not (is_folder(path) and os.access(path, os.R_OK | os.X_OK)):
                yield top.member(path, path.relative_to(top.path), problem_with(path, top.path))
            elif not (path / "pyvenv.cfg").exists():
                waiting += self.contents(path)

    def _opened(self, file: HandedFile) -> Iterator[HandedFile]:
        """Yield `file` or, for a zip, its members as if in a folder of that name.

        A zip within a zip is not opened.
        """
        if file.problem or not archives.is_zip(file.path):
            yield file
            return
        try:
            folder, skipped = self.unpacked(file.path, Allowance(MOST_FILES, MOST_MB))
        except InputError:
            yield replace(file, problem="It is an archive that cannot be opened.")
            return
        inside = Path() if file.is_loose else file.inside.with_suffix("")
        top = replace(file, path=folder, inside=inside, is_loose=False)
        yield from self._walk(top)
        for member, why in skipped:
            known_as = Path() if why == archives.LEADS_OUT else inside / member
            yield replace(top, inside=known_as, name=f"{file.name}/{member}", problem=why)

    def files(self, handed: Sequence[HandedFile]) -> list[HandedFile]:
        """Return the files in what one person handed in, within the limits for one person."""
        # Files without a problem come first, so that the limits are spent on them.
        handed = sorted(handed, key=lambda file: bool(file.problem))
        walk = (each for top in handed for file in self._walk(top) for each in self._opened(file))
        files = list(_within_limits(list(islice(walk, MOST_FILES))))
        if next(walk, None):
            problem = f"It has more than {MOST_FILES:,} files. The most deeply nested are left out."
            files.append(replace(handed[0], inside=Path(), problem=problem))
        return sorted(files, key=lambda file: file.name.split("/"))
