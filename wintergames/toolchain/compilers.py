"""Decide what to build, with what, and in whose company. Any thread may ask."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from wintergames.errors import BuildError, KitError, UnavailableError
from wintergames.languages.language import CompiledLanguage, Language, Runtime
from wintergames.running.outcome import Command
from wintergames.running.runner import Runner
from wintergames.toolchain import builds, cache
from wintergames.toolchain.builds import Builder
from wintergames.toolchain.locks import Locks

MOST_ROUNDS = 10


def _fingerprint(paths: Sequence[Path]) -> bytes:
    """It changes when any file in them does, and is the same for no other paths."""
    files = [*paths]
    for path in paths:
        files += [Path(folder, name) for folder, _, names in os.walk(path) for name in names]
    stamps = [(file, file.stat()) for file in files if os.path.isfile(file)]  # noqa: PTH113
    return repr([(file, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for file, s in stamps]).encode()


class Compilers:
    def __init__(
        self, runner: Runner, *, jobs: int, notify: Callable[[str], None], keep: bool
    ) -> None:
        self._runner, self._jobs, self._notify, self._keep = runner, jobs, notify, keep
        self._locks = Locks()
        self._errors: dict[tuple[Path, Path], str] = {}
        self._warming: dict[Language, threading.Thread] = {}
        self._unpruned_since = 0.0

    def with_support(self, language: Language, runtime: Runtime) -> Runtime:
        """The runtime, once the kit's own code for the language is built."""
        if not language.support_source:
            return runtime
        entry = builds.support_folder(language, runtime, language.support_source)
        with self._locks.holding(entry):
            if not cache.use(entry):
                builds.build_support(language, runtime, entry, self._runner)
        folders = {**runtime.folders, "support": entry}
        return replace(runtime, folders=folders, reads=[*runtime.reads, entry])

    def build(
        self,
        language: CompiledLanguage,
        runtime: Runtime,
        sources: Sequence[Path],
        private: Sequence[Path] = (),
    ) -> list[Path | BuildError]:
        """A private build sees those files, serves only them, and shares nothing with another."""

        def entry_of(source: Path) -> Path:
            owner = [_fingerprint(private)] if private else []
            return builds.cached_folder(language, runtime, source, *owner)

        def is_done(source: Path) -> bool:
            return (source, entries[source]) in self._errors or cache.use(entries[source])

        served = self._keep and not private and language.server_source not in (None, *sources)
        for _ in range(MOST_ROUNDS):  # A source that is saved during its build needs another.
            entries = {source: entry_of(source) for source in sources}
            with self._locks.holding(*entries.values()):
                missing = {source: entries[source] for source in sources if not is_done(source)}
                if not missing:
                    break
                if language.server_source not in missing:  # That is built in the background.
                    plural = "s" * (len(missing) > 1)
                    self._notify(f"Building {len(missing)} {language.title} program{plural}...")
                supported = self.with_support(language, runtime)
                seed = self._seed(language, supported) if private and language.uses_cache else None
                builder = Builder(language, supported, self._runner, self._jobs, private, seed)
                errors = self._run(builder, missing, entry_of, served=served)
                self._errors |= {(source, missing[source]): errors[source] for source in errors}
        else:
            raise UnavailableError(f"{min(missing)} kept changing while it was being built.")
        if served:
            self._warm_up(language, runtime)
        messages = (self._errors.get(pair) for pair in entries.items())
        return [
            entry if message is None else BuildError(message)
            for entry, message in zip(entries.values(), messages, strict=True)
        ]

    def _run(
        self,
        builder: Builder,
        entries: dict[Path, Path],
        entry_of: Callable[[Path], Path],
        *,
        served: bool,
    ) -> dict[Path, str]:
        def unchanged(source: Path) -> bool:
            return source.is_file() and entry_of(source) == entries[source]

        self._unpruned_since = self._unpruned_since or time.time()
        if time.time() - self._unpruned_since > cache.IN_USE_SECONDS:
            self._unpruned_since = time.time()
            cache.prune()
        # A cold server is no quicker than the compiler, so the first build does not wait for it.
        if served and (warming := self._warming.get(builder.language)):
            warming.join()
            builder = replace(
                builder, jobs=1, server=self._server(builder.language, builder.runtime)
            )
        errors = builder.build(entries, unchanged)
        return {source: message for source, message in errors.items() if unchanged(source)}

    def _seed(self, language: CompiledLanguage, runtime: Runtime) -> Path:
        entry = builds.seed_folder(language, runtime)
        with self._locks.holding(entry):
            if not cache.use(entry):
                builds.build_seed(language, runtime, entry, self._runner)
        return entry

    def _server(self, language: CompiledLanguage, runtime: Runtime) -> Command | None:
        [target] = self.build(language, runtime, [*filter(None, [language.server_source])])
        if isinstance(target, BuildError):
            return None
        command = language.command(runtime, target)
        return replace(command, env={**command.env, **language.server_env})

    def _warm_up(self, language: CompiledLanguage, runtime: Runtime) -> None:
        """Start the server in the background, and have it compile something once."""

        def warm_up() -> None:
            with suppress(KitError, CancelledError, OSError):
                supported = self.with_support(language, runtime)
                server = self._server(language, supported)
                builder = Builder(language, supported, self._runner, server=server)
                builder.build({language.host_source or Path(): Path()}, lambda _: False)

        with self._locks.holding("warming"):
            if language not in self._warming:
                self._warming[language] = threading.Thread(target=warm_up)
                self._warming[language].start()

    @property
    def have_built(self) -> bool:
        return bool(self._unpruned_since)

    def close(self) -> None:
        for thread in self._warming.values():
            if thread.is_alive():
                self._runner.cancelled.set()
                thread.join()
