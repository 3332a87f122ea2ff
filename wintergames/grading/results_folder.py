"""The folder that `grade` writes. Its files change together, and no other file is lost."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Self

from filelock import FileLock

from wintergames import cache, places
from wintergames.errors import InputError
from wintergames.files import FolderUpdate, require_replaceable
from wintergames.grading.migration import FEEDBACK, GRADEBOOK, RESULTS
from wintergames.grading.standings import Standings
from wintergames.grading.stored_marks import VERDICTS, StoredMarks, encode, read_stored_marks

SCOREBOARD, KEPT, LOCK = "scoreboard.html", "kept", ".lock"
OUR_PAGE = b'<meta name="generator" content="wintergames">'


def holds_results(folder: Path) -> bool:
    return all(os.access(folder / name, os.F_OK) for name in (GRADEBOOK, RESULTS, SCOREBOARD))


class ResultsFolder:
    """The folder of `--out`. It is locked while it is open, so a second run waits for the first."""

    def __init__(self, path: Path, sources: Sequence[Path], *, replace: bool) -> None:
        """Refuse a folder that cannot be written or that holds entries, before the long run."""
        self.path, self._replace = path.resolve(), replace
        for folder in (self.path, self.path / FEEDBACK):
            nearest = next(each for each in (folder, *folder.parents) if each.exists())
            if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                raise InputError(f"{places.shown(nearest)} is no folder that can be written to.")
        for name in (GRADEBOOK, RESULTS, SCOREBOARD, VERDICTS):
            require_replaceable(self.path / name)
        self._update = FolderUpdate(self.path)
        is_ours = holds_results(self.path) or self._update.is_unfinished
        is_in_use = not is_ours and any(each.name != LOCK for each in self.path.glob("*"))
        for source in sources:
            is_an_entrants = is_in_use and source in self.path.parents
            if is_an_entrants or source in (self.path, self.path / FEEDBACK):
                raise InputError(f"{path} holds entries. Name another folder with --out.")

    def __enter__(self) -> Self:
        """Lock the folder, complete any update that was cut short, and read its marks."""
        with ExitStack() as stack:
            if not self.path.exists():
                stack.callback(self._remove_if_unused)
            self.path.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(self.path / LOCK))
            self._update.finish()
            try:
                self._stored = read_stored_marks(self.path)
            except InputError:
                if not self._replace:
                    raise
                self._stored = StoredMarks()
            self.standings = self._stored.standings
            """The marks that the folder held when it was opened."""
            self._close = stack.pop_all().close
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def write(self, standings: Standings, reports: Mapping[str, bytes]) -> dict[str, str]:
        """Store the marks, and replace the folder's files by `reports`.

        A file that someone has edited is kept under a new name. Returns those names, by the old.
        """
        files = dict(reports)
        checksums = {name: cache.key([data]) for name, data in files.items()}
        files[VERDICTS] = encode(StoredMarks(standings, checksums))

        stale = [name for name in self._own_files() if name not in files]
        kept = {name: self._free_name(name) for name in self._edited(files, stale)}
        files |= {new: (self.path / name).read_bytes() for name, new in kept.items()}
        self._update.apply(files, stale)
        return kept

    def _own_files(self) -> list[str]:
        """List the files of the last run. Version 1 kept no list, but signed its pages."""
        if self._stored.files:
            return [name for name in self._stored.files if ".." not in name.split("/")]
        pages = (page for page in (self.path / FEEDBACK).glob("*.html") if page.is_file())
        return [f"{FEEDBACK}/{page.name}" for page in pages if OUR_PAGE in page.read_bytes()]

    def _edited(self, files: Mapping[str, bytes], stale: Sequence[str]) -> list[str]:
        """List the files that would be lost, and are not known to be as the kit wrote them."""
        # Any known checksum will do, since two names are one file where letter case is ignored.
        known = {*self._stored.files.values()}
        edited = []
        for name in (*files, *stale):
            if (self.path / name).is_file():
                data = (self.path / name).read_bytes()
                if data != files.get(name) and cache.key([data]) not in known:
                    edited.append(name)
        return edited

    def _free_name(self, name: str) -> str:
        """Return a path in `kept/` for the file `name`, with a number if that is taken."""
        path = Path(KEPT, name)
        numbered = (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))
        return next(each for each in numbered if not (self.path / each).exists()).as_posix()

    def _remove_if_unused(self) -> None:
        if {each.name for each in self.path.glob("*")} <= {LOCK}:
            with suppress(OSError):
                (self.path / LOCK).unlink(missing_ok=True)
                self.path.rmdir()
