"""Combine a run with the marks that its results folder already holds, so that none is lost."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from wintergames.grading.naming import plain, told_apart
from wintergames.grading.roster import Roster
from wintergames.grading.standings import Cell, Column, Person, Standings, Status

CellKey = tuple[Person, str]
"""A person and an event's id."""


def stored_roster(stored: Standings) -> Roster | None:
    """Return the roster of the earlier runs, for an update that names none."""
    people = [replace(each, cells={}, others=[]) for each in stored.people if each.on_roster]
    return Roster(people) if people else None


def _unique_keys(keys: Mapping[Person, Sequence[object]]) -> dict[object, Person]:
    """Index the people by those of their keys that nobody else has."""
    counts = Counter(key for own in keys.values() for key in set(own))
    return {key: person for person, own in keys.items() for key in own if counts[key] == 1}


def _successors(
    stored: Sequence[Person], files: Mapping[Person, Sequence[str]]
) -> dict[Person, Person]:
    """Find who each stored person is in this run, whose people are given with their files.

    A shared id is the best evidence. Then come the same row of the roster, a name that is unique
    in both runs and that no id contradicts, and a file of the same name.
    """

    def keys(person: Person, own_files: Sequence[str]) -> list[object]:
        row = (person.name, *person.details.items()) if person.on_roster else ()
        return [*person.ids.items(), *filter(None, [row]), (person.name,), *own_files]

    old_keys = {each: keys(each, [mark.file for mark in each.marks]) for each in stored}
    old = _unique_keys(old_keys)
    new = _unique_keys({person: keys(person, own) for person, own in files.items()})
    successors = {}
    for person, own in old_keys.items():
        for key in (key for key in own if key in old and key in new):
            shared = person.ids.keys() & new[key].ids.keys()
            if not shared or any(person.ids[kind] == new[key].ids[kind] for kind in shared):
                successors[person] = new[key]
                break
    return successors


def _label(people: Sequence[Person]) -> list[Person]:
    """Give everyone a label of their own, and sort them. A label from an earlier run stays.

    Nothing here depends on the roster's order, so that a page keeps its file name.
    """
    people = sorted(people, key=lambda p: (not p.label, not p.on_roster, *p.details.values()))
    labels = told_apart([person.label or person.name for person in people])
    for person, label in zip(people, labels, strict=True):
        person.label = label
    return sorted(people, key=lambda person: (plain(person.label), person.label))


class Regrade:
    """One run into a results folder, which may be empty."""

    def __init__(self, stored: Standings, files: Mapping[Person, Sequence[str]]) -> None:
        """`files` has this run's people, with the names of their entries."""
        self._stored, self._people = stored, list(files)
        self._before: dict[CellKey, Cell] = defaultdict(Cell)
        self._absent: list[Person] = []
        self._earlier_selves: dict[Person, list[Person]] = defaultdict(list)
        successors = _successors(stored.people, files)
        for old in stored.people:
            if not (person := successors.get(old)):
                self._absent.append(person := replace(old, cells={}, others=[]))
            elif person.name == old.name and (old.on_roster or not person.on_roster):
                person.label = old.label
            self._earlier_selves[person].append(old)
            for event_id, cell in old.cells.items():
                before = self._before[person, event_id]
                before.marks += cell.marks
                before.by_hand += cell.by_hand
                before.waiting += cell.waiting

    def everyone(self, *, update: bool) -> list[Person]:
        """Return the labelled people of the new gradebook. An update keeps the absent ones."""
        return _label(self._people + (self._absent if update else []))

    def lost(self, entered: Collection[CellKey], by_hand: Collection[CellKey]) -> Iterator[str]:
        """Name each stored mark for which this run has neither an entry nor a row of `--marks`."""
        for key, cell in self._before.items():
            place = f"{key[0].label}: {key[1]}"
            if key not in entered and any(m.status is not Status.NOT_JUDGED for m in cell.marks):
                yield f"{place} ({cell.shown})"
            elif key not in by_hand and cell.by_hand:
                yield f"{place} (by hand)"

    def merge(self, new: Standings, *, update: bool) -> Standings:
        """Add to this run's standings what stays of the stored ones."""
        for (person, event_id), before in self._before.items():
            if event_id in person.cells:
                person.cells[event_id] = _merged(before, person.cells[event_id], update=update)
            elif update:
                person.cells[event_id] = before
        for person in new.people if update else ():
            seen = {mark.file for mark in person.marks} | {each.file for each in person.others}
            earlier = (each for old in self._earlier_selves[person] for each in old.others)
            person.others[:0] = [each for each in earlier if each.file not in seen]
        return replace(new, columns=self._columns(new, update=update))

    def changes(self, new: Standings) -> Iterator[tuple[Person, str, Cell, Cell]]:
        """Yield each person and event whose cell looks different now, with both cells."""
        for person in dict.fromkeys(new.people + self._absent):
            for column in {each.id: each for each in new.columns + self._stored.columns}.values():
                before, now = self._before.get((person, column.id), Cell()), person.cell(column.id)
                if before.shown != now.shown:
                    yield person, column.id, before, now

    def _columns(self, new: Standings, *, update: bool) -> list[Column]:
        """List the columns. A stored one stays as it was, unless this run judged its event."""
        stored = {column.id: column for column in self._stored.columns}
        columns = dict(stored) if update else {}
        for column in new.columns:
            old_marks = {
                id(mark)
                for (_, event_id), cell in self._before.items()
                if event_id == column.id
                for mark in cell.marks
            }
            marks = (mark for person in new.people for mark in person.cell(column.id).marks)
            is_judged = any(
                id(mark) not in old_marks and mark.status is not Status.NOT_JUDGED for mark in marks
            )
            columns[column.id] = column if is_judged else stored.get(column.id, column)
        return list(columns.values())


def _merged(before: Cell, new: Cell, *, update: bool) -> Cell:
    """Combine a stored cell with this run's entries and marks by hand for it."""
    by_hand = new.by_hand or (before.by_hand if update else [])
    if not new.marks:
        return replace(before, by_hand=by_hand) if update else new
    replaced = {mark.file for mark in new.marks}
    all_late = all(mark.late for mark in new.marks)
    rivals = [
        mark
        for mark in (before.marks if update else [])
        if mark.status is not Status.NOT_JUDGED
        if mark.file not in replaced and (mark.late or all_late)
    ]
    merged = Cell(rivals + new.marks, by_hand)
    if merged.is_not_judged and before.points is not None:
        waiting = [mark for mark in new.marks if mark.status is Status.NOT_JUDGED]
        return Cell(before.marks, by_hand, waiting)
    return merged
