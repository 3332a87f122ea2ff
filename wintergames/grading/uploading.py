"""Work out the marks that go back to a course site, and who gets none."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from wintergames.catalog.event import Event
from wintergames.grading.regrading import CellKey
from wintergames.grading.scoring import short_of_full
from wintergames.grading.sites.moodle import has_submitted
from wintergames.grading.sites.site import Assignment, Site, exported_number
from wintergames.grading.standings import Person, rounded


@dataclass
class Upload:
    """The marks of one run, for one site."""

    site: Site
    marks: dict[Assignment, dict[Person, float]] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)
    """A line for each mark that the site has already, and that this would replace."""
    left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The people who get no mark, by the assignment and the cause."""
    unplaced: dict[str, str] = field(default_factory=dict)
    """The events whose marks have nowhere to go, each with the cause."""
    clamped: list[str] = field(default_factory=list)
    """The people whose marks were brought within the range that the site accepts."""

    def add(
        self,
        assignment: Assignment,
        events: Sequence[Event],
        people: Sequence[Person],
        marked: Collection[CellKey],
    ) -> None:
        """Give the assignment the sum of these events, scaled to its maximum."""
        worth = sum(event.points for event in events)
        if not (assignment.maximum and worth):
            cause = f"{assignment.heading} has no maximum in points"
            self.unplaced |= {each.id: cause if worth else "it has no points" for each in events}
            return
        for person in people:
            if why := self._why_unmarked(person, assignment, events, marked):
                self.left_out[f"{assignment.heading}, {why}"].append(person.label)
                continue
            points = sum((person.cell(event.id).points or 0 for event in events), Fraction(0))
            mark = self._scaled(person, Fraction(points, worth), assignment.maximum)
            self.marks.setdefault(assignment, {})[person] = mark
            before = person.detail(assignment.heading)
            if before and exported_number(before) != Fraction(str(mark)):
                self.changed.append(f"{person.label}: {assignment.heading} {before} → {mark}")

    def _why_unmarked(
        self,
        person: Person,
        assignment: Assignment,
        events: Sequence[Event],
        marked: Collection[CellKey],
    ) -> str:
        """Say why the person gets no mark for the assignment, or nothing if they get one."""
        cells = [person.cell(event.id) for event in events]
        # A row of --marks with only a comment gives no mark to someone who has no entry.
        has_earned = any(cell.marks or cell.points for cell in cells)
        if not (has_earned and any((person, event.id) in marked for event in events)):
            if person.others:
                return "files, but no entry"
            return "submitted, but not in this run" if has_submitted(person) else "no entry"
        if not person.on_roster:
            return "not matched"
        if any(cell.is_not_judged or cell.waiting for cell in cells):
            return "not judged"
        return self.site.why_closed(person, assignment)

    def _scaled(self, person: Person, share: Fraction, maximum: Fraction) -> float:
        if not (self.site.takes_any_mark or 0 <= share <= 1):
            self.clamped.append(person.label)
            share = Fraction(1 if share > 1 else 0)
        return rounded(short_of_full(share * maximum, maximum))


def plan_upload(
    site: Site,
    assignments: Mapping[Event, Assignment | str],
    people: Sequence[Person],
    marked: Collection[CellKey],
) -> Upload:
    """Work out the site's marks. `marked` are the cells that this run has an entry or a row for."""
    upload = Upload(site)
    events: dict[Assignment, list[Event]] = defaultdict(list)
    for event, assignment in assignments.items():
        if isinstance(assignment, str):
            upload.unplaced[event.id] = assignment
        else:
            events[assignment].append(event)
    for assignment, own in events.items():
        upload.add(assignment, own, people, marked)
    return upload
