"""The progress file. It holds no path, so its folder can move.

It is replaced atomically, under a lock. One of a newer format is left alone.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.files import save

if TYPE_CHECKING:
    from filelock import BaseFileLock

VERSION = 1


@dataclass
class Progress:
    """The events that a learner has solved, and the hints that they have taken."""

    solved: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each event, the day on which it was first solved in each language."""
    hints: dict[str, int] = field(default_factory=dict)
    """For each event, the number of hints taken."""
    other: dict[str, Any] = field(default_factory=dict)
    """Whatever else the file holds, which is kept."""
    current_id: Callable[[str], str] = str
    """Maps an id or an extension in the file to the language that it now counts for."""

    def languages(self, event: Event) -> list[str]:
        """Return the ids of the languages in which `event` is solved."""
        return list(dict.fromkeys(map(self.current_id, self.solved.get(event.id, {}))))


def _parse(path: Path) -> Progress:
    """Read the file. Raises ValueError if it is damaged, and InputError if it is too new."""
    fields = json.loads(path.read_bytes())
    version = fields.pop("version", None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("it has no format version")
    if version > VERSION:
        raise InputError(
            f"{places.shown(path)} has format version {version}, and this wintergames reads up to "
            f"{VERSION}. Upgrade wintergames; the file was left as it is."
        )
    solved = msgspec.convert(fields.pop("solved", {}), dict[str, dict[str, Any]])
    hints = msgspec.convert(fields.pop("hints", {}), dict[str, int])
    return Progress(solved, hints, fields)


class ProgressFile:
    """Reads and updates a folder's `progress.json`. `warn` is told of a damaged one."""

    def __init__(
        self, folder: Path, warn: Callable[[str], None], current_id: Callable[[str], str] = str
    ) -> None:
        self._current_id = current_id
        self._path, self._warn = folder / "progress.json", warn

    @cached_property
    def _lock(self) -> BaseFileLock:
        from filelock import FileLock  # It is slow to import, and reading needs no lock.

        return FileLock(self._path.with_name(".progress.lock"))

    def read(self) -> Progress:
        """Return the progress. A damaged file is set aside, and counts as empty."""
        try:
            return replace(_parse(self._path), current_id=self._current_id)
        except FileNotFoundError:
            return Progress(current_id=self._current_id)
        except (ValueError, RecursionError, msgspec.ValidationError) as damage:
            if self._lock.is_locked:
                self._set_aside(damage)
                return Progress(current_id=self._current_id)
        # Read again under the lock, since another command may have dealt with the damage.
        with self._lock:
            return self.read()

    def mark_solved(self, event: Event, language: str) -> bool:
        """Record that `event` is solved in `language`, and return whether that is new."""
        if language in self.read().solved.get(event.id, {}):
            return False
        with self._editing() as progress:
            is_new = self._current_id(language) not in progress.languages(event)
            days = progress.solved.setdefault(event.id, {})
            days.setdefault(language, date.today().isoformat())
        return is_new

    def take_hint(self, event: Event) -> list[str]:
        """Record that one more hint is taken, if one is left, and return all those taken so far."""
        with self._editing() as progress:
            taken = min(max(progress.hints.get(event.id, 0), 0) + 1, len(event.hints))
            progress.hints[event.id] = taken
        return event.hints[:taken]

    @contextmanager
    def _editing(self) -> Iterator[Progress]:
        """Yield the progress under the lock, and save it afterwards."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock:
            progress = self.read()
            yield progress
            fields = {"version": VERSION, "solved": progress.solved, "hints": progress.hints}
            save(self._path, (json.dumps(fields | progress.other, indent=2) + "\n").encode())

    def _set_aside(self, damage: Exception) -> None:
        """Give the damaged file a free name, and warn of it."""
        names = (self._path.with_name(f"progress.damaged-{n}.json") for n in count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        self._warn(
            f"{places.shown(self._path)} is damaged ({damage}). It is kept as {aside.name}: mend "
            "it and rename it back, or judge your attempts again to score them anew."
        )
