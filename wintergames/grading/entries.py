"""Decide which of a person's files are entries, and for which events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from wintergames.catalog.case import matches
from wintergames.catalog.event import Event
from wintergames.grading.downloads import Download, Source, read_download
from wintergames.grading.handed_in import ARCHIVES, Collector, HandedFile
from wintergames.grading.naming import EventNames, says_nothing
from wintergames.grading.people import identify
from wintergames.grading.roster import Roster
from wintergames.grading.standings import OtherFile, Person
from wintergames.languages.lookup import Languages
from wintergames.languages.sources import HELPER_SUFFIXES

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
    """A program that a person handed in for an event."""

    person: Person
    event: Event
    file: HandedFile
    companions: tuple[HandedFile, ...]
    """All the files that were handed in with it, itself included."""
    suffix: str
    """The extension that gives its language."""
    problem: str
    """Why it cannot be run, if it cannot. Its author can mend that."""


@dataclass(frozen=True)
class Intake:
    """What a run's sources hold."""

    people: list[Person]
    entries: list[Entry]
    events: list[Event]
    """The events that the sources are for, and then any other that somebody entered."""
    strays: list[OtherFile]


def is_a_document(file: OtherFile) -> bool:
    return matches(PurePosixPath(file.path).name, DOCUMENTS)


def _other_file(file: HandedFile, reason: str) -> OtherFile:
    path = file.inside.as_posix() if file.inside.name else file.name.rpartition("/")[2]
    return OtherFile(file.name, path, reason)


def runs_by_itself(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4).startswith(SELF_RUNNING)


class EntryFinder:
    """Tells the entries from the other files, in one source."""

    def __init__(self, source: Source, events: Sequence[Event], languages: Languages) -> None:
        self._source, self._languages, self._chosen = source, languages, source.events
        self._only_event = self._chosen[0] if len(self._chosen) == 1 else None
        self._names = EventNames(sorted(events, key=lambda e: (e not in self._chosen, e.built_in)))

    def download(self, collector: Collector) -> Download:
        return read_download(self._source, collector, self._names, self._as_a_program)

    def entries(self, person: Person, sender: str, files: Sequence[HandedFile]) -> Iterator[Entry]:
        """Yield the entries among one sender's files, and add the rest to the person's others."""
        companions = tuple(files)
        events = self._events_of(files, f"{sender} {person.name}")
        runnable = {event for file, event in events.items() if not self._problem(file)}
        for file in files:
            event, why = events.get(file), ""
            if not event:
                why = file.problem or self._why_no_entry(file, sender, runnable)
            elif self._chosen and event not in self._chosen:
                why = f"It is for {event.id}, which is not being graded."
            elif event in runnable and not self._has_a_language(file):
                why = self._problem(file)  # Such as Bowling.class, beside Bowling.java.
            if event and not why:
                suffix = self._program_name(file).suffix.lower()
                yield Entry(person, event, file, companions, suffix, self._problem(file))
            else:
                person.others.append(_other_file(file, why))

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
        return "It is no program with an event's name." + (
            " It may be a helper." if has_a_language else ""
        )

    def _events_of(self, files: Sequence[HandedFile], person: str) -> dict[HandedFile, Event]:
        """Find each file's event. One called `main` counts only if none is named for the event."""
        programs = [file for file in files if self._as_a_program(file)]
        named = {file: e for file in programs if (e := self._event_named_by(file, person))}
        implied = {file: e for file in programs if (e := self._event_implied_by(file, person))}
        events = {file: e for file, e in implied.items() if e not in named.values()} | named
        known = list(filter(self._has_a_language, programs))
        # A module beside a script is taken for its helper.
        known = [f for f in known if self._program_name(f).suffix not in HELPER_SUFFIXES] or known
        if self._only_event and len(known) == 1 and known[0] not in events:
            is_entered = any(
                e is self._only_event and not self._problem(f) for f, e in events.items()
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
        """Return the file's name, without a `.txt` that an editor or a mail program has added."""
        name = Path(file.inside.name)
        inner = Path(name.stem)
        return inner if name.suffix.lower() == ".txt" and self._languages.of_file(inner) else name

    def _has_a_language(self, file: HandedFile) -> bool:
        return bool(self._languages.of_file(self._program_name(file)))

    def _as_a_program(self, file: HandedFile) -> Path | None:
        name = self._program_name(file)
        may_be_one = self._has_a_language(file) or (name.name and not matches(name.name, DATA))
        return name if may_be_one else None

    def _problem(self, file: HandedFile) -> str:
        if file.problem:
            return file.problem
        if self._has_a_language(file) or runs_by_itself(file.path):
            return ""
        return "It is in no language that the kit knows, and has no #! line."


def take_in(
    sources: Sequence[Source],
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
    for person, senders in people.items():
        for sender in senders:
            files = collector.files(downloads[sender.source].handed[sender])
            entries += finders[sender.source].entries(person, sender.name, files)
    entered = {entry.event for entry in entries}
    graded = [event for source in sources for event in source.events]
    graded += [event for event in events if event in entered]
    strays = [_other_file(file, file.problem) for each in downloads for file in each.strays]
    return Intake(list(people), entries, list(dict.fromkeys(graded)), strays)
