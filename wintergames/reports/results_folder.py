"""The folder that `grade` writes. Its files are replaced together, when all is judged."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from wintergames import cache, places
from wintergames.errors import InputError
from wintergames.grading.entries import Entry, Intake
from wintergames.grading.naming import told_apart
from wintergames.grading.standings import Cells, Standings, Tally
from wintergames.judging.results import Grade
from wintergames.reports.escaping import as_name
from wintergames.reports.exports import json_entry
from wintergames.reports.gradebook import gradebook_csv
from wintergames.reports.pages import Feedback, feedback_on, feedback_page, scoreboard_page
from wintergames.saving import require_replaceable, save_all

GRADEBOOK, RESULTS, SCOREBOARD = "gradebook.csv", "results.json", "scoreboard.html"
VERDICTS, FEEDBACK, LOCK = "verdicts.json", "feedback", ".lock"
OUR_PAGE = b'<meta name="generator" content="wintergames">'
LONGEST_NAME_BYTES = 200
RESERVED = re.compile(r"(?i)^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|$))")


def holds_results(folder: Path) -> bool:
    return all(os.access(folder / name, os.F_OK) for name in (GRADEBOOK, RESULTS, SCOREBOARD))


def _page_name(person: str) -> str:
    """One that Windows allows too."""
    name = re.sub(r'[<>:"/\\|?*]', "_", as_name(person))
    name = name.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore")
    return RESERVED.sub(r"\g<0>_", name)


def _read_verdicts(path: Path) -> dict[str, Any]:
    """A file that is missing, damaged or edited holds none."""
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        stored = json.loads(path.read_bytes())
        if stored["checksum"] == _checksum(stored["content"]):
            return dict(stored["content"])
    return {}


def _checksum(content: object) -> str:
    return cache.key([json.dumps(content).encode()])


class Record(NamedTuple):
    """Only what the files will show, so that memory does not grow with programs' output."""

    key: str
    tally: Tally
    results: list[dict[str, object]]
    feedback: Feedback


class ResultsFolder:
    def __init__(self, folder: Path, sources: Sequence[Path], seed: int, *, again: bool) -> None:
        """A folder that will not do is refused here, so that a long run does not end in that."""
        self.folder, self._seed, self.reused = folder.resolve(), seed, 0
        self._records: dict[Entry, Record] = {}
        for path in (self.folder, self.folder / FEEDBACK):
            nearest = next(each for each in (path, *path.parents) if each.exists())
            if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                raise InputError(f"{places.shown(nearest)} is no folder that can be written to.")
        for name in (GRADEBOOK, RESULTS, SCOREBOARD, VERDICTS):
            require_replaceable(self.folder / name)
        in_use = self.folder.exists() and any(self.folder.iterdir())
        for entries in map(Path.resolve, sources):
            is_an_entrants = in_use and entries in self.folder.parents and not holds_results(folder)
            if is_an_entrants or entries in (self.folder, self.folder / FEEDBACK):
                raise InputError(f"{folder} holds entries. Name another folder with --out.")
        earlier = _read_verdicts(self.folder / VERDICTS)
        self.earlier_cells: Cells | None = earlier.get("cells")
        self._earlier = {} if again else earlier.get("records", {})

    def recall(self, entry: Entry, key: str) -> Tally | None:
        if key not in self._earlier:
            return None
        tally, results, feedback = self._earlier[key]
        self._records[entry] = Record(key, Tally(*tally), results, feedback)
        self.reused += 1
        return self._records[entry].tally

    def keep(self, entry: Entry, key: str, grade: Grade, tally: Tally) -> None:
        results = list(map(json_entry, grade.results))
        self._records[entry] = Record(key, tally, results, feedback_on(entry, grade, self._seed))

    def write(self, intake: Intake, standings: Standings) -> None:
        feedback = {entry: record.feedback for entry, record in self._records.items()}
        # No two are one name, even on a disk that takes `Ann` for `ann`.
        names = told_apart([_page_name(row.person.name) for row in standings.rows], str.casefold)
        pages = {
            self.folder / FEEDBACK / f"{name}.html": feedback_page(standings, row, feedback)
            for row, name in zip(standings.rows, names, strict=True)
        }
        details = intake.roster.columns if intake.roster else []
        files = {
            self.folder / GRADEBOOK: gradebook_csv(standings, details),
            self.folder / RESULTS: self._json(intake, standings),
            self.folder / VERDICTS: self._verdicts(standings),
            self.folder / SCOREBOARD: scoreboard_page(standings),
        }
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / LOCK):  # Another run would remove our pages as old ones.
            save_all(files | pages)
            self._remove_pages_but(list(pages))

    def _verdicts(self, standings: Standings) -> bytes:
        records = {record.key: record[1:] for record in self._records.values() if record.key}
        content = {"cells": standings.cells, "records": records}
        return json.dumps({"checksum": _checksum(content), "content": content}).encode()

    def _json(self, intake: Intake, standings: Standings) -> bytes:
        marks = [
            {
                "person": mark.entry.person,
                "file": mark.entry.file.name,
                "event": mark.entry.event.id,
                "status": mark.status,
                "counts": mark is row.score(mark.entry.event).best,
                "points": mark.points,
                "passed": mark.passed,
                "cases": mark.cases,
                "late": mark.entry.file.late,
            }
            for row in standings.rows
            for mark in row.marks
        ]
        cells = standings.cells
        people = [
            {"person": row.person.name, "points": cells[row.person.name], "total": row.total}
            for row in standings.rows
        ]
        results = [
            {"person": entry.person, "file": entry.file.name} | result
            for entry in intake.entries
            for result in self._records[entry].results
        ]
        report = {
            "exit_code": standings.exit_code,
            "seed": self._seed,
            "people": people,
            "entries": marks,
            "other_files": [{"file": file.name, "reason": why} for file, why in intake.others],
            "results": results,
        }
        return (json.dumps(report, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")

    def _remove_pages_but(self, current: list[Path]) -> None:
        """Those of an earlier run. The organiser's own files stay."""
        kept = {path.stat().st_ino for path in current}  # The disk may spell a name its own way.
        for path in (self.folder / FEEDBACK).glob("*.html"):
            if path.is_file() and path.stat().st_ino not in kept and OUR_PAGE in path.read_bytes():
                path.unlink()
