"""The runtimes and builds of one command, each found or made once."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from pathlib import Path

from wintergames import places
from wintergames.errors import BuildError, UnavailableError
from wintergames.languages.language import CompiledLanguage, Language, Runtime, all_languages
from wintergames.running.outcome import Command
from wintergames.running.runner import Runner
from wintergames.toolchain import builds
from wintergames.toolchain.program import Program
from wintergames.toolchain.runtimes import find_runtime, install_runtime


class Toolbox:
    """Call `prepare` from the main thread. After that, any thread may ask for commands."""

    def __init__(
        self, runner: Runner, pool: Executor, *, offline: bool, say: Callable[[str], None]
    ) -> None:
        self._runner, self._pool, self._offline, self._say = runner, pool, offline, say
        self._runtimes: dict[Language, Runtime | str] = {}
        self._targets: dict[Path, Path | BuildError] = {}
        self._syntax_errors: dict[Path, str] = {}

    def provide(self, languages: Iterable[Language]) -> None:
        """Find these languages' runtimes, and install those that are missing."""
        new = sorted(set(languages) - self._runtimes.keys(), key=all_languages().index)
        found = list(self._pool.map(lambda language: find_runtime(language, self._runner), new))
        for language, runtime in zip(new, found, strict=True):
            try:
                runtime = runtime or install_runtime(language, self._runner, offline=self._offline)
                self._runtimes[language] = runtime
            except UnavailableError as error:
                self._runtimes[language] = str(error)

    def runtime(self, language: Language) -> Runtime:
        runtime = self._runtimes[language]
        if isinstance(runtime, str):
            raise UnavailableError(runtime)
        return runtime

    def prepare(self, programs: Iterable[Program], *, hosts: bool) -> None:
        sources: dict[Language, set[Path]] = {}
        for program in programs:
            if language := program.language:
                host = {language.host_source} if hosts and language.host_source else set()
                sources.setdefault(language, host).add(program.source)
        self.provide(sources)
        for language, wanted in sources.items():
            new = sorted(path for path in wanted - self._targets.keys() if path.is_file())
            if new and isinstance(runtime := self._runtimes[language], Runtime):
                self._targets |= self._build(language, runtime, new)

    def _build(
        self, language: Language, runtime: Runtime, sources: list[Path]
    ) -> dict[Path, Path | BuildError]:
        if not isinstance(language, CompiledLanguage):
            return {source: source for source in sources}
        unbuilt = sum(not builds.cached_folder(language, runtime, s).exists() for s in sources)
        if unbuilt:
            self._say(f"Building {unbuilt} {language.title} program{'s' * (unbuilt > 1)}...")
        return builds.build(language, runtime, sources, self._runner, self._pool)

    def target(self, source: Path) -> Path:
        """The script itself, or the folder that it was built into."""
        if source not in self._targets:
            raise UnavailableError(f"There is no program {places.shown(source)}.")
        target = self._targets[source]
        if isinstance(target, BuildError):
            raise BuildError(str(target))
        return target

    def command(self, program: Program, *arguments: str) -> Command:
        if program.language is None:
            start = Command([word.replace("{}", str(program.source)) for word in program.template])
        else:
            runtime = self.runtime(program.language)
            start = program.language.command(runtime, self.target(program.source))
        return Command([*start.argv, *arguments], start.env)

    def host(self, language: Language | None) -> Command | None:
        if language and language.host_source:
            target = self._targets.get(language.host_source)
            if isinstance(target, Path):
                return language.command(self.runtime(language), target)
        return None

    def syntax_error(self, program: Program) -> str:
        """What the parser says of a script. It is asked only once the script has crashed."""
        if program.language and program.source not in self._syntax_errors:
            check = program.language.syntax_check(self.runtime(program.language), program.source)
            outcome = self._runner.tool(check, seconds=10) if check else None
            failed = outcome and outcome.status
            message = outcome.stdout.decode(errors="replace") + outcome.stderr if outcome else ""
            self._syntax_errors[program.source] = message.strip() if failed else ""
        return self._syntax_errors.get(program.source, "")
