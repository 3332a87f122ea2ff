"""The standings as a table: for a spreadsheet, and for a terminal."""

import csv
import io
import re
from collections.abc import Sequence

from wintergames.errors import counted
from wintergames.grading.entries import Intake
from wintergames.grading.naming import told_apart
from wintergames.grading.standings import Cells, Score, Standings, Status
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.escaping import as_name, visible

# In much of Europe, Excel starts a new cell at a semicolon.
FORMULA_START = re.compile(r"(^|;)(?=[ \"]*[=+\-@])")
STYLES = {Status.SOLVED: "green", Status.FAILED: "red", Status.NOT_JUDGED: "yellow"}
OTHERS_SHOWN = 10
"""Of one person's files that are no entry."""


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula."""
    return FORMULA_START.sub(r"\1'", as_name(name))


def _headings(standings: Standings, details: Sequence[str] = ()) -> list[str]:
    """Those of the events, and then of the roster. None repeats another, or `name` or `total`."""
    events = [event.id for event in standings.events]
    return told_apart(["name", "total", *events, *details], str.casefold)[2:]


def gradebook_csv(standings: Standings, details: Sequence[str]) -> bytes:
    """`details` are the roster's other columns."""
    text, headings = io.StringIO(), list(map(_as_text, _headings(standings, details)))
    writer, events = csv.writer(text), len(standings.events)
    writer.writerow(["name", *headings[events:], *headings[:events], "total"])
    for row in standings.rows:
        own = row.person.student.details if row.person.student else [""] * len(details)
        cells = [row.score(event).cell for event in standings.events]
        writer.writerow([*map(_as_text, [row.person.name, *own]), *cells, row.total])
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 by its byte order mark.


def _terminal_cell(score: Score) -> tuple[str, str]:
    """Its text and style. It has the points, unless they are plainly all or none."""
    if not (mark := score.best):
        return f"({score.cell})" if score.extras else "-", "dim"
    if mark.status is Status.NOT_JUDGED:
        return mark.status, STYLES[mark.status]
    sign = "✓" if mark.status is Status.SOLVED else "✗"
    is_plain = not score.extras and (mark.status is Status.SOLVED or not mark.points)
    points = "" if is_plain else f" ({score.cell})"
    return f"{sign} {mark.passed}/{mark.cases}{points}", STYLES[mark.status]


def _show_table(standings: Standings) -> None:
    """A column an event; or, where those would not fit, a line an entry."""
    from rich.text import Text

    ids = list(map(visible, _headings(standings)))
    wide = new_table("Rank", "Name", "Total", *ids)
    narrow = new_table("Rank", "Name", "Total", "Entries")
    narrow.columns[1].overflow = "fold"
    for place in standings.places:
        start = place.label, as_name(place.row.person.name), str(place.row.total)
        scores = list(map(place.row.score, standings.events))
        wide.add_row(*start, *(Text(*_terminal_cell(score)) for score in scores))
        entered = [(name, each) for name, each in zip(ids, scores, strict=True) if each.cell != ""]
        lines = [Text.assemble(_terminal_cell(score), " ", name) for name, score in entered]
        narrow.add_row(*start, Text("\n").join(lines))
    width = screen().measure(wide, options=screen().options.update_width(10_000)).maximum
    screen().print("", wide if width <= screen().width else narrow)


def show_other_files(intake: Intake, *, with_documents: bool = False) -> None:
    groups = [intake.strays, *(person.others for person in intake.people)]
    groups = [
        [each for each in some if with_documents or not each.is_a_document] for some in groups
    ]
    if any(groups):
        print_line("\nFiles that are no entry:", "bold")
    for others in groups:
        most = len(others) if others is groups[0] else OTHERS_SHOWN
        for file, why in others[:most]:
            print_wrapped(as_name(f"{file.name}: {why}"), indent="  ")
        if others[most:]:
            print_line(f"  …and {len(others[most:]):,} more there, which results.json lists.")


def show_doubts(intake: Intake) -> None:
    if unsure := [person for person in intake.people if person.doubt]:
        print_line("\nNot matched, and so given a row of their own:", "bold yellow")
    for person in unsure:
        print_wrapped(as_name(f"{person.name}: {person.doubt}"), "yellow", indent="  ")


def show_changes(before: Cells, now: Cells) -> None:
    def said(cell: float | str) -> str:
        return "nothing" if cell == "" else str(cell)

    changes = []
    for name in now | before:
        old, new = before.get(name, {}), now.get(name, {})
        cells = ((event, old.get(event, ""), new.get(event, "")) for event in new | old)
        if own := [f"{event} {said(a)} → {said(b)}" for event, a, b in cells if a != b]:
            changes.append(as_name(f"{name}: {', '.join(own)}"))
    print_line("\nMarks that changed:" if changes else "\nNo mark changed.", "bold")
    for change in changes:
        print_wrapped(change, indent="  ")


def show_standings(standings: Standings, seconds: float) -> None:
    _show_table(standings)
    if standings.not_judged:
        print_line("\nNot judged, and so not counted as 0:", "bold yellow")
    for mark in standings.not_judged:
        print_wrapped(f"{as_name(mark.entry.file.name)}: {mark.tally.gap}", "yellow", indent="  ")
    if late := [mark.entry.file.name for mark in standings.marks if mark.entry.file.late]:
        print_wrapped(as_name(f"Late, which costs nothing by itself: {', '.join(late)}"))
    statuses = [mark.status for mark in standings.marks]
    counts = [f"{statuses.count(each):,} {each}" for each in reversed(Status) if each in statuses]
    who = f"{counted(len(standings.rows), 'entrant')}, {counted(len(standings.events), 'event')}"
    print_line(f"\n{who}: {', '.join(counts)}, in {seconds:.1f} s", "bold")
