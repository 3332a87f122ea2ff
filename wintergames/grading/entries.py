"""Who handed in what, and for which event."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wintergames.catalog.case import matches
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.grading.handed_in import (
    ARCHIVES,
    HandedFile,
    contents,
    files_in,
    is_folder,
    loose_file,
)
from wintergames.grading.naming import COPY_NUMBER, EventNames, plain, says_nothing
from wintergames.languages.lookup import Languages

DATA = (
    *("*.in", "*.out", "*.ans", "*.txt", "*.csv", "*.json", "*.xml", "*.log"),
    *("*.md", "*.html", "*.pdf", "*.xlsx", "*.png", "*.jpg", *ARCHIVES),
)
"""Such a file is no attempt at a program, even under an event's name."""
SELF_RUNNING = (b"#!", b"\x7fELF")
"""How a file begins that says by itself how it is run."""


@dataclass(frozen=True)
class Entry:
    person: str
    event: Event
    file: HandedFile
    name: str
    """The file's path within the folder of entries."""
    suffix: str
    """The extension that gives its language."""
    obstacle: str
    """Why it cannot be run, if it cannot."""


class OtherFile(NamedTuple):
    """A file that is no entry."""

    name: str
    why: str


@dataclass
class Person:
    name: str
    files: list[HandedFile]
    entries: list[Entry] = field(default_factory=list)
    others: list[OtherFile] = field(default_factory=list)


@dataclass(frozen=True)
class Intake:
    people: list[Person]
    events: list[Event]
    strays: list[OtherFile]
    """The files that belong to nobody."""

    @property
    def entries(self) -> list[Entry]:
        return [entry for person in self.people for entry in person.entries]

    @property
    def others(self) -> list[OtherFile]:
        return self.strays + [other for person in self.people for other in person.others]


def _composed(name: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)


def runs_by_itself(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4).startswith(SELF_RUNNING)


class EntryFinder:
    """Reads `FOLDER/person/event.ext`, and `FOLDER/person.ext` if just one event is chosen."""

    def __init__(
        self, folder: Path, catalog: Catalog, languages: Languages, chosen: Sequence[Event]
    ) -> None:
        self._folder, self._languages = folder.resolve(), languages
        self._catalog, self._chosen = catalog, chosen
        self._only_event = chosen[0] if len(chosen) == 1 else None
        self._names = EventNames(sorted(catalog, key=lambda e: (e not in chosen, e.built_in)))

    def find(self, skipped: Collection[Path] = ()) -> Intake:
        """`skipped` has the organiser's own folders, in case they lie among the entries."""
        files: dict[str, list[HandedFile]] = defaultdict(list)
        strays = []
        for path in contents(self._folder, skipped):
            if is_folder(path):
                files[_composed(path.name)] += files_in(path, skipped)
                continue
            file = loose_file(path)
            if not self._may_be_a_program(file):
                why = "It is in no person's folder."
            elif not self._only_event:
                why = "It is in no person's folder. That takes one --event, to say what it is for."
            else:
                stem = self._program_name(file).stem
                files[_composed(COPY_NUMBER.sub("", stem).strip() or stem)].append(file)
                continue
            strays.append(OtherFile(self._name(file), file.problem or why))
        names = sorted(files, key=lambda name: (plain(name), name))
        people = [self._person(name, files[name]) for name in names]
        entered = {entry.event for person in people for entry in person.entries}
        events = list(self._chosen) or [event for event in self._catalog if event in entered]
        return Intake(people, events, strays)

    def _person(self, name: str, files: list[HandedFile]) -> Person:
        person, events = Person(name, files), self._events_of(files, name)
        runnable = {event for file, event in events.items() if not self._obstacle(file)}
        for file in files:
            event, why = events.get(file), ""
            if not event:
                why = file.problem or "It is no program with an event's name. It may be a helper."
            elif self._chosen and event not in self._chosen:
                why = f"It is for {event.id}, which is not being graded."
            elif event in runnable and not self._languages.of_file(self._program_name(file)):
                why = self._obstacle(file)  # Such as Bowling.class, beside Bowling.java.
            if event and not why:
                person.entries.append(self._entry(name, event, file))
            else:
                person.others.append(OtherFile(self._name(file), why))
        return person

    def _events_of(self, files: list[HandedFile], person: str) -> dict[HandedFile, Event]:
        """A file called `main` is an entry only for want of one that is named for the event."""
        programs = [file for file in files if self._may_be_a_program(file)]
        named = {file: e for file in programs if (e := self._event_named_by(file, person))}
        implied = {file: e for file in programs if (e := self._event_implied_by(file, person))}
        return {file: e for file, e in implied.items() if e not in named.values()} | named

    def _event_named_by(self, file: HandedFile, person: str) -> Event | None:
        if file.path.parent == self._folder:
            return self._only_event
        return self._names.find(self._program_name(file).stem, person)

    def _event_implied_by(self, file: HandedFile, person: str) -> Event | None:
        """That of a folder around the file, or else the only one."""
        if not says_nothing(self._program_name(file).stem, person):
            return None
        around = (self._names.find(folder.name, person) for folder in file.inside.parents)
        return next(filter(None, around), self._only_event)

    def _program_name(self, file: HandedFile) -> Path:
        """Without the `.txt` that an editor or a mail program may have added."""
        name = Path(file.inside.name)
        inner = Path(name.stem)
        return inner if name.suffix.lower() == ".txt" and self._languages.of_file(inner) else name

    def _may_be_a_program(self, file: HandedFile) -> bool:
        name = self._program_name(file)
        if self._languages.of_file(name):
            return True
        return bool(name.name) and not matches(name.name, DATA)

    def _obstacle(self, file: HandedFile) -> str:
        if file.problem:
            return file.problem
        if self._languages.of_file(self._program_name(file)) or runs_by_itself(file.path):
            return ""
        return "It is in no language that the kit knows, and has no #! line."

    def _name(self, file: HandedFile) -> str:
        return _composed(file.path.relative_to(self._folder).as_posix())

    def _entry(self, person: str, event: Event, file: HandedFile) -> Entry:
        suffix = self._program_name(file).suffix.lower()
        return Entry(person, event, file, self._name(file), suffix, self._obstacle(file))
