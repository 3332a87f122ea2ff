"""Runtimes and builds, each found or made when it is first needed. Any thread may ask."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wintergames import places
from wintergames.errors import BuildError, UnavailableError
from wintergames.languages.language import CompiledLanguage, Language, Runtime
from wintergames.running.outcome import Command
from wintergames.running.runner import Runner
from wintergames.toolchain import builds
from wintergames.toolchain.program import Program
from wintergames.toolchain.runtimes import find_runtime, install_runtime


class Toolbox:
    """What it remembers of a program is kept under the program's content, never its path."""

    def __init__(
        self, runner: Runner, *, jobs: int, offline: bool, notify: Callable[[str], None]
    ) -> None:
        self._runner, self._jobs, self._offline, self._notify = runner, jobs, offline, notify
        self._lock = threading.RLock()
        self._runtimes: dict[Language, Runtime | str] = {}
        self._built: dict[Path, Path | BuildError] = {}
        self._syntax_errors: dict[tuple[Path, bytes], str] = {}

    def prepare(self, programs: Iterable[Program], *, hosts: bool) -> None:
        """Optional, and quicker for many programs: each language's are built in one go."""
        sources: dict[Language, set[Path]] = {}
        for program in programs:
            if (language := program.language) and program.source.is_file():
                host = {language.host_source} if hosts and language.host_source else set()
                sources.setdefault(language, host).add(program.source)
        for language, wanted in sources.items():
            try:
                self._targets(language, sorted(wanted))
            except UnavailableError:
                continue

    def runtime(self, language: Language) -> Runtime:
        with self._lock:
            if language not in self._runtimes:
                try:
                    self._runtimes[language] = find_runtime(
                        language, self._runner
                    ) or install_runtime(language, self._runner, offline=self._offline)
                except UnavailableError as error:
                    self._runtimes[language] = str(error)
        runtime = self._runtimes[language]
        if isinstance(runtime, str):
            raise UnavailableError(runtime)
        return runtime

    def _targets(self, language: Language, sources: list[Path]) -> list[Path | BuildError]:
        runtime = self.runtime(language)
        if not isinstance(language, CompiledLanguage):
            return list(sources)
        folders = {source: builds.cached_folder(language, runtime, source) for source in sources}
        with self._lock:
            if new := [source for source in sources if folders[source] not in self._built]:
                if unbuilt := sum(not folders[source].exists() for source in new):
                    plural = "s" * (unbuilt > 1)
                    self._notify(f"Building {unbuilt} {language.title} program{plural}...")
                with ThreadPoolExecutor(self._jobs) as pool:
                    built = builds.build(language, runtime, new, self._runner, pool)
                self._built |= {folders[source]: built[source] for source in new}
        return [self._built[folders[source]] for source in sources]

    def target(self, program: Program) -> Path:
        """The script itself, or the folder that it was built into."""
        if not program.source.is_file():
            raise UnavailableError(f"There is no program {places.shown(program.source)}.")
        if program.language is None:
            return program.source
        [target] = self._targets(program.language, [program.source])
        if isinstance(target, BuildError):
            raise BuildError(str(target))
        return target

    def command(self, program: Program, *arguments: str) -> Command:
        target = self.target(program)
        if program.language is None:
            start = Command([word.replace("{}", str(target)) for word in program.template])
        else:
            start = program.language.command(self.runtime(program.language), target)
        return Command([*start.argv, *arguments], start.env)

    def host(self, program: Program) -> Command | None:
        """How to start a warm host for the program, if its language has one."""
        language = program.language
        if not (language and language.host_source):
            return None
        try:
            return self.command(Program(language.host_source, language))
        except BuildError:
            return None

    def syntax_error(self, program: Program) -> str:
        """What the parser says of a script. It is asked only once the script has crashed."""
        key = program.source, program.source.read_bytes()
        if program.language and key not in self._syntax_errors:
            check = program.language.syntax_check(self.runtime(program.language), program.source)
            outcome = self._runner.tool(check, seconds=10) if check else None
            failed = outcome and outcome.status
            message = outcome.stdout.decode(errors="replace") + outcome.stderr if outcome else ""
            self._syntax_errors[key] = message.strip() if failed else ""
        return self._syntax_errors.get(key, "")
