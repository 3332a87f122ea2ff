"""Take in a run's sources: who handed in which entries, and what else."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache

from wintergames.catalog.event import Event
from wintergames.grading.downloads import EntrySource, Sender
from wintergames.grading.entries import Entry, EntryFinder
from wintergames.grading.handed_in import Collector, HandedFile
from wintergames.grading.people import identify, is_late_by_the_roster, members
from wintergames.grading.roster import Roster
from wintergames.grading.standings import OtherFile, Person
from wintergames.languages.lookup import Languages


@dataclass(frozen=True)
class Recipient:
    """A sender to whom a course site can hand a page of feedback."""

    sender: Sender
    page_name: str
    person: Person
    """For a group, any of its members."""
    is_a_group: bool
    files: Collection[str]
    """The names of the files that the sender handed in."""


@dataclass(frozen=True)
class Intake:
    """What a run's sources hold."""

    people: list[Person]
    entries: list[Entry]
    events: list[Event]
    """The events that the sources are for, and then any other that somebody entered."""
    strays: list[OtherFile]
    recipients: list[Recipient]

    @property
    def entry_names(self) -> dict[Person, list[str]]:
        """Everyone, with the names of their entries' files."""
        names: dict[Person, list[str]] = {person: [] for person in self.people}
        for entry in self.entries:
            names[entry.person].append(entry.file.name)
        return names


def _other_file(file: HandedFile, reason: str) -> OtherFile:
    path = file.inside.as_posix() if file.inside.name else file.name.rpartition("/")[2]
    return OtherFile(file.name, path, reason)


def take_in(
    sources: Sequence[EntrySource],
    collector: Collector,
    events: Sequence[Event],
    languages: Languages,
    roster: Roster | None,
) -> Intake:
    """Find everyone's entries in the sources. `events` are all that a file may be named for."""
    finders = [EntryFinder(source, events, languages) for source in sources]
    downloads = [finder.download(collector) for finder in finders]
    people = identify([sender for each in downloads for sender in each.handed], roster)
    entries: list[Entry] = []
    others: list[tuple[Person, Sender, dict[HandedFile, str]]] = []
    recipients: dict[Sender, Recipient] = {}

    @cache  # The members of a group share one sender, whose zips are unpacked only once.
    def files_of(sender: Sender) -> list[HandedFile]:
        return collector.files(downloads[sender.source].handed[sender])

    for person, senders in people.items():
        for sender in senders:
            files = files_of(sender)
            if is_late_by_the_roster(sender, person, roster):
                files = [replace(file, late=True) for file in files]
            own, rest = finders[sender.source].sort(person, sender.name, files)
            entries += own
            others.append((person, sender, rest))
            if page_name := downloads[sender.source].page_names.get(sender):
                is_a_group, names = bool(members(sender, roster)), {file.name for file in files}
                recipients[sender] = Recipient(sender, page_name, person, is_a_group, names)

    entered: dict[Person, set[Event]] = {person: set() for person in people}
    for entry in entries:
        entered[entry.person].add(entry.event)
    by_anyone = {entry.event for entry in entries}
    graded = [event for source in sources for event in source.events]
    graded = list(dict.fromkeys(graded + [event for event in events if event in by_anyone]))
    for person, sender, rest in others:
        finder = finders[sender.source]
        for file, reason in rest.items():
            why = reason or finder.why_no_entry(file, sender, graded, entered[person])
            person.others.append(_other_file(file, why))
    strays = [_other_file(file, file.problem) for each in downloads for file in each.strays]
    return Intake(list(people), entries, graded, strays, list(recipients.values()))
