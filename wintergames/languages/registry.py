"""The languages that the kit knows, given some folders of events."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wintergames.languages.language import Language, all_languages, find_language


class Languages:
    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self._all = all_languages()

    def __iter__(self) -> Iterator[Language]:
        """Python, which has the first model answer, and then the others."""
        return iter(self._all)

    @property
    def with_references(self) -> list[Language]:
        """Those in which the built-in events have model answers."""
        return list(self._all)

    def find(self, name: str) -> Language:
        """By id, title or extension."""
        return find_language(name)

    def of_file(self, path: Path) -> Language | None:
        return next((each for each in self if each.suffix == path.suffix.lower()), None)

    def current_id(self, stored: str) -> str:
        """The language that progress stored under this id or extension counts for."""
        return stored
