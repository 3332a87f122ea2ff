"""The standings as a table: for a spreadsheet, and for a terminal."""

import csv
import io
import re

from wintergames.errors import counted
from wintergames.grading.entries import Intake
from wintergames.grading.standings import Mark, Standings, Status
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.escaping import visible

# In much of Europe, Excel starts a new cell at a semicolon.
FORMULA_START = re.compile(r"(^|;)(?=[ \"]*[=+\-@])")
STYLES = {Status.SOLVED: "green", Status.FAILED: "red", Status.NOT_JUDGED: "yellow"}
OTHERS_SHOWN = 10
"""Of one person's files that are no entry."""


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula."""
    return FORMULA_START.sub(r"\1'", visible(name))


def _csv_cell(mark: Mark | None) -> int | str:
    if mark is None:
        return ""
    return mark.status if mark.status is Status.NOT_JUDGED else mark.points


def gradebook_csv(standings: Standings) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", *(_as_text(event.id) for event in standings.events), "total"])
    for row in standings.rows:
        cells = [_csv_cell(row.best(event)) for event in standings.events]
        writer.writerow([_as_text(row.person.name), *cells, row.total])
    return text.getvalue().encode("utf-8-sig")  # Excel knows UTF-8 by its byte order mark.


def _terminal_cell(mark: Mark | None) -> tuple[str, str]:
    """Its text and style."""
    if mark is None:
        return "-", "dim"
    if mark.status is Status.NOT_JUDGED:
        return mark.status, STYLES[mark.status]
    sign = "✓" if mark.status is Status.SOLVED else "✗"
    return f"{sign} {mark.passed}/{mark.cases}", STYLES[mark.status]


def _show_table(standings: Standings) -> None:
    """A column an event; or, where those would not fit, a line an entry."""
    from rich.text import Text

    ids = [visible(event.id) for event in standings.events]
    wide = new_table("Rank", "Name", "Total", *ids)
    narrow = new_table("Rank", "Name", "Total", "Entries")
    narrow.columns[1].overflow = "fold"
    for place in standings.places:
        start = place.label, visible(place.row.person.name), str(place.row.total)
        marks = [place.row.best(event) for event in standings.events]
        wide.add_row(*start, *(Text(*_terminal_cell(mark)) for mark in marks))
        entered = [(name, mark) for name, mark in zip(ids, marks, strict=True) if mark]
        lines = [Text.assemble(_terminal_cell(mark), " ", name) for name, mark in entered]
        narrow.add_row(*start, Text("\n").join(lines))
    width = screen().measure(wide, options=screen().options.update_width(10_000)).maximum
    screen().print("", wide if width <= screen().width else narrow)


def show_other_files(intake: Intake) -> None:
    if intake.others:
        print_line("\nFiles that are no entry:", "bold")
    groups = [(intake.strays, len(intake.strays))]
    groups += [(person.others, OTHERS_SHOWN) for person in intake.people]
    for others, most in groups:
        for name, why in others[:most]:
            print_wrapped(visible(f"{name}: {why}"), indent="  ")
        if others[most:]:
            print_line(f"  …and {len(others[most:]):,} more there, which results.json lists.")


def show_standings(standings: Standings, seconds: float) -> None:
    _show_table(standings)
    if standings.not_judged:
        print_line("\nNot judged, and so not counted as 0:", "bold yellow")
    for mark in standings.not_judged:
        print_wrapped(f"{visible(mark.entry.name)}: {mark.reason}", "yellow", indent="  ")
    statuses = [mark.status for mark in standings.marks]
    counts = [f"{statuses.count(each):,} {each}" for each in reversed(Status) if each in statuses]
    who = f"{counted(len(standings.rows), 'entrant')}, {counted(len(standings.events), 'event')}"
    print_line(f"\n{who}: {', '.join(counts)}, in {seconds:.1f} s", "bold")
