"""`grade`: from a class's downloads to the gradebook and the pages."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wintergames import archives
from wintergames.catalog.event import Event
from wintergames.cli.kit import Kit
from wintergames.errors import ExitCode, InputError, KitError, counted
from wintergames.grading.downloads import EntrySource
from wintergames.grading.entries import Entry
from wintergames.grading.fingerprints import Fingerprints
from wintergames.grading.hand_marks import HandMarks, read_hand_marks
from wintergames.grading.handed_in import Collector
from wintergames.grading.intake import Intake, take_in
from wintergames.grading.marking import Marker
from wintergames.grading.naming import squashed
from wintergames.grading.regrading import Regrade, stored_roster
from wintergames.grading.results_folder import ResultsFolder, holds_results
from wintergames.grading.roster import read_roster
from wintergames.grading.sites.site import Assignment
from wintergames.grading.standings import Cell, Column, Mark, Person, Standings, Status
from wintergames.grading.uploading import plan_upload
from wintergames.reports import gradebook, uploads
from wintergames.reports.console import print_line, print_status, print_warning, progress
from wintergames.reports.feedback import describe
from wintergames.reports.results_files import results_files

MOST_LOSSES_NAMED = 12


@dataclass
class Grading:
    """One run of `grade`. The fields after the first are its flags, which its help explains."""

    kit: Kit
    sources: Sequence[str]
    events: Sequence[str] = ()
    out: Path = Path("results")
    seed: int = 0
    sandbox: bool = True
    roster: str = ""
    match: Sequence[str] = ()
    marks: str = ""
    partial: bool = False
    again: bool = False
    update: bool = False
    replace: bool = False
    columns: Sequence[str] = ()
    late_penalty: Fraction = Fraction(0)

    def __post_init__(self) -> None:
        """Check the flags, and read the roster."""
        if self.update and self.replace:
            raise InputError("--update keeps the earlier marks and --replace drops them: give one.")
        if self.match and not self.roster:
            raise InputError("--match names a column of the roster: give that with --roster.")
        self._roster = read_roster(Path(self.roster), self.match) if self.roster else None
        self._site = self._roster and self._roster.site
        if self.columns and not self._site:
            raise InputError("--column needs Canvas's gradebook export as the --roster.")
        self._broken = self.kit.catalog.broken_events
        chosen = self._chosen_events()
        self._sources = [self._source(*each, chosen) for each in enumerate(self.sources)]
        self._paths = [source.path.resolve() for source in self._sources]

    def run(self) -> ExitCode:
        """Judge the entries, update the results folder, and tell the organiser what came of it."""
        started = time.monotonic()
        for note in self._roster.notes if self._roster else ():
            print_warning(note)
        with (
            ResultsFolder(self.out, self._paths, replace=self.replace) as folder,
            TemporaryDirectory(prefix="wintergames-unpacked-") as scratch,
        ):
            # All that can be wrong with the organiser's files is found before anything is judged.
            intake = self._take_in(folder.standings, Path(scratch))
            regrade = Regrade(folder.standings, intake.entry_names)
            people = regrade.everyone(update=self.update)
            by_hand = self._hand_marks(people, intake)
            if not (self.update or self.replace):
                self._refuse_losses(regrade, intake, by_hand)
            events = list(dict.fromkeys([*intake.events, *(event for _, event in by_hand)]))
            assignments = self._assignments(events)

            marks, reused = self._mark(intake, folder, Path(scratch))
            unjudged = any(mark.status is Status.NOT_JUDGED for mark in marks.values())
            code = ExitCode.NOT_RUN if unjudged else ExitCode.PASSED
            standings = self._standings(people, events, marks, by_hand)
            standings.strays = intake.strays
            marked_now = {(person, event_id) for person in people for event_id in person.cells}
            if not self.replace:
                standings = regrade.merge(standings, update=self.update)

            upload = self._site and plan_upload(self._site, assignments, people, marked_now)
            to_upload = uploads.mark_files(upload) if upload else []
            to_upload += uploads.feedback_zips(standings, intake.recipients, self._sources)
            reports = results_files(standings, self.seed, code)
            kept = folder.write(standings, reports | {f.name: f.data for f in to_upload})

        gradebook.show_other_files(intake)
        gradebook.show_doubts(standings)
        if folder.standings.people:
            gradebook.show_changes(regrade.changes(standings))
        gradebook.show_standings(standings, time.monotonic() - started)
        if reused:
            print_line(f"Reused {counted(reused, 'verdict')}. --again judges all anew.")
        gradebook.show_written(self.out, kept)
        if upload:
            uploads.show_upload(upload)
        uploads.show_destinations(self.out, to_upload)
        return code

    def _chosen_events(self) -> list[Event]:
        """Return the events that --event names. A broken one among them is not judged."""
        broken = {event.id.lower(): event for event in self._broken}
        names = self.events
        sound = [name for name in names if name.lower() not in broken]
        selected = self.kit.select(sound)
        return (selected if sound else []) + [broken[n.lower()] for n in names if n not in sound]

    def _find_event(self, name: str) -> Event:
        broken = [event for event in self._broken if event.id.lower() == name.lower()]
        return broken[0] if broken else self.kit.catalog.find(name)

    def _source(self, number: int, text: str, chosen: Sequence[Event]) -> EntrySource:
        """Read a source's argument. `EVENT=PATH` is for that event, unless a file is so named."""
        name, sign, rest = text.partition("=")
        path, events = Path(text), chosen
        if sign and not path.exists() and Path(name).name == name:
            path, events = Path(rest).expanduser(), [self._find_event(name)]
        if not (text and path.is_dir()) and not archives.is_zip(path):
            raise InputError(f"There is no folder {path}, and no zip of that name.")
        return EntrySource(path, events, number)

    def _take_in(self, stored: Standings, scratch: Path) -> Intake:
        """Find the entries, among which the organiser's own files may lie. There must be some."""
        roster = self._roster or (stored_roster(stored) if self.update else None)
        inside = (each for path in self._paths if path.is_dir() for each in path.iterdir())
        sheets = (Path(name).resolve() for name in (self.roster, self.marks) if name)
        organisers = {self.out.resolve(), *filter(holds_results, inside), *self._paths, *sheets}
        collector = Collector(scratch, organisers | set(self.kit.catalog.users_folders))
        events = [*self.kit.catalog, *self._broken]
        intake = take_in(self._sources, collector, events, self.kit.languages, roster)
        if not (intake.entries or (self.update and self.marks)):
            folder = self._sources[0].path
            gradebook.show_other_files(intake)
            raise InputError(
                f"There is no entry in {folder}. An entry is {folder / 'PERSON/EVENT.EXT'}, or a "
                "person's only program with one --event. Events of your own need --games."
            )
        return intake

    def _hand_marks(self, people: Sequence[Person], intake: Intake) -> HandMarks:
        """Read --marks. A term's file may have rows for events that --event leaves out."""

        def find_event(name: str) -> Event:
            titled = [event for event in intake.events if squashed(event.title) == squashed(name)]
            try:
                return self._find_event(name)
            except InputError:
                if len(titled) != 1:
                    raise
                return titled[0]

        marks = read_hand_marks(Path(self.marks), people, find_event) if self.marks else {}
        return {k: v for k, v in marks.items() if k[1] in intake.events or not self.events}

    def _assignments(self, events: Sequence[Event]) -> dict[Event, Assignment | str]:
        """Find where each event's marks go in the site that wrote the roster, if one did."""
        if not (self._roster and self._site):
            return {}
        chosen = {}
        for text in self.columns:
            event, _, name = text.partition("=")
            if not name:
                raise InputError(f"--column takes EVENT=NAME, and not {text!r}.")
            chosen[self._find_event(event)] = name
        return self._site.assignments(events, chosen, self._roster.people)

    def _refuse_losses(self, regrade: Regrade, intake: Intake, by_hand: HandMarks) -> None:
        """Raise InputError if the results folder holds marks that this run would not give again."""
        entered = {(entry.person, entry.event.id) for entry in intake.entries}
        lost = list(regrade.lost(entered, {(person, event.id) for person, event in by_hand}))
        if lost:
            named = lost[:MOST_LOSSES_NAMED]
            if more := len(lost) - len(named):
                named.append(f"…and {more:,} more")
            lines = "".join(f"\n  {each}" for each in named)
            raise InputError(
                f"{self.out} holds {counted(len(lost), 'mark')} that this run would drop:"
                f"{lines}\nNothing was judged. Give --update to keep them, or "
                "--replace to start anew."
            )

    def _mark(
        self, intake: Intake, folder: ResultsFolder, scratch: Path
    ) -> tuple[dict[Entry, Mark], int]:
        """Judge the entries. Returns their marks, and how many of those were reused."""
        kit = self.kit
        earlier = {} if self.again else {m.fingerprint: m for m in folder.standings.marks}
        broken = {event: KitError(cause) for event, cause in self._broken.items()}
        hidden = (*filter(Path.is_dir, self._paths), scratch, folder.path)
        with (
            kit.judge_for_strangers(
                "the entries", sandbox=self.sandbox, hidden=hidden, is_quiet=True
            ) as judge,
            progress("Grading", len(intake.entries)) as advance,
        ):
            print_status(f"Judging the entries of {counted(len(intake.people), 'entrant')}...")
            fingerprints = Fingerprints(judge, self.seed, kit.catalog.folders)
            describer = partial(describe, flags=judge.settings.flags())
            marker = Marker(
                judge,
                self.seed,
                self.partial,
                describer,
                fingerprints,
                earlier,
                broken,
                self.late_penalty,
            )
            return marker.mark(intake.entries, advance), marker.reused

    def _standings(
        self,
        people: list[Person],
        events: Sequence[Event],
        marks: dict[Entry, Mark],
        by_hand: HandMarks,
    ) -> Standings:
        """Put this run's marks into their cells."""
        for entry, mark in marks.items():
            entry.person.cells.setdefault(entry.event.id, Cell()).marks.append(mark)
        for (person, event), own in by_hand.items():
            person.cells.setdefault(event.id, Cell()).by_hand = own
        columns = [
            Column(
                event.id,
                event.title,
                event.points,
                bool(event.groups or event.scoring),
                self.partial,
            )
            for event in events
        ]
        return Standings(columns, people)
