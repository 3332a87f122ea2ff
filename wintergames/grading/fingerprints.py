"""A key for all that an entry's verdict depends on. While it stays, the verdict can be reused."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from platformdirs import user_config_path

from wintergames import cache as keys
from wintergames import places
from wintergames.catalog.event import Event, key_of
from wintergames.catalog.trees import files_under
from wintergames.execution.backend import environment
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.grading.entries import Entry
from wintergames.grading.handed_in import HandedFile
from wintergames.judging.judge import Judge
from wintergames.languages.lookup import FILE_NAME
from wintergames.languages.program import is_executable, model_answers, shebang
from wintergames.languages.sources import needed_files


def _key_of_all(paths: Iterable[Path]) -> str:
    files = (file for path in paths if path.exists() for file in files_under(path))
    return key_of(file for file in files if "__pycache__" not in file.parts)


def _stamp(executable: Path) -> object:
    return executable.resolve(), keys.stamp(executable)


class Fingerprints:
    """Makes the keys of one run's entries. What they share is read only once."""

    def __init__(self, judge: Judge, seed: int, games: Iterable[Path]) -> None:
        self._judge, self._seed, self._games = judge, seed, list(games)
        self._of_event, self._of_files = cache(self._event_key), cache(self._files_key)

    @cached_property
    def _of_the_run(self) -> object:
        """The inputs that all entries share: the kit, settings, languages, tools and variables."""
        settings = replace(self._judge.settings, jobs=1, hidden=(), offline=False)
        folders = [*self._games, user_config_path("wintergames", appauthor=False)]
        described = [folder / FILE_NAME for folder in folders if (folder / FILE_NAME).is_file()]
        tools = [tool for file in described for tool in needed_files(file, file.parent)]
        tools += [language.driver for language in self._judge.languages if language.driver]
        tools += filter(None, (language.host_source for language in self._judge.languages))
        code = _key_of_all([places.PACKAGE, places.CONTENT / "python", *described, *tools])
        variables = sorted(environment(Command([sys.executable])).items())
        return code, sys.version, self._seed, settings, variables

    def _event_key(self, event: Event) -> str:
        models = [model.source for model in model_answers(event, self._judge.languages)]
        code = [] if event.built_in else [*models, *filter(None, [event.rules_file])]
        named = (
            file for path in code for file in needed_files(path, event.home, event.home.parent)
        )
        rules = event.rules.key if event.rules_file else ""
        return event.id + rules + _key_of_all([event.home, *models, *named])

    def _files_key(self, files: tuple[HandedFile, ...]) -> str:
        def parts() -> Iterator[bytes]:
            for file in (file for file in files if not file.problem):
                yield ascii((file.inside.as_posix(), is_executable(file.path))).encode()
                yield file.path.read_bytes()

        return keys.key(parts())

    def _of_runtime(self, entry: Entry) -> Iterator[object]:
        if language := self._judge.languages.of_file(Path(f"a{entry.suffix}")):
            runtime = self._judge.toolchain.runtime(language)
            yield language.id, runtime.version, _stamp(runtime.executable)
        named = " ".join(shebang(entry.file.path.read_bytes())).split()
        yield from (_stamp(Path(found)) for word in named if (found := SYSTEM.find_program(word)))

    def of(self, entry: Entry) -> str:
        """Return the entry's fingerprint. Raise KitError or OSError if a part cannot be read."""
        own = (
            entry.file.inside.as_posix(),
            self._of_files(entry.companions),
            *self._of_runtime(entry),
        )
        return keys.key([ascii((self._of_the_run, self._of_event(entry.event), own)).encode()])
