"""What a command works with. Flags arrive as text, so that a bad one gets a message of ours."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

from wintergames import places
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.errors import InputError, InternalError, UnavailableError
from wintergames.execution.spec import Limits, Settings, default_jobs
from wintergames.judging.judge import Judge
from wintergames.languages.lookup import Languages
from wintergames.practice.attempts import practice_folder
from wintergames.practice.progress import ProgressFile
from wintergames.reports.console import delayed_progress, print_status, print_warning


def whole_number(flag: str, text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or not lowest <= int(text) <= highest:
        raise InputError(f"--{flag} takes a whole number from {lowest} to {highest}, not {text!r}.")
    return int(text)


def seed_number(text: str) -> int:
    return whole_number("seed", text, 0, 2**64 - 1)


def _limits(time_limit: str) -> Limits:
    if time_limit and not (
        re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", time_limit) and float(time_limit)
    ):
        raise InputError(f"--time-limit takes seconds, such as 2 or 0.5, not {time_limit!r}.")
    return Limits(float(time_limit or Limits.seconds))


def repeated(flag: str, values: Sequence[str]) -> list[str]:
    return [word for value in values for word in (flag, value)]


def percentage(flag: str, text: str) -> Fraction:
    """Read a flag's percentage, and return it as a share of 1."""
    number = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%?", text)
    if not number or (share := Fraction(number[1].replace(",", ".")) / 100) > 1:
        raise InputError(f"{flag} takes a percentage from 0 to 100, and not {text!r}.")
    return share


def optional_path(text: str) -> Path | None:
    return Path(text) if text and text != "-" else None


def report_path(text: str) -> Path | None:
    """Return the path for a report, if any. It is checked now, so that a long run is not wasted."""
    if not text:
        return None
    path = Path(text)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file for the report.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


class Kit:
    """The events, the languages and the settings that a command's shared flags give."""

    def __init__(
        self, games: Sequence[str] = (), jobs: str = "", time_limit: str = "", **switches: Any
    ) -> None:
        workers = whole_number("jobs", jobs, 1, 64) if jobs else default_jobs()
        self.games = games
        self.settings = Settings(
            jobs=workers, limits=_limits(time_limit), overrides_time=bool(time_limit), **switches
        )
        if self.settings.sandbox and self.settings.no_sandbox:
            raise InputError("Give --sandbox or --no-sandbox, and not both.")

    def command(self, *arguments: str) -> str:
        """Return a command line for the user to paste, with the same folders of events."""
        return places.command(*arguments, *repeated("--games", self.games))

    @cached_property
    def catalog(self) -> Catalog:
        catalog = Catalog(self.games)
        for note in catalog.notes:
            print_status(note)
        return catalog

    @cached_property
    def languages(self) -> Languages:
        return Languages(self.catalog.folders)

    def select(self, names: Sequence[str] = ()) -> list[Event]:
        """Return the named events, or else all. A broken folder is reported, and stops no other."""
        events = self.catalog.select(names)
        for cause in self.catalog.broken.values():
            print_warning(f"Left out: {cause}")
        return events

    def judge(self, **changes: Any) -> Judge:
        settings = replace(self.settings, hidden=tuple(self.catalog.folders), **changes)
        return Judge(settings, self.languages, print_status, delayed_progress)

    def judge_for_strangers(
        self, what: str, *, sandbox: bool, hidden: Sequence[Path] = (), is_quiet: bool = False
    ) -> Judge:
        """Return a judge for other people's programs, which `what` names, that hides `hidden`."""
        folders = (*hidden, *self.catalog.folders)
        settings = replace(self.settings, sandbox=sandbox, no_sandbox=not sandbox, hidden=folders)
        try:
            return Judge(settings, self.languages, (lambda _: None) if is_quiet else print_status)
        except InternalError:
            raise
        except UnavailableError as error:
            raise UnavailableError(
                f"{error}\nNothing was run. With --no-sandbox, {what} run with all your rights."
            ) from error

    def progress_file(self) -> ProgressFile:
        return ProgressFile(practice_folder(), print_warning, self.languages.current_id)
