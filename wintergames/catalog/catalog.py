"""All the events, from the built-in folder and from the user's."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import Event, load_event, names_of_broken_event
from wintergames.catalog.schema import read_toml
from wintergames.errors import InputError, unknown

GAMES_VARIABLE = "WINTERGAMES_GAMES"

PathLike = str | os.PathLike[str]
Games = PathLike | Iterable[PathLike] | None
"""One folder of events, or several."""


def _holds_cases(folder: Path) -> bool:
    return (folder / "event.toml").exists() or any(folder.glob("*.in"))


def _looks_like_an_event(folder: Path) -> bool:
    if folder.name.startswith((".", "_")) or not folder.is_dir():
        return False
    if not os.access(folder, os.R_OK | os.X_OK):
        return True  # It is then reported as broken, and not silently skipped.
    return (folder / "README.md").exists() or _holds_cases(folder)


def folders_in_environment() -> list[str]:
    return [name for name in os.environ.get(GAMES_VARIABLE, "").split(os.pathsep) if name]


def folder_for_new_events(games: Sequence[str], *command: str) -> Path:
    """Return the one folder that a command should write an event into. It need not exist yet."""
    folders = games or folders_in_environment()
    if len(folders) != 1:
        example = places.command(*command, "--games", "my-games")
        raise InputError(f"Name one folder for your events, as in: {example}")
    folder = Path(folders[0]).expanduser()
    if folder.exists():
        Catalog(folder)  # This raises InputError for a folder that cannot hold events.
    return folder


def _users_folders(games: Games) -> list[Path]:
    named = [games] if isinstance(games, str | os.PathLike) else list(games or [])
    folders = [Path(name).expanduser() for name in [*named, *folders_in_environment()]]
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"There is no folder of events {folder}.")
        if _holds_cases(folder):
            parent = places.shown(folder.resolve().parent)
            raise InputError(f"{folder} is one event. Name the folder that holds it: {parent}")
    return list(dict.fromkeys(folder.resolve() for folder in folders))


class Catalog:
    """The built-in events, with those in `games` and in `WINTERGAMES_GAMES`.

    An event is read when it is first needed, and is not read again.
    """

    def __init__(self, games: Games = None) -> None:
        self.users_folders = _users_folders(games)
        self.folders = list(dict.fromkeys([places.FIXTURES, *self.users_folders]))
        self.notes: list[str] = []
        """A sentence for each built-in event that a user's event hides."""
        self._homes: dict[str, Path] = {}
        self._loaded: dict[Path, Event | str] = {}
        self._alias_prefixes: dict[str, str] = {}
        for folder in self.folders:
            self._alias_prefixes |= read_toml(folder / "divisions.toml")
            for home in filter(_looks_like_an_event, sorted(folder.iterdir())):
                self._add(home)

    def _add(self, home: Path) -> None:
        if earlier := self._homes.get(home.name.lower()):
            if earlier.parent != places.FIXTURES:
                raise InputError(
                    f"{places.shown(earlier)} and {places.shown(home)} are events with one id. "
                    "Rename one of the two folders."
                )
            self.notes.append(f"{places.shown(home)} hides the built-in event {earlier.name}.")
        self._homes[home.name.lower()] = home

    def _load(self, home: Path) -> Event | str:
        """Return the event in the folder `home`, or a message that says what is wrong with it."""
        if home not in self._loaded:
            try:
                self._loaded[home] = load_event(home, self._alias_prefixes)
            except InputError as error:
                self._loaded[home] = str(error)
            except OSError as error:
                self._loaded[home] = f"{places.shown(Path(error.filename))}: {error.strerror}."
        return self._loaded[home]

    @cached_property
    def events(self) -> list[Event]:
        """Every event whose folder can be read, by division."""
        events = [e for e in map(self._load, self._homes.values()) if isinstance(e, Event)]
        divisions = [*self._alias_prefixes, *sorted({event.division for event in events})]
        return sorted(events, key=lambda e: (divisions.index(e.division), e.number, e.id))

    @property
    def broken(self) -> dict[Path, str]:
        """The folders that cannot be read as an event, each with the cause."""
        loaded = {home: self._load(home) for home in self._homes.values()}
        return {home: cause for home, cause in loaded.items() if isinstance(cause, str)}

    @cached_property
    def broken_events(self) -> dict[Event, str]:
        """For each broken folder, an event that has only its names, with the cause."""
        prefixes = self._alias_prefixes
        return {names_of_broken_event(home, prefixes): why for home, why in self.broken.items()}

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    @property
    def own_events(self) -> list[Event]:
        """The user's events; or the built-in ones, if the user names no folder."""
        folders = self.users_folders or self.folders
        return [event for event in self.events if event.home.parent in folders]

    def __len__(self) -> int:
        return len(self.events)

    @cached_property
    def _aliases(self) -> dict[str, Event]:
        users_last = sorted(self.events, key=lambda event: not event.built_in)
        return {event.alias.lower(): event for event in users_last if event.alias}

    def find(self, name: str) -> Event:
        """Return the event whose id or alias is `name`, in any letter case."""
        if home := self._homes.get(name.lower()):
            event = self._load(home)
            if isinstance(event, str):
                raise InputError(event)
            return event
        if name.lower() not in self._aliases:
            raise self._unknown("event", name, [])
        return self._aliases[name.lower()]

    def select(self, names: Iterable[str] = ()) -> list[Event]:
        """Return the events with these ids, aliases or divisions, or all if `names` is empty."""
        chosen = {event for name in names for event in self._named(name)}
        return [event for event in self.events if event in chosen or not chosen]

    def _named(self, name: str) -> list[Event]:
        division = [event for event in self.events if event.division.lower() == name.lower()]
        if name.lower() in self._homes or name.lower() in self._aliases:
            return [self.find(name)]
        if not division:
            raise self._unknown("event or division", name, [e.division for e in self.events])
        return [event for event in division if not event.built_in] or division

    def _unknown(self, kind: str, name: str, more: list[str]) -> InputError:
        """Return the error for an unknown `name`, followed by the errors of the broken folders.

        The name may be a broken event's alias, which cannot be read.
        """
        error = unknown(kind, name, [*self._homes, *self._aliases, *more])
        return InputError("\n".join([str(error), *self.broken.values()]))
