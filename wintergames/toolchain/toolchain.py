"""From a program to the command that runs it. Runtimes and builds come when first needed."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from wintergames import places
from wintergames.errors import BuildError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Command, Limits, Settings, Warm, make_spec, tool_limits
from wintergames.languages.language import DRIVER, CompiledLanguage, Language, Runtime
from wintergames.toolchain import runtimes
from wintergames.toolchain.builds import Builds
from wintergames.toolchain.copies import Copies
from wintergames.toolchain.program import BY_ITSELF, Program, is_executable, plain_script, shebang

PINNED_SECONDS = 60
"""A long run looks its builds up this often, which keeps the cache from dropping them."""


class Executable(NamedTuple):
    command: Command
    warm: Warm | None
    source: bytes
    found_at: float


class Toolchain:
    """Any thread may ask."""

    def __init__(
        self, executor: Executor, settings: Settings, notify: Callable[[str], None]
    ) -> None:
        self._executor, self._settings, self._notify = executor, settings, notify
        keep = settings.keep_compilers and not executor.sandboxed
        self._builds = Builds(executor, jobs=settings.jobs, notify=notify, keep=keep)
        self.copies, self.close = Copies(executor.root / "sources"), self._builds.close
        self._runtimes: dict[Language, Runtime | UnavailableError] = {}
        self._pinned: dict[Program, dict[object, Executable]] = {}
        self._syntax_errors: dict[tuple[Path, bytes], str] = {}

    def build_together(self, programs: Iterable[Program], *, hosts: bool) -> None:
        """Optional, and quicker for many programs. In a sandbox each is built alone, when run."""
        wanted: dict[Language, list[Program]] = {}
        for program in programs:
            if program.language and program.source.is_file():
                wanted.setdefault(program.language, []).append(program)
        for language, its_programs in wanted.items():
            with suppress(UnavailableError, OSError):
                runtime = self._to_run(language)
                if isinstance(language, CompiledLanguage):
                    shared = [] if self._executor.sandboxed else its_programs
                    sources = set(map(self._readable, shared))
                    if hosts and language.host_source:
                        sources.add(language.host_source)
                    self._builds.build(language, runtime, sorted(sources))

    @contextmanager
    def pinning(self, programs: Iterable[Program]) -> Iterator[None]:
        """Within this, these programs are looked up once, and not again for every case."""
        pinned: dict[Program, dict[object, Executable]] = {program: {} for program in programs}
        self._pinned |= pinned
        try:
            yield
        finally:
            for program in pinned:
                self._pinned.pop(program, None)

    def executable(
        self,
        program: Program,
        limits: Limits,
        *,
        warm: bool = False,
        on_terminal: bool = False,
        driven: bool = False,
    ) -> Executable:
        """Raises BuildError if it does not compile, and UnavailableError if it cannot be tried."""
        known, key = self._pinned.get(program, {}), (limits.memory_mb, warm, on_terminal, driven)
        if key in known and time.monotonic() - known[key].found_at < PINNED_SECONDS:
            return known[key]
        try:
            source, target = program.source.read_bytes(), self._target(program)
            command = self._command(program, target, limits, on_terminal, driven)
            host = self._host(program, target, limits, driven) if warm else None
        except OSError as error:  # An editor may be replacing the file just now.
            name = places.shown(program.source)
            raise UnavailableError(f"{name} cannot be read: {error.strerror}.") from error
        known[key] = Executable(command, host, source, time.monotonic())
        return known[key]

    def runtime(self, language: Language) -> Runtime:
        with self._builds.holding(language.runtime_id):
            if language not in self._runtimes:
                try:
                    self._runtimes[language] = self._find_or_install(language)
                except UnavailableError as error:
                    self._runtimes[language] = error
        if isinstance(runtime := self._runtimes[language], UnavailableError):
            raise runtime.with_traceback(None)
        return runtime

    def syntax_error(self, program: Program) -> str:
        """What the parser says of a script. It is asked only once the script has crashed."""
        if not (language := program.language):
            return ""
        key = program.source, program.source.read_bytes()
        if key not in self._syntax_errors or not language.parses_alone:
            runtime, source, message = self.runtime(language), self._readable(program), ""
            if parse := language.syntax_check(runtime, source):
                parse = parse.reading(*runtime.reads, *self._own_files(program, source))
                outcome = self._executor.run(make_spec(parse, tool_limits(10)))
                message = outcome.printed if outcome.status else ""
            self._syntax_errors[key] = self.copies.name_originals(message)
        return self._syntax_errors[key]

    def _target(self, program: Program) -> Path:
        """The script or a readable copy of it, or the folder that it was built into."""
        language, source = program.language, self._readable(program)
        if not isinstance(language, CompiledLanguage):
            return source
        is_private = self._executor.sandboxed and source != language.host_source
        private = self._own_files(program, source) if is_private else []
        [target] = self._builds.build(language, self.runtime(language), [source], private)
        if isinstance(target, BuildError):
            raise BuildError(self.copies.name_originals(str(target)))
        return target

    def _command(
        self, program: Program, target: Path, limits: Limits, on_terminal: bool, driven: bool
    ) -> Command:
        if language := program.language:
            runtime = self._to_run(language)
            way = language.terminal_command if on_terminal else language.command
            command = (language.driver_command if driven else way)(runtime, target)
            command = language.within_memory(command.reading(*runtime.reads), limits.memory_mb)
        elif program.template == BY_ITSELF:
            interpreter = shebang(target.read_bytes())
            argv = [str(target)] if is_executable(target) else [*interpreter, str(target)]
            command = Command(argv, reads=runtimes.interpreter_files(interpreter))
        else:
            first, *files = map(Path, program.template)
            reads = runtimes.installation(first) if first.is_absolute() else []
            reads += [file for file in files if file.is_absolute() and os.path.isfile(file)]  # noqa: PTH113
            command = Command([w.replace("{}", str(target)) for w in program.template], reads=reads)
        return command.reading(*self._own_files(program, target))

    def _host(self, program: Program, target: Path, limits: Limits, driven: bool) -> Warm | None:
        """In a sandbox, it sees that program's files."""
        if program.language and (source := program.language.host_source):
            with suppress(BuildError):
                host = self.executable(Program(source, program.language), limits).command
                if driven and (driver := program.language.driver):
                    host = host.setting(DRIVER, str(driver)).reading(driver)
                if self._executor.sandboxed:
                    host = host.reading(*self._own_files(program, target))
                return Warm(host, target, program.owner)
        return None

    def _find_or_install(self, language: Language) -> Runtime:
        # Outside any sandbox: what a runtime needs there is known only once it is found.
        outside = closing(Executor()) if self._executor.sandboxed else nullcontext(self._executor)
        with outside as executor:
            return runtimes.find_or_install(language, executor, self._settings, self._notify)

    def _to_run(self, language: Language) -> Runtime:
        runtime = self.runtime(language)
        return (
            self._builds.with_support(language, runtime) if language.runs_with_support else runtime
        )

    def _readable(self, program: Program) -> Path:
        if not program.language and program.template != BY_ITSELF:
            return program.source
        convert = program.language.readable if program.language else plain_script
        allowed = program.companions if self._executor.sandboxed else None
        return self.copies.readable(program.source, convert, allowed)

    def _own_files(self, program: Program, target: Path) -> list[Path]:
        return [self.copies.root_of(target), program.source, *program.companions]
