"""Who handed in what, and for which event."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wintergames.catalog.case import matches
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.grading.downloads import Download, Source, read_download
from wintergames.grading.handed_in import ARCHIVES, Collector, HandedFile
from wintergames.grading.naming import EventNames, says_nothing
from wintergames.grading.people import identify
from wintergames.grading.roster import Roster, Student
from wintergames.languages.lookup import Languages

DOCUMENTS = (
    *("readme", "readme.*", "license", "license.*", "*.md", "*.html", "*.pdf", "*.rtf"),
    *("*.doc", "*.docx", "*.odt", "*.xlsx", "*.pptx", "*.png", "*.jpg", "*.jpeg", "*.gif"),
)
DATA = (
    "*.in",
    "*.out",
    "*.ans",
    "*.txt",
    "*.csv",
    "*.json",
    "*.xml",
    "*.log",
    *DOCUMENTS,
    *ARCHIVES,
)
"""Such a file is no attempt at a program, even under an event's name."""
SELF_RUNNING = (b"#!", b"\x7fELF")
"""How a file begins that says by itself how it is run."""


@dataclass(frozen=True, eq=False)
class Entry:
    person: str
    event: Event
    file: HandedFile
    companions: tuple[HandedFile, ...]
    """All that was handed in with it, and itself."""
    suffix: str
    """The extension that gives its language."""
    obstacle: str
    """Why it cannot be run, if it cannot."""


class OtherFile(NamedTuple):
    """A file that is no entry."""

    file: HandedFile
    why: str

    @property
    def is_a_document(self) -> bool:
        return matches(self.file.inside.name, DOCUMENTS)


@dataclass
class Person:
    name: str
    student: Student | None = None
    doubt: str = ""
    """Why the person could not be matched, if that is so."""
    entries: list[Entry] = field(default_factory=list)
    others: list[OtherFile] = field(default_factory=list)


@dataclass(frozen=True)
class Intake:
    people: list[Person]
    events: list[Event]
    strays: list[OtherFile]
    """The files that belong to nobody."""
    roster: Roster | None = None

    @property
    def entries(self) -> list[Entry]:
        return [entry for person in self.people for entry in person.entries]

    @property
    def others(self) -> list[OtherFile]:
        return self.strays + [other for person in self.people for other in person.others]


def runs_by_itself(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4).startswith(SELF_RUNNING)


class EntryFinder:
    """Tells the entries from the other files, in one source."""

    def __init__(self, source: Source, catalog: Catalog, languages: Languages) -> None:
        self._source, self._languages, self._chosen = source, languages, source.events
        self._only_event = self._chosen[0] if len(self._chosen) == 1 else None
        self._names = EventNames(sorted(catalog, key=lambda e: (e not in self._chosen, e.built_in)))

    def download(self, collector: Collector) -> Download:
        return read_download(self._source, collector, self._names, self._as_a_program)

    def add(self, person: Person, sender: str, files: Sequence[HandedFile]) -> None:
        events = self._events_of(files, f"{sender} {person.name}")
        runnable = {event for file, event in events.items() if not self._obstacle(file)}
        for file in files:
            event, why = events.get(file), ""
            if not event:
                why = file.problem or self._why_no_entry(file, sender, runnable)
            elif self._chosen and event not in self._chosen:
                why = f"It is for {event.id}, which is not being graded."
            elif event in runnable and not self._has_a_language(file):
                why = self._obstacle(file)  # Such as Bowling.class, beside Bowling.java.
            if event and not why:
                suffix, obstacle = self._program_name(file).suffix.lower(), self._obstacle(file)
                person.entries.append(Entry(person.name, event, file, (*files,), suffix, obstacle))
            else:
                person.others.append(OtherFile(file, why))

    def _why_no_entry(self, file: HandedFile, person: str, entered: set[Event]) -> str:
        name, has_a_language = self._program_name(file), self._has_a_language(file)
        event = self._names.nearest(name.stem, person)
        if event and event not in entered and (not self._chosen or event in self._chosen):
            if has_a_language:
                return f"If it is for {event.id}, it needs the name {event.id}{name.suffix}."
            if name.suffix.lower() in (".txt", ""):
                return (
                    f"If it is for {event.id}, its name needs the extension of its language, as in "
                    f"{event.id}.py or {event.id}.ps1."
                )
        return "It is no program with an event's name." + " It may be a helper." * has_a_language

    def _events_of(self, files: Sequence[HandedFile], person: str) -> dict[HandedFile, Event]:
        """A file called `main` is an entry only for want of one that is named for the event."""
        programs = [file for file in files if self._as_a_program(file)]
        named = {file: e for file in programs if (e := self._event_named_by(file, person))}
        implied = {file: e for file in programs if (e := self._event_implied_by(file, person))}
        events = {file: e for file, e in implied.items() if e not in named.values()} | named
        known = list(filter(self._has_a_language, programs))
        if self._only_event and len(known) == 1 and known[0] not in events:
            is_entered = any(
                e is self._only_event and not self._obstacle(f) for f, e in events.items()
            )
            if not is_entered:
                events[known[0]] = self._event_around(known[0], person) or self._only_event
        return events

    def _event_named_by(self, file: HandedFile, person: str) -> Event | None:
        if file.is_loose:
            return self._only_event
        return self._names.find(self._program_name(file).stem, person)

    def _event_around(self, file: HandedFile, person: str) -> Event | None:
        around = (self._names.find(folder.name, person) for folder in file.inside.parents)
        return next(filter(None, around), None)

    def _event_implied_by(self, file: HandedFile, person: str) -> Event | None:
        if not says_nothing(self._program_name(file).stem, person):
            return None
        return self._event_around(file, person) or self._only_event

    def _program_name(self, file: HandedFile) -> Path:
        """Without the `.txt` that an editor or a mail program may have added."""
        name = Path(file.inside.name)
        inner = Path(name.stem)
        return inner if name.suffix.lower() == ".txt" and self._languages.of_file(inner) else name

    def _has_a_language(self, file: HandedFile) -> bool:
        return bool(self._languages.of_file(self._program_name(file)))

    def _as_a_program(self, file: HandedFile) -> Path | None:
        name = self._program_name(file)
        may_be_one = self._has_a_language(file) or (name.name and not matches(name.name, DATA))
        return name if may_be_one else None

    def _obstacle(self, file: HandedFile) -> str:
        if file.problem:
            return file.problem
        if self._has_a_language(file) or runs_by_itself(file.path):
            return ""
        return "It is in no language that the kit knows, and has no #! line."


def take_in(
    sources: Sequence[Source],
    collector: Collector,
    catalog: Catalog,
    languages: Languages,
    roster: Roster | None,
) -> Intake:
    """Its events are those that the sources are for, and then any other that somebody entered."""
    finders = [EntryFinder(source, catalog, languages) for source in sources]
    downloads = [finder.download(collector) for finder in finders]
    everyone = [(place, sender) for place, each in enumerate(downloads) for sender in each.handed]
    people = []
    for name, sent, student, doubt in identify(everyone, roster):
        people.append(Person(name, student, doubt))
        for place, sender in sent:
            files = collector.files(downloads[place].handed[sender])
            finders[place].add(people[-1], sender.name, files)
    entered = {entry.event for person in people for entry in person.entries}
    events = [event for source in sources for event in source.events]
    events += [event for event in catalog if event in entered]
    strays = [OtherFile(file, file.problem) for each in downloads for file in each.strays]
    return Intake(people, list(dict.fromkeys(events)), strays, roster)
