"""The folder that `grade` writes. Its files change together, and no other file is lost."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Self

from filelock import FileLock
from pathvalidate import sanitize_filename

from wintergames import cache, places
from wintergames.errors import ExitCode, InputError
from wintergames.files import FolderUpdate, require_replaceable
from wintergames.grading.migration import FEEDBACK, GRADEBOOK, RESULTS
from wintergames.grading.naming import told_apart
from wintergames.grading.standings import Standings, rounded
from wintergames.grading.stored_marks import VERDICTS, StoredMarks, encode, read_stored_marks
from wintergames.reports.gradebook import gradebook_csv
from wintergames.reports.pages import feedback_page, scoreboard_page
from wintergames.terminal import as_name

SCOREBOARD, KEPT, LOCK = "scoreboard.html", "kept", ".lock"
OUR_PAGE = b'<meta name="generator" content="wintergames">'
LONGEST_NAME_BYTES = 200


def holds_results(folder: Path) -> bool:
    return all(os.access(folder / name, os.F_OK) for name in (GRADEBOOK, RESULTS, SCOREBOARD))


def _page_names(standings: Standings) -> list[str]:
    """Name each person's page, so that Windows allows it and takes no two names for one."""
    names = (f"{as_name(person.label)}.html" for person in standings.people)
    stems = (sanitize_filename(name, "_", max_len=10**4).removesuffix(".html") for name in names)
    short = [stem.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore") for stem in stems]
    return [f"{FEEDBACK}/{stem}.html" for stem in told_apart(short, str.casefold)]


def _results_json(standings: Standings, seed: int, code: ExitCode) -> bytes:
    people, entries, results = [], [], []
    for person in standings.people:
        points = {column.id: person.cell(column.id).shown for column in standings.columns}
        people.append({"person": person.label, "points": points, "total": person.total})
        for event_id, cell in person.cells.items():
            for mark in (*cell.marks, *cell.waiting):
                whose = {"person": person.label, "file": mark.file}
                results += [whose | result for result in mark.results]
                entries.append(
                    {
                        **whose,
                        "event": event_id,
                        "status": mark.status,
                        "counts": mark is cell.best,
                        "points": rounded(mark.points),
                        "passed": mark.passed,
                        "cases": mark.cases,
                        "late": mark.late,
                    }
                )
    others = standings.strays + [each for person in standings.people for each in person.others]
    report = {
        "exit_code": code,
        "seed": seed,
        "people": people,
        "entries": entries,
        "other_files": [{"file": each.file, "reason": each.reason} for each in others],
        "results": results,
    }
    return (json.dumps(report, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


class ResultsFolder:
    """Locked for as long as it is open, so a second run waits and then sees the first's marks."""

    def __init__(self, path: Path, sources: Sequence[Path], *, replace: bool) -> None:
        """Refuse an unfit folder now, and not at the end of a long run."""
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

    def write(
        self, standings: Standings, seed: int, code: ExitCode, uploads: Mapping[str, bytes]
    ) -> dict[str, str]:
        """Replace the folder's files. Returns the new name of each that had to be kept."""
        pages = zip(_page_names(standings), standings.people, strict=True)
        files = {name: feedback_page(standings, person) for name, person in pages}
        files[GRADEBOOK] = gradebook_csv(standings)
        files[RESULTS] = _results_json(standings, seed, code)
        files[SCOREBOARD] = scoreboard_page(standings)
        files |= uploads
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
        # Two names are one file on a disk that ignores letter case.
        known = {*self._stored.files.values()}
        edited = []
        for name in (*files, *stale):
            if (self.path / name).is_file():
                data = (self.path / name).read_bytes()
                if data != files.get(name) and cache.key([data]) not in known:
                    edited.append(name)
        return edited

    def _free_name(self, name: str) -> str:
        path = Path(KEPT, name)
        numbered = (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))
        return next(each for each in numbered if not (self.path / each).exists()).as_posix()

    def _remove_if_unused(self) -> None:
        if {each.name for each in self.path.glob("*")} <= {LOCK}:
            with suppress(OSError):
                (self.path / LOCK).unlink(missing_ok=True)
                self.path.rmdir()
