"""Read the marks of a results folder that version 1 wrote, or whose `verdicts.json` is lost.

`results.json` has the points, `gradebook.csv` has the roster, and only the feedback pages have the
events' titles and the organiser's comments.
"""

import csv
import json
import re
from collections import defaultdict
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wintergames import places
from wintergames.errors import InputError
from wintergames.files import decode
from wintergames.grading.roster import ids_among
from wintergames.grading.standings import (
    Cell,
    Column,
    HandMark,
    Mark,
    Person,
    Standings,
    Status,
    rounded,
)

if TYPE_CHECKING:
    from bs4 import Tag

GRADEBOOK, RESULTS, FEEDBACK = "gradebook.csv", "results.json", "feedback"


def _pages(folder: Path) -> dict[str, "Tag"]:
    """Return the feedback pages, by the label of their person."""
    from bs4 import BeautifulSoup

    files = sorted((folder / FEEDBACK).glob("*.html"))
    pages = (BeautifulSoup(file.read_bytes(), "html.parser") for file in files)
    return {name.get_text(): page for page in pages if (name := page.select_one("h1 bdi"))}


def _roster_rows(folder: Path, events: int) -> dict[str, dict[str, str]]:
    """Return each person's cells between the name and the events."""
    path = folder / GRADEBOOK
    lines = decode(path.read_bytes()).splitlines() if path.exists() else [""]
    header, *rows = csv.reader(lines)
    last = header.index("total") if "total" in header else 0
    headings = header[1 : max(last - events, 1)]
    cells = ([cell.removeprefix("'") for cell in row] for row in rows if row)
    return {name: dict(zip(headings, details, strict=False)) for name, *details in cells}


def _columns(report: dict[str, Any], pages: dict[str, "Tag"]) -> list[Column]:
    """Return a column for each event.

    Every page begins with a table of the events' titles and points, in the gradebook's order.
    """
    ids = next((list(person["points"]) for person in report.get("people", [])), [])
    rows = next(iter(pages.values())).select("main > table tbody tr") if pages else []
    cells = [[cell.get_text() for cell in row.select("th, td")] for row in rows]
    if not ids:  # Version 1.1 lists no people.
        ids = report["events"]
    if len(cells) != len(ids):
        return [Column(each, each, 0) for each in ids]
    return [Column(each, row[0], int(row[1])) for each, row in zip(ids, cells, strict=True)]


def _feedback(section: "Tag | None") -> list[tuple[str, str]]:
    """Return each entry's path and the HTML under it, beginning with the one that counts."""
    entries: list[tuple[str, str]] = []
    for part in section.find_all(recursive=False) if section else ():
        if part.name == "h3":
            entries.append((part.get_text(), ""))
        elif entries:
            entries[-1] = entries[-1][0], entries[-1][1] + part.decode()
    return entries


def _by_hand(section: "Tag | None", extra_points: Fraction) -> list[HandMark]:
    """Return the marks that the page shows; or, if it is gone, one that makes the sum right."""
    marks = []
    for comment in section.select("p > .comment") if section else ():
        points = comment.find_previous_sibling("strong")
        number = points.get_text().split()[0].replace(",", "") if points else "0"
        marks.append(HandMark(Fraction(number), comment.get_text()))
    return marks or ([HandMark(extra_points)] if rounded(extra_points) else [])


def _mark(entry: dict[str, Any], results: list[dict[str, Any]], feedback: dict[str, str]) -> Mark:
    """Return an entry's mark. `feedback` holds the feedback's HTML by the path of each entry."""
    path = max((p for p in feedback if entry["file"].endswith(p)), key=len, default="")
    path = path or (
        next(iter(feedback)) if len(feedback) == 1 else entry["file"].rpartition("/")[2]
    )
    return Mark(
        entry["file"],
        path,
        entry.get("late", False),
        Status(entry["status"]),
        Fraction(str(entry["points"])),
        entry["passed"],
        entry["cases"],
        not_judged="An earlier run could not judge it." if entry["status"] == "not judged" else "",
        results=results,
        feedback={"html": feedback.get(path, "")},
    )


def _standings(folder: Path, report: dict[str, Any]) -> Standings:
    """Rebuild the standings from `report`, which is `results.json`, and the files beside it."""
    pages = _pages(folder)
    if "people" not in report and (folder / GRADEBOOK).exists():
        header = decode((folder / GRADEBOOK).read_bytes()).partition("\n")[0]
        report["events"] = next(csv.reader([header]))[1:-1]
    entered = [entry["event"] for entry in report["entries"]]
    report["events"] = list(dict.fromkeys(report.get("events", []) + entered))
    columns = _columns(report, pages)
    rows = _roster_rows(folder, len(columns))
    entries, results = defaultdict(list), defaultdict(list)
    for entry in report["entries"]:
        entries[entry["person"], entry["event"]].append(entry)
    for result in report["results"]:
        results[result.pop("person"), result.pop("file")].append(result)

    shown = {person["person"]: person["points"] for person in report.get("people", [])}
    people = []
    for label in dict.fromkeys([*(shown or pages), *(label for label, _ in entries)]):
        details = rows.get(label, {})
        name, on_roster = re.sub(r" \(\d+\)$", "", label), any(details.values())
        people.append(person := Person(name, details, ids_among(details), on_roster, label))
        for number, column in enumerate(columns, 1):
            section = pages[label].select_one(f"#event-{number}") if label in pages else None
            feedback = dict(_feedback(section))
            cell = Cell(
                [_mark(e, results[label, e["file"]], feedback) for e in entries[label, column.id]]
            )
            points = shown.get(label, {}).get(column.id, "")
            extra = 0 if isinstance(points, str) else Fraction(str(points)) - (cell.points or 0)
            cell.by_hand = _by_hand(section, Fraction(extra))
            if cell.marks or cell.by_hand:
                person.cells[column.id] = cell
    return Standings(columns, people)


def standings_of_version_1(folder: Path) -> Standings:
    """Return what the folder holds, which is nothing if it has no `results.json` of `grade`'s."""
    path = folder / RESULTS
    try:
        report = json.loads(path.read_bytes())
        is_ours = isinstance(report, dict) and "entries" in report
        return _standings(folder, report) if is_ours else Standings()
    except (FileNotFoundError, NotADirectoryError):
        return Standings()
    except (ValueError, TypeError, LookupError, AttributeError, csv.Error, InputError) as error:
        if not (folder / GRADEBOOK).exists():  # It is some other program's file.
            return Standings()
        raise InputError(
            f"The marks in {places.shown(folder)} cannot be read ({error}). Give --replace to "
            "start anew and keep its files under other names, or name another folder with --out."
        ) from error
