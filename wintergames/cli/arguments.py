"""What a command works with. Flags arrive as text, so that a bad one gets a message of ours."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.execution.spec import Limits
from wintergames.judging.judge import Judge, Settings, default_jobs
from wintergames.languages.lookup import Languages
from wintergames.practice.attempts import practice_folder
from wintergames.practice.progress import ProgressFile
from wintergames.reports.console import print_status, print_warning


def whole_number(flag: str, text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or not lowest <= int(text) <= highest:
        raise InputError(f"--{flag} takes a whole number from {lowest} to {highest}, not {text!r}.")
    return int(text)


def seed_number(text: str) -> int:
    return whole_number("seed", text, 0, 2**64 - 1)


def settings(
    *,
    fresh: bool = False,
    jobs: str = "",
    time_limit: str = "",
    offline: bool = False,
    sandbox: bool = False,
) -> Settings:
    limits = Limits()
    if time_limit:
        if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", time_limit) or not float(time_limit):
            raise InputError(f"--time-limit takes seconds, such as 2 or 0.5, not {time_limit!r}.")
        limits = Limits(seconds=float(time_limit))
    workers = whole_number("jobs", jobs, 1, 64) if jobs else default_jobs()
    return Settings(fresh, workers, offline, limits, sandbox=sandbox)


def optional_path(text: str) -> Path | None:
    return Path(text) if text and text != "-" else None


def report_path(text: str) -> Path | None:
    """Checked now, so that a long run does not end with nowhere to write."""
    if not text:
        return None
    path = Path(text)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file for the report.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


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
