"""The languages that the kit knows, given some folders of events."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from platformdirs import user_config_path

from wintergames import places
from wintergames.errors import InputError, unknown
from wintergames.languages import fsharp, java, perl, powershell, python, vbscript
from wintergames.languages.language import Language
from wintergames.languages.toml_file import read_languages

HERE = Path(__file__).parent
FILE_NAME = "languages.toml"
SHIPPED = tuple(module.LANGUAGE for module in (python, fsharp, java, perl, powershell, vbscript))


def _has_references(language: Language) -> bool:
    return language.id == "python" or (places.CONTENT / "reference" / language.id).is_dir()


class Languages:
    """The known languages, read in layers: the kit's, the user's file, and each folder's file.

    A later language replaces an earlier one with the same id or extension.
    """

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        layered = [*SHIPPED, *read_languages(HERE / FILE_NAME, SHIPPED)]
        for folder in (user_config_path("wintergames", appauthor=False), *folders):
            layered += read_languages(folder / FILE_NAME, tuple(layered))

        by_id = {language.id: language for language in layered}
        current = [language for language in layered if by_id[language.id] is language]
        owners = {suffix: language for language in current for suffix in language.suffixes}
        # A language that lost its extension is kept only if it has model answers to run.
        kept = [each for each in current if owners[each.suffix] is each or _has_references(each)]
        self._by_suffix = {suffix: language for language in kept for suffix in language.suffixes}
        self._replaced = {each.id: owners[each.suffix].id for each in current if each not in kept}
        self._all = sorted(kept, key=lambda language: (language.id != "python", language.id))

    def __iter__(self) -> Iterator[Language]:
        """Iterate over the languages, starting with Python, which has the first model answer."""
        return iter(self._all)

    @property
    def with_references(self) -> list[Language]:
        """The languages in which the built-in events have model answers."""
        return [language for language in self if _has_references(language)]

    def find(self, name: str) -> Language:
        """Return the language whose id, title or extension is `name`, or raise InputError."""
        wanted = self._replaced.get(name.lower(), name.lower())
        matches = [language for language in self if language.id == wanted]
        matches += [language for language in self if language.title.lower() == wanted]
        if found := matches[0] if matches else self._by_suffix.get(f".{wanted}"):
            return found
        ids = [language.id for language in self]
        raise InputError(
            f"{unknown('language', name, ids)} The kit has {', '.join(ids)}; `judge` takes any "
            "other with --command."
        )

    def of_file(self, path: Path) -> Language | None:
        return self._by_suffix.get(path.suffix.lower())

    def current_id(self, stored: str) -> str:
        """Return today's id for the language that a progress file calls `stored`.

        `stored` is an id or an extension.
        """
        if any(language.id == stored for language in self):
            return stored
        language = self._by_suffix.get(f".{stored}")
        return language.id if language else self._replaced.get(stored, stored)
