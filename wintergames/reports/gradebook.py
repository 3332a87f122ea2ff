"""What `grade` prints: the standings, and what the organiser should look at."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from rich.text import Text

from wintergames.errors import counted
from wintergames.grading.entries import is_a_document, was_typed
from wintergames.grading.intake import Intake
from wintergames.grading.migration import RESULTS
from wintergames.grading.privacy import neutral_labels
from wintergames.grading.standings import Cell, OtherFile, Person, Standings, Status, rounded
from wintergames.grading.stored_marks import VERDICTS
from wintergames.reports.console import new_table, print_line, print_wrapped, screen
from wintergames.reports.results_files import headings_of
from wintergames.terminal import as_name, visible

STYLES = {Status.SOLVED: "green", Status.FAILED: "red", Status.NOT_JUDGED: "yellow"}
MOST_LISTED = 10
"""The most files that the terminal lists of one person, or as kept."""
MOST_STRAYS_LISTED = 100


def _terminal_cell(cell: Cell) -> tuple[str, str]:
    """Return a cell's text and style. It has the points, unless they are plainly all or none."""
    if not (mark := cell.best):
        return f"({cell.shown})" if cell.by_hand else "-", "dim"
    if mark.status is Status.NOT_JUDGED:
        return mark.status, STYLES[mark.status]
    sign = "✓" if mark.status is Status.SOLVED else "✗"
    is_plain = not (cell.by_hand or mark.penalty) and (
        mark.status is Status.SOLVED or not mark.points
    )
    points = "" if is_plain else f" ({cell.shown})"
    return f"{sign} {mark.passed}/{mark.cases}{points}", STYLES[mark.status]


def _show_table(standings: Standings) -> None:
    """Print a column for each event; or, where those would not fit, a line for each entry."""
    ids = list(map(visible, headings_of(standings)))
    wide = new_table("Rank", "Name", "Total", *ids)
    narrow = new_table("Rank", "Name", "Total", "Entries")
    narrow.columns[1].overflow = "fold"
    for rank, person in standings.places:
        start = rank, as_name(person.label), str(person.total)
        cells = [person.cell(column.id) for column in standings.columns]
        wide.add_row(*start, *(Text(*_terminal_cell(cell)) for cell in cells))
        entered = [(name, cell) for name, cell in zip(ids, cells, strict=True) if cell.shown != ""]
        lines = [Text.assemble(_terminal_cell(cell), " ", name) for name, cell in entered]
        narrow.add_row(*start, Text("\n").join(lines))
    width = screen().measure(wide, options=screen().options.update_width(10_000)).maximum
    screen().print("", wide if width <= screen().width else narrow)


def _files_to_list(person: Person, entered: int, events: int) -> list[OtherFile]:
    """Return the other files of someone who has `entered` so many of the run's `events`.

    A document is listed only where it may have been meant as an entry.
    """
    if not entered:
        return person.others
    lacks_an_entry = entered < events
    return [
        each
        for each in person.others
        if not is_a_document(each) or (lacks_an_entry and was_typed(each))
    ]


def _show_files(files: Sequence[OtherFile], most: int) -> None:
    for other in files[:most]:
        print_wrapped(as_name(f"{other.file}: {other.reason}"), indent="  ")
    if len(files) > most:
        print_line(f"  …and {len(files) - most:,} more there, which {RESULTS} lists.")


def show_other_files(intake: Intake) -> None:
    """List the files that are no entry: those that belong to nobody, and then each person's."""
    entered = Counter(person for person, _ in {(e.person, e.event) for e in intake.entries})
    strays = [each for each in intake.strays if not (entered and is_a_document(each))]
    own = [_files_to_list(person, entered[person], len(intake.events)) for person in intake.people]
    if strays or any(own):
        print_line("\nFiles that are no entry:", "bold")
    _show_files(strays, MOST_STRAYS_LISTED)
    for files in own:
        _show_files(files, MOST_LISTED)


def show_doubts(standings: Standings) -> None:
    """Name the senders who were not matched, and those who have no name on the scoreboard."""
    if unsure := [person for person in standings.people if person.doubt]:
        print_line("\nNot matched, and so given a row of their own:", "bold yellow")
    for person in unsure:
        print_wrapped(as_name(f"{person.label}: {person.doubt}"), "yellow", indent="  ")
    if labels := neutral_labels(standings):
        print_line("\nNot named on the scoreboard, in case the name holds an id:", "bold")
    for person, label in labels.items():
        print_wrapped(as_name(f"{person.label} is {label}."), indent="  ")


def show_changes(changes: Iterable[tuple[Person, str, Cell, Cell]]) -> None:
    """List each person's changed marks. A change has an event's id, the old cell and the new."""

    def shown(cell: Cell) -> str:
        return str(cell.shown) or "nothing"

    lines = []
    for person, own in groupby(changes, lambda change: change[0]):
        cells = (f"{event} {shown(before)} → {shown(now)}" for _, event, before, now in own)
        lines.append(as_name(f"{person.label}: {', '.join(cells)}"))
    print_line("\nMarks that changed:" if lines else "\nNo mark changed.", "bold")
    for line in lines:
        print_wrapped(line, indent="  ")


def _show_late_work(standings: Standings) -> None:
    """List the marks whose best entry was late, with what that costs."""
    lines = []
    for person in standings.people:
        for event_id, cell in person.cells.items():
            if cell.best and cell.best.late:
                cost = counted(rounded(cell.best.penalty), "point")
                lines.append(f"{person.label}: {event_id}, which costs {cost}")
    if lines:
        print_line("\nMarks that rest on late work (see --late-penalty):", "bold")
    for line in lines:
        print_wrapped(as_name(line), indent="  ")


def _show_not_judged(standings: Standings) -> None:
    """List the entries that were not judged, by cause."""
    by_cause: dict[str, list[str]] = {}
    for mark in standings.not_judged:
        by_cause.setdefault(mark.not_judged, []).append(as_name(mark.file))
    if by_cause:
        print_line("\nNot judged, and so not counted as 0:", "bold yellow")
    for cause, files in by_cause.items():
        print_wrapped(f"{', '.join(files)}: {cause}", "yellow", indent="  ")
    if any(cell.waiting for person in standings.people for cell in person.cells.values()):
        print_line("  Where such an entry's cell had a mark, that mark stays.", "yellow")


def show_standings(standings: Standings, seconds: float) -> None:
    """Print the table, the entries that were not judged or were late, and the totals."""
    _show_table(standings)
    _show_not_judged(standings)
    _show_late_work(standings)
    statuses = [mark.status for mark in standings.marks]
    counts = [f"{statuses.count(each):,} {each}" for each in reversed(Status) if each in statuses]
    who = f"{counted(len(standings.people), 'entrant')}, {counted(len(standings.columns), 'event')}"
    print_line(f"\n{who}: {', '.join(counts) or 'no entry'}, in {seconds:.1f} s", "bold")


def show_written(out: Path, kept: dict[str, str]) -> None:
    """Say where the results are, and which of the folder's files were kept under a new name."""
    if kept:
        print_line(
            "Kept, since they were edited or the kit cannot tell that they were not:", "bold"
        )
    by_depth = sorted(kept.items(), key=lambda names: "/" in names[0])
    for old, new in by_depth[:MOST_LISTED]:
        print_line(as_name(f"  {old} is now {out / new}"))
    if len(kept) > MOST_LISTED:
        print_line(f"  …and {len(kept) - MOST_LISTED:,} more there.")
    print_line(f"Wrote the gradebook, the scoreboard and everyone's feedback to {out}.")
    print_line(f"Keep {RESULTS} and {VERDICTS} to yourself: they show the secret cases.", "dim")
