"""A language that a table of `languages.toml` defines by its command lines."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from wintergames.catalog.schema import Flag, Table, Text
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages import sources
from wintergames.languages.language import (
    Build,
    CompiledLanguage,
    CondaPackage,
    Language,
    Runtime,
    behind_wrapper,
    version_at_least,
)

PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z]+)\}")
Words = Annotated[list[Text], Meta(min_length=1, description="a list of texts")]
TextTable = Annotated[dict[str, Text], Meta(description="a table of texts")]


class LanguageKeys(Table, frozen=True):
    """One language's table. docs/languages.md explains the keys."""

    extensions: Words
    run: Words
    title: Text = ""
    comment: Text = "#"
    lexer: Text = "text"
    starter: Text = ""
    starters: TextTable = {}
    runtime: Text = ""
    executable: Text = ""
    requirement: Text = ""
    at_least: Text = ""
    conda: Text = ""
    install: Text = ""
    driver: Text = ""
    host: Text = ""
    version: Words = []
    self_test: Words = []
    build: Words = []
    check: Words = []
    env: TextTable = {}
    memory_env: TextTable = {}
    build_env: TextTable = {}
    build_files: TextTable = {}
    build_if: TextTable = {}
    byte_order_mark: Flag = False
    crlf: Flag = False
    time_factor: Annotated[float, Meta(gt=0, le=10**6, description="a number above 0")] = 1


def _filled(template: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda name: str(values.get(name[1], name[0])), template)


class TomlLanguage(Language):
    """A language whose programs are scripts."""

    shebang_wins = True

    def __init__(
        self, language_id: str, keys: LanguageKeys, file: Path, earlier: Mapping[str, Language]
    ) -> None:
        """`earlier` has the languages whose runtime this one may use, or that it may replace."""
        self.id, self._keys, self._file = language_id, keys, file
        self._provider, self._replaced = earlier.get(keys.runtime), earlier.get(language_id)
        self.title, self.comment = keys.title or language_id, keys.comment
        self.suffix, *self.other_suffixes = ("." + e.lstrip(".").lower() for e in keys.extensions)
        self.allows_byte_order_mark, self.allows_crlf = keys.byte_order_mark, keys.crlf
        self.time_factor = keys.time_factor
        self.driver = file.parent / keys.driver if keys.driver else None
        self.host_source = file.parent / keys.host if keys.host else None
        self.executable = keys.executable or (keys.build or keys.run)[0]
        self.requirement = keys.requirement or f"`{self.executable}`"
        self.package = CondaPackage(keys.conda) if keys.conda else None
        self.how_to_install, self.version_flags, self.env = keys.install, keys.version, keys.env

    @property
    def lexer(self) -> str:
        return self._keys.lexer

    @property
    def runtime_provider(self) -> Language:
        return self._provider.runtime_provider if self._provider else self

    def starter(self, kind: str) -> str:
        inherited = self._replaced.starter(kind) if self._replaced else ""
        return self._keys.starters.get(kind) or self._keys.starter or inherited

    def file_name(self, event_id: str) -> str:
        if self._replaced and self._replaced.suffix == self.suffix:
            return self._replaced.file_name(event_id)
        return super().file_name(event_id)

    def solution(self, event_id: str) -> Path:
        return self._replaced.solution(event_id) if self._replaced else super().solution(event_id)

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        version = found[0] if (found := re.search(r"\d+(\.\d+)+", printed)) else ""
        if not version_at_least(version, *map(int, re.findall(r"\d+", self._keys.at_least))):
            return None
        return Runtime(behind_wrapper(executable, printed), version, self.env)

    def self_test(self, runtime: Runtime) -> Command | None:
        return self._command(self._keys.self_test, runtime) if self._keys.self_test else None

    def command(self, runtime: Runtime, target: Path) -> Command:
        command = self._command(self._keys.run, runtime, source=target, folder=target)
        return self.runtime_provider.launched(runtime, command)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command | None:
        return self._command(self._keys.check, runtime, source=source) if self._keys.check else None

    def within_memory(self, command: Command, megabytes: int) -> Command:
        # Only the provider's variables are taken, since its arguments suit no other command line.
        env = (self._provider.within_memory(command, megabytes) if self._provider else command).env
        sizes = {"heap": max(megabytes * 15 // 16 - 48, 16), "young": max(megabytes // 64, 1)}
        own = {name: _filled(value, sizes) for name, value in self._keys.memory_env.items()}
        return replace(command, env={**env, **own})

    def ran_out_of_memory(self, stderr: str) -> bool:
        if self._keys.memory_env and "out of memory" in stderr:
            return True
        return bool(self._provider and self._provider.ran_out_of_memory(stderr))

    def _fill(self, template: str, runtime: Runtime, values: Mapping[str, object]) -> str:
        stack_kb = SYSTEM.stack_mb * 1000 - 500  # A little under the real size.
        known = {"runtime": runtime.executable, "here": self._file.parent, "stack": stack_kb}
        return _filled(template, {**known, **runtime.folders, **values})

    def _command(
        self,
        words: Sequence[str],
        runtime: Runtime,
        more_env: Mapping[str, str] | None = None,
        **values: Path,
    ) -> Command:
        """Make a command of one of the table's lists of words, with its placeholders filled in."""
        argv = [self._fill(word, runtime, values) for word in words]
        if words[0] in (self.runtime_provider.executable, "{runtime}"):
            argv[:1] = runtime.command().argv
        variables = {**self._keys.env, **(more_env or {})}
        env = {name: self._fill(value, runtime, values) for name, value in variables.items()}
        # A sandbox shows only the files that are named, as their folder may hold secret cases.
        own = [Path(self._fill(w, runtime, values)) for w in words if w.startswith("{here}/")]
        return Command(argv, {**runtime.env, **env}, [*runtime.reads, *own])


class CompiledTomlLanguage(TomlLanguage, CompiledLanguage):
    """A language whose table has a `build` command."""

    flags = ()

    def __init__(
        self, language_id: str, keys: LanguageKeys, file: Path, earlier: Mapping[str, Language]
    ) -> None:
        super().__init__(language_id, keys, file, earlier)
        self.build_helper, self.uses_cache = file, "{cache}" in repr(keys)

    def build_inputs(self, source: Path) -> list[bytes]:
        return [repr(self._keys).encode(), *super().build_inputs(source), *sources.included(source)]

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        return [self._build(runtime, source, folder) for source, folder in folders.items()]

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        return True

    def _build(self, runtime: Runtime, source: Path, folder: Path) -> Build:
        keys, text = self._keys, sources.text_of(source)
        dlls = sorted(f.name for f in runtime.folders.get("references", folder).glob("*.dll"))
        values = {"source": source, "folder": folder, "text": text, "assemblies": ",".join(dlls)}
        for name, template in keys.build_files.items():
            (folder / name).write_bytes(os.fsencode(self._fill(template, runtime, values)))
        command = self._command(keys.build, runtime, keys.build_env, source=source, folder=folder)
        wanted = [word for sign, word in keys.build_if.items() if sign in text]
        argv = [*command.argv, *(self._fill(word, runtime, values) for word in wanted)]
        return Build(replace(command, argv=argv), [source])
