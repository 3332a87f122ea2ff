"""A program that is ready to run on an event's cases. It is built once, when first needed."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from wintergames import cache, places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.errors import KitError, UnavailableError
from wintergames.execution.session import Session
from wintergames.execution.spec import Command, Limits, Outcome, Spec, Warm, make_spec
from wintergames.languages.program import Program

if TYPE_CHECKING:
    from wintergames.languages.builder import Builder
    from wintergames.languages.toolchain import Toolchain

Value = TypeVar("Value")

SHORTEST_LIMIT = 2
"""The seconds that even a hurried run gets, since its runtime must start."""


class Memo:
    """Computes each named value once, whichever threads ask. A KitError is remembered too."""

    def __init__(self) -> None:
        self.values: dict[object, Any] = {}
        self._locks: dict[object, threading.Lock] = {}

    def get(self, name: object, compute: Callable[[], Value]) -> Value:
        """Return the value called `name`, and `compute` it if nobody has yet."""
        with self._locks.setdefault(name, threading.Lock()):
            if name not in self.values:
                try:
                    self.values[name] = compute()
                except KitError as error:
                    self.values[name] = error
        value: Value | KitError = self.values[name]
        if isinstance(value, KitError):
            raise value.with_traceback(None)
        return value


@dataclass(frozen=True, eq=False)
class Runnable:
    """`Toolchain.runnable` makes one. Its variants, such as `fresh()`, share its build.

    Running it raises BuildError if it does not compile, and UnavailableError if it cannot be tried.
    """

    event: Event
    program: Program
    limits: Limits
    """The limits for one case, with any extra time that its language gets."""
    toolchain: Toolchain = field(repr=False)
    is_sandboxed: bool = False
    through_driver: bool = False
    """Whether its language's driver loads it and calls a function."""
    uses_host: bool = True
    confirms_failures: bool = True
    """Whether a failure in a warm host must be repeated in a fresh process to count."""
    _memo: Memo = field(default_factory=Memo, repr=False)

    def fresh(self) -> Runnable:
        """Return a variant that starts a new process for every case."""
        return replace(self, uses_host=False)

    def warm(self) -> Runnable:
        """Return a variant that runs in a warm host, where there is one."""
        return replace(self, uses_host=True)

    def unconfirmed(self) -> Runnable:
        """Return a quicker variant for a search, whose failures are never shown or counted."""
        return replace(self, confirms_failures=False)

    def hurried(self, usual_seconds: float) -> Runnable:
        """Return a variant for a search, which gives up on a run that is unusually slow."""
        seconds = min(self.limits.seconds, max(SHORTEST_LIMIT, 4 * usual_seconds))
        return replace(self, limits=replace(self.limits, seconds=seconds))

    def with_source(self, source: bytes) -> Runnable:
        """Return the same program with another text, in a temporary file of the same name."""
        copy = self.toolchain.copies.rewritten(self.program.source, source)
        return replace(self, program=replace(self.program, source=copy), _memo=Memo())

    def build(self) -> Command:
        """Build the program if that has not been done, and return the command that runs it."""
        return self._memo.get("command", self._build)

    def run(self, case: Case, *, keep_files: bool = False) -> Outcome:
        """Run it on the case. `keep_files` collects written files even if the event judges none."""
        spec = self._spec(case, keep_files=keep_files, warm=self._host(case))
        outcome = self._builder.executor.run(spec)
        if spec.warm and not outcome.warm:  # A host that has refused it once would do so again.
            self._memo.values["host"] = None
        return replace(outcome, stderr=self.toolchain.copies.name_originals(outcome.stderr))

    def run_helper(self, helper: Path, text: str) -> Outcome:
        """Run a script of the kit's on `text`, in this program's language and in its warm host."""
        command = self._builder.command(Program(helper, self.program.language), Limits())
        warm = None
        if not self.toolchain.settings.fresh:
            host = self._builder.host(self.program, self.limits, driver=self.through_driver)
            warm = host and Warm(host.host, helper, host.owner)
        spec = make_spec(command, Limits(), self.event, Case(text), warm=warm)
        return self._builder.executor.run(spec)

    @contextmanager
    def interact(self, case: Case) -> Iterator[Session]:
        """Start it on a terminal of its own."""
        with self._builder.executor.interact(self._spec(case)) as session:
            yield session

    def attach(self, case: Case, typed: bytes | None) -> int:
        """Run it on the user's terminal, or on what was `typed`, and return its exit code."""
        if self.is_sandboxed:
            raise UnavailableError("A program in the sandbox cannot be played. Give --no-sandbox.")
        return self._builder.executor.attach(self._spec(case), typed)

    def syntax_error(self) -> str:
        """Return what the language's parser says against a script, if anything."""
        return self._memo.get("syntax", lambda: self._builder.syntax_error(self.program))

    @property
    def _builder(self) -> Builder:
        return self.toolchain.builder(sandboxed=self.is_sandboxed)

    def _build(self) -> Command:
        try:
            return self._builder.command(self.program, self.limits, driver=self.through_driver)
        except OSError as error:  # An editor may be replacing the file just now.
            name = places.shown(self.program.source)
            raise UnavailableError(f"{name} cannot be read: {error.strerror}.") from error

    def _host(self, case: Case) -> Warm | None:
        # A host can neither pass arguments nor report an exit code.
        if not self.uses_host or self.toolchain.settings.fresh or case.arguments or case.exit_code:
            return None
        self.build()  # Its own build error comes before the host's.
        return self._memo.get(
            "host",
            lambda: self._builder.host(self.program, self.limits, driver=self.through_driver),
        )

    def _spec(self, case: Case, *, keep_files: bool = False, warm: Warm | None = None) -> Spec:
        command = self.build()
        command = replace(command, argv=[*command.argv, *case.arguments])
        cache.keep_in_use([*command.reads, *(warm.host.reads if warm else ())])
        return make_spec(command, self.limits, self.event, case, warm=warm, keep_files=keep_files)
