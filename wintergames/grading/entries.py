"""Decide which of a person's files are entries, and for which events."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from wintergames.catalog.case import matches
from wintergames.catalog.event import Event
from wintergames.errors import listed
from wintergames.grading.downloads import Download, EntrySource, Sender, read_download
from wintergames.grading.handed_in import ARCHIVES, Collector, HandedFile
from wintergames.grading.naming import EventNames, says_nothing
from wintergames.grading.standings import OtherFile, Person
from wintergames.languages.lookup import Languages
from wintergames.languages.sources import HELPER_SUFFIXES

DOCUMENTS = (
    *("readme", "readme.*", "license", "license.*", "*.md", "*.html", "*.pdf", "*.rtf"),
    *("*.doc", "*.docx", "*.odt", "*.xlsx", "*.pptx", "*.png", "*.jpg", "*.jpeg", "*.gif"),
)
DATA = ("*.in", "*.out", "*.ans", "*.txt", "*.csv", "*.json", "*.xml", "*.log")
DATA_AND_DOCUMENTS = (*DATA, *DOCUMENTS, *ARCHIVES)
"""Such a file is no attempt at a program, even under an event's name."""
TYPED_INTO_A_SITE = ("onlinetext.html", "text.html", "link.html")
MOST_NAMES_ADVISED = 12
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


def is_a_document(file: OtherFile) -> bool:
    return matches(PurePosixPath(file.path).name, DOCUMENTS)


def was_typed(file: OtherFile) -> bool:
    return PurePosixPath(file.path).name in TYPED_INTO_A_SITE


def runs_by_itself(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4).startswith(SELF_RUNNING)


class EntryFinder:
    """Tells the entries from the other files, in one source."""

    def __init__(self, source: EntrySource, events: Sequence[Event], languages: Languages) -> None:
        self._source, self._languages, self._chosen = source, languages, source.events
        self._only_event = self._chosen[0] if len(self._chosen) == 1 else None
        self._names = EventNames(sorted(events, key=lambda e: (e not in self._chosen, e.built_in)))

    def download(self, collector: Collector) -> Download:
        return read_download(self._source, collector, self._names, self._as_a_program)

    def sort(
        self, person: Person, sender: str, files: Sequence[HandedFile]
    ) -> tuple[list[Entry], dict[HandedFile, str]]:
        """Split a sender's files into entries and others, with any reason that is plain already."""
        companions, entries, others = tuple(files), [], {}
        events = self._events_of(files, f"{sender} {person.name}")
        runnable = {event for file, event in events.items() if not self._problem(file)}
        for file in files:
            if not (event := events.get(file)):
                others[file] = file.problem
            elif self._chosen and event not in self._chosen:
                others[file] = f"It is for {event.id}, which is not being graded."
            elif event in runnable and not self._has_a_language(file):
                others[file] = self._problem(file)  # Such as Bowling.class, beside Bowling.java.
            else:
                suffix = self._program_name(file).suffix.lower()
                entries.append(Entry(person, event, file, companions, suffix, self._problem(file)))
        return entries, others

    def why_no_entry(
        self, file: HandedFile, sender: Sender, graded: Sequence[Event], entered: Collection[Event]
    ) -> str:
        """Explain a file that names no event, given the events that its author has entered."""
        name, has_a_language = self._program_name(file), self._has_a_language(file)
        if sender.site and name.name in TYPED_INTO_A_SITE:
            return f"It was typed into {sender.site}. Only a program in a file is judged."
        missing = [event for event in self._chosen or graded if event not in entered]
        nearest = self._names.nearest(name.stem, sender.name)
        if nearest and nearest not in entered and (nearest in missing or not self._chosen):
            missing = [nearest]
        if missing == [nearest] and not has_a_language and name.suffix.lower() in (".txt", ""):
            return (
                f"If it is for {missing[0].id}, its name needs the extension of its language, as "
                f"in {missing[0].id}.py or {missing[0].id}.ps1."
            )
        if not has_a_language:
            return "It is no program with an event's name."
        names = [f"{event.id}{name.suffix}" for event in missing[:MOST_NAMES_ADVISED]]
        if not names:
            return "It is no program with an event's name. It may be a helper."
        if not names[1:]:
            return f"If it is for {missing[0].id}, it needs the name {names[0]}."
        return f"It has no event's name. To count, it needs one of the names {listed(names)}."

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
        may_be_one = self._has_a_language(file) or (
            name.name and not matches(name.name, DATA_AND_DOCUMENTS)
        )
        return name if may_be_one else None

    def _problem(self, file: HandedFile) -> str:
        if file.problem:
            return file.problem
        if self._has_a_language(file) or runs_by_itself(file.path):
            return ""
        return "It is in no language that the kit knows, and has no #! line."
