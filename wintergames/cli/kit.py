"""The events and languages that a command works with."""

from collections.abc import Sequence
from dataclasses import replace

from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.judging.judge import Judge, Settings
from wintergames.languages.lookup import Languages
from wintergames.practice.attempts import practice_folder
from wintergames.practice.progress import ProgressFile
from wintergames.reports.console import print_status, print_warning


class Kit:
    def __init__(self, games: Sequence[str] = ()) -> None:
        self.catalog = Catalog(games)
        self.languages = Languages(self.catalog.folders)
        self.games_flags = [word for folder in games for word in ("--games", folder)]
        for note in self.catalog.notes:
            print_status(note)

    def select(self, names: Sequence[str] = ()) -> list[Event]:
        """The events named, or else all. A broken folder is named, and stops no other."""
        events = self.catalog.select(names)
        for cause in self.catalog.broken.values():
            print_warning(f"Left out: {cause}")
        return events

    def judge(self, settings: Settings) -> Judge:
        hidden = (*settings.hidden, *self.catalog.folders)
        return Judge(replace(settings, hidden=hidden), self.languages, print_status)

    def progress_file(self) -> ProgressFile:
        return ProgressFile(practice_folder(), print_warning, self.languages.current_id)
