"""The folder that `grade` writes. Its files are replaced together, when all is judged."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from wintergames import places
from wintergames.errors import InputError
from wintergames.grading.entries import Entry, Intake
from wintergames.grading.standings import Row, Standings
from wintergames.judging.results import Grade
from wintergames.reports.escaping import visible
from wintergames.reports.exports import json_entry
from wintergames.reports.gradebook import gradebook_csv
from wintergames.reports.pages import Feedback, feedback_page, scoreboard_page
from wintergames.saving import require_replaceable, save_all

GRADEBOOK, RESULTS, SCOREBOARD = "gradebook.csv", "results.json", "scoreboard.html"
FEEDBACK, LOCK = "feedback", ".lock"
OUR_PAGE = b'<meta name="generator" content="wintergames">'
LONGEST_NAME_BYTES = 200


def holds_results(folder: Path) -> bool:
    return all(os.access(folder / name, os.F_OK) for name in (GRADEBOOK, RESULTS, SCOREBOARD))


def _page_names(standings: Standings) -> Iterator[tuple[Row, str]]:
    """No two are one name, even on a disk that takes `Ann` for `ann`."""
    taken = set()
    for row in standings.rows:
        whole = visible(row.person.name).replace("\\", "_")  # On Windows it parts folders.
        short = whole.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore")
        name, number = short, 1
        while name.casefold() in taken:
            number += 1
            name = f"{short} ({number})"
        taken.add(name.casefold())
        yield row, f"{name}.html"


class ResultsFolder:
    def __init__(self, folder: Path, entries: Path) -> None:
        """A folder that will not do is refused here, so that a long run does not end in that."""
        self.folder, entries = folder.resolve(), entries.resolve()
        self._results: dict[Entry, list[dict[str, object]]] = {}
        self._feedback: dict[Entry, Feedback] = {}
        for path in (self.folder, self.folder / FEEDBACK):
            nearest = next(each for each in (path, *path.parents) if each.exists())
            if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                raise InputError(f"{places.shown(nearest)} is no folder that can be written to.")
        for name in (GRADEBOOK, RESULTS, SCOREBOARD):
            require_replaceable(self.folder / name)
        in_use = self.folder.exists() and any(self.folder.iterdir())
        is_an_entrants = in_use and entries in self.folder.parents and not holds_results(folder)
        if is_an_entrants or entries in (self.folder, self.folder / FEEDBACK):
            raise InputError(f"{folder} holds entries. Name another folder with --out.")

    def keep(self, entry: Entry, grade: Grade) -> None:
        """Only what the files will show, so that memory does not grow with programs' output."""
        whose = {"person": entry.person, "file": entry.name}
        self._results[entry] = [whose | json_entry(result) for result in grade.results]
        self._feedback[entry] = Feedback.on(grade)

    def write(self, intake: Intake, standings: Standings, seed: int) -> None:
        pages = {
            self.folder / FEEDBACK / name: feedback_page(standings, row, self._feedback)
            for row, name in _page_names(standings)
        }
        files = {
            self.folder / GRADEBOOK: gradebook_csv(standings),
            self.folder / RESULTS: self._json(intake, standings, seed),
            self.folder / SCOREBOARD: scoreboard_page(standings),
        }
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / LOCK):  # Another run would remove our pages as old ones.
            save_all(files | pages)
            self._remove_pages_but(list(pages))

    def _json(self, intake: Intake, standings: Standings, seed: int) -> bytes:
        marks = [
            {
                "person": mark.entry.person,
                "file": mark.entry.name,
                "event": mark.entry.event.id,
                "status": mark.status,
                "counts": mark is row.best(mark.entry.event),
                "points": mark.points,
                "passed": mark.passed,
                "cases": mark.cases,
            }
            for row in standings.rows
            for mark in row.marks
        ]
        report = {
            "exit_code": standings.exit_code,
            "seed": seed,
            "entries": marks,
            "other_files": [{"file": name, "reason": why} for name, why in intake.others],
            "results": [result for entry in intake.entries for result in self._results[entry]],
        }
        return (json.dumps(report, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")

    def _remove_pages_but(self, current: list[Path]) -> None:
        """Those of an earlier run. The organiser's own files stay."""
        kept = {path.stat().st_ino for path in current}  # The disk may spell a name its own way.
        for path in (self.folder / FEEDBACK).glob("*.html"):
            if path.is_file() and path.stat().st_ino not in kept and OUR_PAGE in path.read_bytes():
                path.unlink()
