"""Turn programs into runnables, and decide which of them run in the sandbox."""

import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from dataclasses import replace

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.errors import InternalError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.spec import Command, Limits, Outcome, Settings, make_spec
from wintergames.languages import runtimes
from wintergames.languages.builder import Builder
from wintergames.languages.builds import Builds
from wintergames.languages.copies import Copies
from wintergames.languages.language import Language, Runtime
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, with_its_helpers
from wintergames.languages.runnable import Memo, Runnable


class Toolchain:
    """Holds the runtimes, builds and executors of one command. Any thread may use it."""

    def __init__(
        self, settings: Settings, languages: Languages, notify: Callable[[str], None]
    ) -> None:
        """With `settings.sandbox`, raise UnavailableError at once if there can be no sandbox."""
        self.settings, self.languages, self._notify = settings, languages, notify
        self.cancelled = threading.Event()
        """While this is set, every run raises CancelledError."""
        self.memo, self._cleanup = Memo(), ExitStack()
        self._executor = Executor(cancelled=self.cancelled)
        self.folder = self._executor.root
        """A place for temporary files, which goes when the toolchain is closed."""
        self.copies = Copies(self.folder / "sources")
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._outside = self._new_builder(self._executor)
            self.builder(sandboxed=settings.sandbox)
            on_failure.pop_all()

    def close(self) -> None:
        """End every process. `cancelled` must be set first if any may still be running."""
        self._cleanup.close()

    def runnable(self, event: Event, program: Program, limits: Limits | None = None) -> Runnable:
        """Prepare the program for the event's cases, by default within the event's limits."""
        limits = limits or self.settings.limits_for(event)
        if program.language and program.language.time_factor != 1:
            limits = replace(limits, seconds=limits.seconds * program.language.time_factor)
        is_sandboxed = self.settings.sandbox or self._is_a_strangers(event, program)
        if is_sandboxed and not program.companions:
            program = with_its_helpers(program)
        return Runnable(event, program, limits, self, is_sandboxed)

    def shared(self, event: Event, program: Program, limits: Limits) -> Runnable:
        """Return one runnable for all who need this helper of the event's, until it is edited."""
        key = event, program, limits, program.source.stat().st_mtime_ns
        return self.memo.get(key, lambda: self.runnable(event, program, limits).fresh())

    def precompile(self, runnables: Iterable[Runnable]) -> None:
        """Compile these programs together. It only saves time, and reports no error."""
        by_place: dict[bool, list[Runnable]] = {}
        for runnable in runnables:
            by_place.setdefault(runnable.is_sandboxed, []).append(runnable)
        for sandboxed, some in by_place.items():
            hosts = not self.settings.fresh and any(each.uses_host for each in some)
            with suppress(UnavailableError):
                programs = {each.program for each in some}
                self.builder(sandboxed=sandboxed).precompile(programs, hosts=hosts)

    def runtime(self, language: Language) -> Runtime:
        """Find the language's runtime, and install it if it is missing."""

        def find() -> Runtime:
            # Languages that share a runtime must not both install it.
            with self.memo.get(language.runtime_provider.id, threading.Lock):
                executor, notify = self._executor, self._notify
                return runtimes.find_or_install(language, executor, self.settings, notify)

        return self.memo.get(language, find)

    def installed_runtime(self, language: Language) -> Runtime | None:
        """Return the runtime on this machine if it works now, whatever the cache remembers."""
        return runtimes.find_runtime(language, self._executor, anew=True)

    def run_tool(self, command: Command, text: str) -> Outcome:
        """Run a converter or the like on a stranger's text, within a program's usual limits."""
        executor = self.builder(sandboxed=self.settings.sandbox).executor
        return executor.run(make_spec(command, Limits(), case=Case(text)))

    def builder(self, *, sandboxed: bool) -> Builder:
        return self.memo.get("the sandbox", self._start_sandbox) if sandboxed else self._outside

    def _is_a_strangers(self, event: Event, program: Program) -> bool:
        if not event.imported or self.settings.no_sandbox:
            return False
        source = program.source
        return event.home in source.parents or event.home.resolve() in source.resolve().parents

    def _start_sandbox(self) -> Builder:
        """Return a builder for the sandbox, or raise UnavailableError if there can be none."""
        from wintergames.languages.bubblewrap import find_sandbox

        try:
            return self._new_builder(Executor(find_sandbox(self.settings), self.cancelled))
        except UnavailableError as error:
            if self.settings.sandbox or isinstance(error, InternalError):
                raise
            raise UnavailableError(
                f"An imported event's programs run only in the sandbox. {error}\nWith "
                "--no-sandbox, they run with all your rights."
            ) from error

    def _new_builder(self, executor: Executor) -> Builder:
        keep = self.settings.keep_compilers and not executor.sandboxed
        builds = Builds(executor, jobs=self.settings.jobs, notify=self._notify, keep=keep)
        builder = Builder(executor, builds, self.copies, self.runtime)
        self._cleanup.callback(builder.close)
        return builder
