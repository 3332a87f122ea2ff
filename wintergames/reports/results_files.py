"""The files of a results folder: the gradebook, `results.json`, and the pages."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Sequence

from pathvalidate import sanitize_filename

from wintergames.errors import ExitCode
from wintergames.grading.migration import FEEDBACK, GRADEBOOK, RESULTS
from wintergames.grading.naming import told_apart
from wintergames.grading.results_folder import SCOREBOARD
from wintergames.grading.standings import Standings, rounded
from wintergames.reports.pages import feedback_page, scoreboard_page
from wintergames.terminal import as_name

# In much of Europe, Excel starts a new cell at a semicolon.
FORMULA_START = re.compile(r"(^|;)(?=[ \"]*[=+\-@])")
LONGEST_NAME_BYTES = 200


def as_cell(name: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula."""
    return name if name == "-" else FORMULA_START.sub(r"\1'", as_name(name))


def headings_of(standings: Standings, details: Sequence[str] = ()) -> list[str]:
    """Return the events' headings and then the roster's, made different from all the others."""
    events = [column.id for column in standings.columns]
    return told_apart(["name", "total", *events, *details], str.casefold)[2:]


def _gradebook_csv(standings: Standings) -> bytes:
    """Write a row for each person: the name, the roster's other cells, the points, the total."""
    details = list(dict.fromkeys(each for person in standings.people for each in person.details))
    headings = list(map(as_cell, headings_of(standings, details)))
    events = len(standings.columns)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", *headings[events:], *headings[:events], "total"])
    for person in standings.people:
        texts = [person.label, *(person.details.get(heading, "") for heading in details)]
        cells = [person.cell(column.id).shown for column in standings.columns]
        writer.writerow([*map(as_cell, texts), *cells, person.total])
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 by its byte order mark.


def file_stems(names: Iterable[str]) -> list[str]:
    """Turn names into stems of files, which Windows allows and takes no two of for one.

    They reach the disk in UTF-8, since the locale's own encoding may lack their letters.
    """
    # The library drops a final dot or space, which does no harm in front of an extension.
    allowed = (
        sanitize_filename(f"{as_name(name)}.x", "_", max_len=10**4, fs_encoding="utf-8")
        for name in names
    )
    stems = (name.removesuffix(".x").encode() for name in allowed)
    short = [stem[:LONGEST_NAME_BYTES].decode(errors="ignore") for stem in stems]
    return [os.fsdecode(stem.encode()) for stem in told_apart(short, str.casefold)]


def _page_names(standings: Standings) -> list[str]:
    stems = file_stems(person.label for person in standings.people)
    return [f"{FEEDBACK}/{stem}.html" for stem in stems]


def _results_json(standings: Standings, seed: int, code: ExitCode) -> bytes:
    """Write each person's points, each entry's mark, and the result of each case."""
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


def results_files(standings: Standings, seed: int, code: ExitCode) -> dict[str, bytes]:
    """Return the content of each file, by its path within the results folder."""
    pages = zip(_page_names(standings), standings.people, strict=True)
    files = {name: feedback_page(standings, person) for name, person in pages}
    files[GRADEBOOK] = _gradebook_csv(standings)
    files[RESULTS] = _results_json(standings, seed, code)
    files[SCOREBOARD] = scoreboard_page(standings)
    return files
