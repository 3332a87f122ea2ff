"""A language that a table of `languages.toml` describes. docs/languages.md has the keys."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command
from wintergames.languages import sources
from wintergames.languages.language import (
    Build,
    CompiledLanguage,
    Language,
    Package,
    Runtime,
    behind_wrapper,
    version_at_least,
)

PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z]+)\}")


def _filled(template: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda name: str(values.get(name[1], name[0])), template)


class Described(Language):
    gives_way = True

    def __init__(
        self,
        name: str,
        table: Mapping[str, Any],
        file: Path,
        lender: Language | None,
        replaced: Language | None,
    ) -> None:
        """The lender is the language whose runtime this one uses."""
        self._table, self._file, self._lender, self._replaced = table, file, lender, replaced
        self.id = name
        self.title = table.get("title", name)
        suffixes = ["." + extension.lstrip(".").lower() for extension in table["extensions"]]
        self.suffix, self.other_suffixes = suffixes[0], suffixes[1:]
        self.comment = table.get("comment", "#")
        self.allows_byte_order_mark = table.get("byte_order_mark", False)
        self.allows_crlf = table.get("crlf", False)
        self.time_factor = table.get("time_factor", 1)
        self.driver = file.parent / table["driver"] if "driver" in table else None
        if lender:
            self.executable, self.requirement = lender.executable, lender.requirement
            self.package, self.how_to_install = lender.package, lender.how_to_install
            self.version_flags, self.env = lender.version_flags, lender.env
            if isinstance(lender, CompiledLanguage) and lender.runs_with_support:
                self.support_source, self.runs_with_support = lender.support_source, True
        else:
            self.executable = table.get("executable") or table.get("build", table["run"])[0]
            self.requirement = table.get("requirement", f"`{self.executable}`")
            self.package = Package(table["conda"]) if table.get("conda") else None
            self.how_to_install = table.get("install", "")
            self.version_flags, self.env = table.get("version", ()), table.get("env", {})

    @property
    def lexer(self) -> str:
        return str(self._table.get("lexer", "text"))

    @property
    def runtime_id(self) -> str:
        return self._lender.runtime_id if self._lender else self.id

    def starter(self, kind: str) -> str:
        if own := self._table.get("starters", {}).get(kind, self._table.get("starter")):
            return str(own)
        return self._replaced.starter(kind) if self._replaced else ""

    def file_name(self, event_id: str) -> str:
        if self._replaced and self._replaced.suffix == self.suffix:
            return self._replaced.file_name(event_id)
        return super().file_name(event_id)

    def solution(self, event_id: str) -> Path:
        return self._replaced.solution(event_id) if self._replaced else super().solution(event_id)

    def search_path(self) -> str | None:
        return self._lender.search_path() if self._lender else None

    def recognise(self, executable: Path, printed: str) -> Runtime | None:
        if self._lender:
            return self._lender.recognise(executable, printed)
        version = found[0] if (found := re.search(r"\d+(\.\d+)+", printed)) else ""
        minimum = map(int, re.findall(r"\d+", self._table.get("at_least", "")))
        if not version_at_least(version, *minimum):
            return None
        return Runtime(behind_wrapper(executable, printed), version, self.env)

    def self_test(self, runtime: Runtime) -> Command | None:
        if "self_test" in self._table:
            return self._command("self_test", runtime)
        return self._lender.self_test(runtime) if self._lender else None

    def command(self, runtime: Runtime, target: Path) -> Command:
        command = self._command("run", runtime, source=target, folder=target)
        return self._lender.launched(runtime, command) if self._lender else command

    def build_support(self, runtime: Runtime, folder: Path) -> Command:
        assert self._lender
        return self._lender.build_support(runtime, folder)

    def syntax_check(self, runtime: Runtime, source: Path) -> Command | None:
        return self._command("check", runtime, source=source) if "check" in self._table else None

    def within_memory(self, command: Command, megabytes: int) -> Command:
        # Only the lender's variables: its arguments would not suit another command line.
        env = self._lender.within_memory(command, megabytes).env if self._lender else command.env
        sizes = {"heap": max(megabytes * 15 // 16 - 48, 16), "young": max(megabytes // 64, 1)}
        own = {n: _filled(value, sizes) for n, value in self._table.get("memory_env", {}).items()}
        return replace(command, env={**env, **own})

    def ran_out_of_memory(self, stderr: str) -> bool:
        own = "memory_env" in self._table and "out of memory" in stderr
        return own or bool(self._lender and self._lender.ran_out_of_memory(stderr))

    def _fill(self, template: str, runtime: Runtime, values: Mapping[str, object]) -> str:
        known: dict[str, object] = {
            "runtime": runtime.executable,
            "here": self._file.parent,
            **runtime.folders,
        }
        known["stack"] = SYSTEM.stack_mb * 1000 - 500  # In KB, and a little under the real size.
        return _filled(template, {**known, **values})

    def _command(self, key: str, runtime: Runtime, **values: Path) -> Command:
        templates = self._table[key]
        argv = [self._fill(word, runtime, values) for word in templates]
        if templates[0] in (self.executable, "{runtime}"):
            argv[:1] = runtime.command().argv
        settings = {**self._table.get("env", {}), **self._table.get(f"{key}_env", {})}
        env = {name: self._fill(value, runtime, values) for name, value in settings.items()}
        # Only the files that it names: the folder of a `languages.toml` may hold secret cases.
        own = [Path(self._fill(w, runtime, values)) for w in templates if w.startswith("{here}/")]
        return Command(argv, {**runtime.env, **env}, [*runtime.reads, *own])


class DescribedCompiled(Described, CompiledLanguage):
    flags = ()

    def __init__(self, *description: Any) -> None:
        super().__init__(*description)
        self.build_helper = self._file
        self.uses_cache = "{cache}" in repr(self._table)

    def build_inputs(self, source: Path) -> list[bytes]:
        return [
            repr(self._table).encode(),
            *super().build_inputs(source),
            *sources.included(source),
        ]

    def build_commands(self, runtime: Runtime, folders: Mapping[Path, Path]) -> list[Build]:
        return [self._build(runtime, source, folder) for source, folder in folders.items()]

    def _build(self, runtime: Runtime, source: Path, folder: Path) -> Build:
        text = sources.text_of(source)
        dlls = sorted(f.name for f in runtime.folders.get("references", folder).glob("*.dll"))
        values = {"source": source, "folder": folder, "text": text, "assemblies": ",".join(dlls)}
        for name, template in self._table.get("build_files", {}).items():
            (folder / name).write_bytes(os.fsencode(self._fill(template, runtime, values)))
        command = self._command("build", runtime, source=source, folder=folder)
        wanted = [word for sign, word in self._table.get("build_if", {}).items() if sign in text]
        argv = [*command.argv, *(self._fill(word, runtime, values) for word in wanted)]
        return Build(replace(command, argv=argv), [source])

    def finish_build(self, runtime: Runtime, folder: Path) -> bool:
        return True
