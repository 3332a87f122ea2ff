"""An event, as its folder under `fixtures/` describes it."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from wintergames import places
from wintergames.catalog.folder import Folder
from wintergames.errors import InputError, unknown

if TYPE_CHECKING:
    from wintergames.judging.rules import Rules

# Each division, in the order of play, with the prefix of its events' aliases.
DIVISIONS = {"cards": "c", "beginner": "b", "advanced": "a", "sudden-death": "sd"}


@dataclass(frozen=True)
class AccessTable:
    """What to read, as CSV, when a user's input is an Access file."""

    name: str
    columns: list[str]


@dataclass(frozen=True, eq=False)
class Event:
    id: str
    title: str
    division: str
    number: int
    points: int
    hints: list[str]
    cases: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    pack: list[Mapping[str, Any]] = field(default_factory=list, repr=False)
    input: Literal["text", "none", "dialogue"] = "text"
    tokens: bool = False
    folder: Folder = field(default_factory=Folder)
    access: AccessTable | None = None

    @property
    def alias(self) -> str:
        return f"{DIVISIONS[self.division]}{self.number}"

    @property
    def home(self) -> Path:
        return places.FIXTURES / self.id

    @property
    def statement(self) -> str:
        return (self.home / "README.md").read_text(encoding="utf-8")

    @cached_property
    def rules(self) -> Rules:
        rules: Rules = import_module(f"wintergames.events.{self.id.replace('-', '_')}").RULES
        return rules


def _load(manifest: Path) -> Event:
    try:
        fields = tomllib.loads(manifest.read_text(encoding="utf-8"))
        table = fields.pop("folder", {})
        folder = Folder(**table | {"verbatim": ["*"] if table.get("verbatim") else []})
        access = AccessTable(**fields.pop("access")) if "access" in fields else None
        event = Event(manifest.parent.name, folder=folder, access=access, **fields)
        if event.division not in DIVISIONS:
            raise unknown("division", event.division, DIVISIONS)
    except (ValueError, TypeError, InputError) as error:
        raise InputError(f"{places.shown(manifest)}: {error}") from error
    return event


@cache
def all_events() -> list[Event]:
    events = map(_load, places.FIXTURES.glob("*/event.toml"))
    return sorted(events, key=lambda e: (list(DIVISIONS).index(e.division), e.number, e.id))


def _by_name() -> dict[str, Event]:
    return {name: event for event in all_events() for name in (event.id, event.alias)}


def find_event(name: str) -> Event:
    events = _by_name()
    if name.lower() not in events:
        raise unknown("event", name, events)
    return events[name.lower()]


def select_events(names: Iterable[str]) -> list[Event]:
    """The events that these ids, aliases and divisions name; all of them if there are none."""
    known = [*_by_name(), *DIVISIONS]
    wanted = {name.lower() for name in names}
    for name in sorted(wanted):
        if name not in known:
            raise unknown("event or division", name, known)
    return [e for e in all_events() if not wanted or wanted & {e.id, e.alias, e.division}]
