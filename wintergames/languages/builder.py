"""Work out the command that runs a program, and compile the program if its language needs that."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from wintergames.errors import BuildError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Command, Limits, Warm, make_spec, tool_limits
from wintergames.languages import runtimes
from wintergames.languages.builds import Builds
from wintergames.languages.copies import Copies
from wintergames.languages.language import DRIVER, CompiledLanguage, Language, Runtime
from wintergames.languages.program import BY_ITSELF, Program, is_executable, plain_script, shebang


class Builder:
    """Builds programs for one executor: the ordinary one, or the sandbox. Any thread may ask."""

    def __init__(
        self,
        executor: Executor,
        builds: Builds,
        copies: Copies,
        runtime: Callable[[Language], Runtime],
    ) -> None:
        """`runtime` finds or installs a language's runtime."""
        self.executor, self._builds, self._copies, self._runtime = executor, builds, copies, runtime

    def close(self) -> None:
        self._builds.close()
        self.executor.close()

    def precompile(self, programs: Iterable[Program], *, hosts: bool) -> None:
        """Compile many programs in one go, which is quicker. Errors wait until each is run.

        In the sandbox this only prepares the languages, since each program is built alone there.
        """
        by_language: dict[Language, list[Program]] = {}
        for program in programs:
            if program.language and program.source.is_file():
                by_language.setdefault(program.language, []).append(program)
        for language, own in by_language.items():
            with suppress(UnavailableError, OSError):
                runtime = self._runtime_to_run(language)
                if isinstance(language, CompiledLanguage):
                    sources = set() if self.executor.sandboxed else set(map(self._readable, own))
                    if hosts and language.host_source:
                        sources.add(language.host_source)
                    self._builds.build(language, runtime, sorted(sources))

    def command(self, program: Program, limits: Limits, *, driver: bool = False) -> Command:
        """Return the command that runs the program, or its language's driver on it."""
        target = self._target(program)
        if language := program.language:
            runtime = self._runtime_to_run(language)
            command = (language.driver_command if driver else language.command)(runtime, target)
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

    def host(self, program: Program, limits: Limits, *, driver: bool) -> Warm | None:
        """Return how a warm host runs the program, if its language has one."""
        if program.language and (source := program.language.host_source):
            with suppress(BuildError, OSError):
                target = self._target(program)
                host = self.command(Program(source, program.language), limits)
                if driver and (file := program.language.driver):
                    host = host.setting(DRIVER, str(file)).reading(file)
                if self.executor.sandboxed:
                    host = host.reading(*self._own_files(program, target))
                return Warm(host, target, program.owner)
        return None

    def syntax_error(self, program: Program) -> str:
        """Run the language's syntax check on a script, and return its complaint, if any."""
        if not (language := program.language):
            return ""
        runtime, source = self._runtime(language), self._readable(program)
        if not (check := language.syntax_check(runtime, source)):
            return ""
        check = check.reading(*runtime.reads, *self._own_files(program, source))
        outcome = self.executor.run(make_spec(check, tool_limits(10)))
        return self._copies.name_originals(outcome.printed) if outcome.status else ""

    def _target(self, program: Program) -> Path:
        """Return the script or a readable copy of it, or else the folder that it is built into."""
        language, source = program.language, self._readable(program)
        if not isinstance(language, CompiledLanguage):
            return source
        is_private = self.executor.sandboxed and source != language.host_source
        private = self._own_files(program, source) if is_private else []
        [target] = self._builds.build(language, self._runtime(language), [source], private)
        if isinstance(target, BuildError):
            raise BuildError(self._copies.name_originals(str(target)))
        return target

    def _runtime_to_run(self, language: Language) -> Runtime:
        runtime = self._runtime(language)
        if (provider := language.runtime_provider).runs_with_support:
            return self._builds.with_support(provider, runtime)
        return runtime

    def _readable(self, program: Program) -> Path:
        if not program.language and program.template != BY_ITSELF:
            return program.source
        convert = program.language.readable if program.language else plain_script
        allowed = program.companions if self.executor.sandboxed else None
        return self._copies.readable(program.source, convert, allowed)

    def _own_files(self, program: Program, target: Path) -> list[Path]:
        """List the program's own files, which a sandbox must show."""
        return [self._copies.root_of(target), program.source, *program.companions]
