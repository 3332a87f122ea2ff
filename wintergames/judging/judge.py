"""The judge: give it a trial, and get a result."""

import re
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from typing import Any, Self, TypeVar

from wintergames.catalog import rules_process
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.function import parse_value
from wintergames.catalog.stored import input_files, stored_cases
from wintergames.errors import BuildError, InputError, RulesError, UnavailableError
from wintergames.execution.executor import Executor
from wintergames.execution.native import SYSTEM
from wintergames.execution.spec import Command, Limits, Outcome, Settings, Spec, make_spec
from wintergames.judging import calls, output_validator
from wintergames.judging.folders import with_allowed_folders
from wintergames.judging.kinds import kind_of, with_files
from wintergames.judging.results import Remark, Result, Trial, Verdict
from wintergames.judging.time_zones import lacks_its_zone, outside_its_zone
from wintergames.keys_and_signals import result_of
from wintergames.languages.language import AS_ON_UNIX, Language, Runtime
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import Program, blank_source
from wintergames.toolchain.runtimes import find_runtime
from wintergames.toolchain.toolchain import Toolchain

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_WAITING = 256
"""How far `Judge.map` reads ahead, so that making its items keeps no core idle."""
CLOCK_TICK = 1.05
"""Seconds after which a seed from the clock has surely changed."""
OBSTACLES = (BuildError, UnavailableError, RulesError)


class Judge:
    """Any thread may run trials, and a program may be edited between two of them.

    Leaving the `with` block, by Ctrl-C too, ends every process and removes every scratch folder.
    """

    def __init__(
        self,
        settings: Settings,
        languages: Languages | None = None,
        notify: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.settings, self.notify, self.languages = settings, notify, languages or Languages()
        sandbox = None
        if settings.sandbox:
            from wintergames.toolchain.bubblewrap import find_sandbox

            sandbox = find_sandbox(settings)
        self._executor = Executor(sandbox)
        self._toolchain = Toolchain(self._executor, settings, notify)
        self.folder = self._executor.root
        """For temporary files. It goes with the judge."""
        self._unfit_for_hosts: set[bytes] = set()
        self._as_on_unix: dict[tuple[Event, bytes], bool] = {}
        self._controls: dict[object, Result] = {}
        self._pool = ThreadPoolExecutor(settings.jobs)
        self._unfinished: set[Future[Any]] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.cancel() if kind is KeyboardInterrupt else self._executor.cancelled.set()
        with closing(self._executor), closing(self._toolchain):
            self._pool.shutdown(cancel_futures=True)
            rules_process.close_idle_workers()

    def cancel(self) -> None:
        """Stop what is running. Until `resume`, every run raises CancelledError."""
        self._executor.cancelled.set()
        rules_process.interrupt()

    def resume(self) -> None:
        wait(list(self._unfinished))
        self._executor.cancelled.clear()

    def map(
        self, work: Callable[[Item], Done], items: Iterable[Item]
    ) -> Generator[Done, None, None]:
        """Work on the items side by side, and give the outcomes in order.

        Closing the generator drops the items that have not been started.
        """
        waiting: deque[Future[Done]] = deque()
        try:
            for item in items:
                waiting.append(self._pool.submit(work, item))
                self._unfinished.add(waiting[-1])
                waiting[-1].add_done_callback(self._unfinished.discard)
                if len(waiting) > MOST_WAITING:
                    yield result_of(waiting.popleft())
            while waiting:
                yield result_of(waiting.popleft())
        finally:
            for future in waiting:
                future.cancel()

    def runtime(self, language: Language) -> Runtime:
        """It is installed if need be."""
        return self._toolchain.runtime(language)

    def try_runtime(self, language: Language) -> Runtime | None:
        """The one on this machine, if it works now."""
        return find_runtime(language, self._executor, anew=True)

    def copy_of(self, program: Program, source: bytes) -> Program:
        """The program with another source, in a temporary folder."""
        return replace(program, source=self._toolchain.copies.rewritten(program.source, source))

    @contextmanager
    def prepared(self, trials: Iterable[Trial]) -> Iterator[None]:
        """Optional: build these programs in one go. Within this, they are not built again."""
        programs, events, hosts = set(), set(), False
        for trial in trials:
            with suppress(InputError):  # Its run will say what is wrong.
                programs.add(self._staged(trial).program)
                hosts |= kind_of(trial.event).fits_a_host
                events.add(trial.event)
        for event in (event for event in events if event.validator):
            with suppress(InputError):
                programs.add(output_validator.program_of(event, self.languages))
        self._toolchain.build_together(programs, hosts=hosts and not self.settings.fresh)
        with self._toolchain.pinning(programs):
            yield

    def obstacles(self, trials: Iterable[Trial]) -> list[Result]:
        """The results of those trials that cannot even start."""
        stopped = []
        for trial in trials:
            try:
                self._spec(self._staged(trial), self.settings.limits_for(trial.event))
            except OBSTACLES as error:
                stopped.append(trial.stopped(error))
        return stopped

    def run(
        self,
        trial: Trial,
        *,
        fresh: bool = False,
        confirm: bool = True,
        limits: Limits | None = None,
    ) -> Result:
        """A warm host is trusted with a pass only: all else is confirmed in a fresh process.

        Where a function is called in two ways, `fresh` holds for the first.
        """
        has_a_host = kind_of(trial.event).fits_a_host and not self.settings.fresh
        limits = limits or self.settings.limits_for(trial.event)
        for place, way in enumerate(calls.ways(trial)):
            result = self._run_unless_repeated(way, limits, has_a_host and (place > 0 or not fresh))
            if result.warm and confirm and not (result.passed or result.is_the_events_fault):
                result = self._run_unless_repeated(way, limits, warm=False)
            if not result.passed:
                break
        return outside_its_zone(result) if lacks_its_zone(trial.event) else result

    def execute(self, trial: Trial, limits: Limits) -> Result:
        """Run it afresh, and keep the files that it writes. It passes if it ends well."""
        return self._blamed(self._execute(trial, limits, keep_files=True))

    def assess(self, trial: Trial, answer: Answer) -> Result:
        """The verdict on an answer, from the event's validator if it has one."""
        trial = with_allowed_folders(trial, answer, self.languages, self.execute)
        event, case = trial.event, trial.case
        if not (event.validator and case.expected):
            return kind_of(event).assess(trial, answer)
        try:
            validator = output_validator.program_of(event, self.languages)
        except InputError:
            return trial.not_judged(f"{event.validator} is in no language that the kit knows.")
        asked = Trial(event, output_validator.case_for(trial, answer), validator)
        ran = self._execute(asked, output_validator.LIMITS, keep_files=True)
        result = replace(output_validator.ruling(trial, ran), answer=answer)
        return with_files(result, answer) if result.passed else result

    def review(self, event: Event, program: Program) -> list[Remark]:
        """Remarks on a function's style, in the order of its lines."""
        if not (event.function and program.language and program.language.reviews):
            return []
        trial = Trial(event, calls.REVIEW, program)
        ran = self._execute(trial, Limits(), warm=not self.settings.fresh)
        found = parse_value(ran.answer.text) if ran.passed and ran.answer else []
        return sorted(Remark(*each) for each in found)

    def run_tool(self, command: Command, text: str) -> Outcome:
        """Run a converter or the like on a stranger's text, within a program's usual limits."""
        return self._executor.run(make_spec(command, Limits(), case=Case(text)))

    def attach(self, trial: Trial, typed: bytes | None) -> int:
        """Run it on the user's terminal. Gives its exit code."""
        on_terminal = typed is None and sys.stdin.isatty()
        spec, _ = self._spec(trial, self.settings.limits_for(trial.event), on_terminal=on_terminal)
        return self._executor.attach(spec, typed)

    def _run_unless_repeated(self, trial: Trial, limits: Limits, warm: bool) -> Result:
        """A random answer passes only if a second run differs, at once or a moment later."""
        first = self._run_once(trial, limits, warm)
        if not first.passed or first.drawn is None or trial.case.is_generated:
            return first
        for pause in (0, CLOCK_TICK):
            time.sleep(pause)
            again = self._run_once(trial, limits, warm)
            if not again.passed or again.drawn != first.drawn:
                return first if again.passed else again
        reason = (
            "Runs a second apart drew exactly the same. Is nothing shuffled, or is the seed fixed?"
        )
        return replace(first, verdict=Verdict.WRONG_ANSWER, rule="same twice", reason=reason)

    def _run_once(self, trial: Trial, limits: Limits, warm: bool) -> Result:
        kind = kind_of(trial.event)
        if kind.is_interactive:
            return self._blamed(self._play(trial, limits))
        ran = self._execute(trial, limits, warm=warm)
        ran = self._parsed(ran) if ran.passed else ran
        if not (ran.passed and ran.answer):
            return ran if ran.warm else self._blamed(ran)
        return ran.assessed(self.assess(ran.trial, ran.answer))

    def _execute(
        self, trial: Trial, limits: Limits, *, warm: bool = False, keep_files: bool = False
    ) -> Result:
        try:
            staged = self._staged(trial)
            spec, source = self._spec(staged, limits, warm=warm, keep_files=keep_files)
            outcome = self._executor.run(spec)
        except OBSTACLES as error:
            return trial.stopped(error)
        if spec.warm and not outcome.warm:  # From now on, this source runs in fresh processes.
            self._unfit_for_hosts.add(source)
        if staged is not trial:
            trial = replace(trial, case=replace(staged.case, text=trial.case.text))
        stderr = outcome.stderr and self._toolchain.copies.name_originals(outcome.stderr)
        ended = trial.ended(outcome, stderr, spec.limits)
        return calls.answered(ended) if ended.passed and trial.event.function else ended

    def _play(self, trial: Trial, limits: Limits) -> Result:
        from wintergames.judging.refereeing import play

        try:
            spec, _ = self._spec(trial, limits, on_terminal=SYSTEM.has_terminals)
            with self._executor.interact(spec) as session:
                return play(trial, session, spec.limits)
        except OBSTACLES as error:
            return trial.stopped(error)

    def _staged(self, trial: Trial) -> Trial:
        """The trial as it really runs."""
        if trial.event.function:
            return calls.staged(trial)
        if not (rewritten := kind_of(trial.event).rewritten(trial)):
            return trial
        (source, case), program = rewritten, trial.program
        is_same = source == program.source.read_bytes()
        return Trial(trial.event, case, program if is_same else self.copy_of(program, source))

    def _spec(
        self, trial: Trial, limits: Limits, *, keep_files: bool = False, **how: bool
    ) -> tuple[Spec, bytes]:
        """With the source that it runs. `how` is for `Toolchain.executable`."""
        language = trial.program.language
        how["driven"] = calls.is_driven(trial.event, trial.program)
        command, host, source, _ = self._toolchain.executable(trial.program, limits, **how)
        arguments = trial.case.arguments or kind_of(trial.event).arguments(trial)
        if self._is_as_on_unix(trial, source):
            command = command.setting(AS_ON_UNIX, "1")
            host = host and host._replace(host=host.host.setting(AS_ON_UNIX, "1"))
        if arguments or trial.case.exit_code:  # A host knows of neither.
            command, host = replace(command, argv=[*command.argv, *arguments]), None
        return make_spec(
            command,
            limits,
            trial.event,
            trial.case,
            time_factor=language.time_factor if language else 1,
            warm=None if source in self._unfit_for_hosts else host,
            keep_files=keep_files,
        ), source

    def _is_as_on_unix(self, trial: Trial, source: bytes) -> bool:
        """A program keeps Unix's meanings if it passes the visible cases only with those."""
        event, program = trial.event, trial.program
        if program.as_on_unix is not None:
            return program.as_on_unix

        def passes(as_on_unix: bool) -> bool:
            cases = (case for case in stored_cases(event) if not case.secret)
            meant = replace(program, as_on_unix=as_on_unix)
            return all(self.run(Trial(event, case, meant)).passed for case in cases)

        if (key := (event, source)) not in self._as_on_unix:
            may_differ = not event.function and program.differs_on_unix and input_files(event)
            self._as_on_unix[key] = bool(may_differ) and not passes(False) and passes(True)
        return self._as_on_unix[key]

    def _blamed(self, result: Result) -> Result:
        """A program is not to blame if one that does nothing fails in the very same words."""
        result, program = self._parsed(result), result.program
        names_a_line = re.search(rf"{re.escape(program.source.name)}\W+(line )?\d", result.said)
        if result.verdict not in (Verdict.CRASH, Verdict.BUILD_ERROR) or names_a_line:
            return result
        if (blank := blank_source(program)) is None:
            return result
        if (key := (program.language, blank)) not in self._controls:
            control = replace(self.copy_of(program, blank), companions=())
            ran = self._execute(
                Trial(replace(result.event, function=None), Case(), control), Limits()
            )
            self._controls[key] = self._parsed(ran)
        if not result.fails_like(self._controls[key]):
            return result
        where = " in the sandbox" if self.settings.sandbox else ""
        cause = " ".join(result.said.split())[:300] or result.reason
        reason = f"{program.language_title} does not work{where}, even for a blank program: {cause}"
        return replace(result, verdict=Verdict.NOT_RUN, reason=reason)

    def _parsed(self, result: Result) -> Result:
        """A script that crashes, or ends with a code, may be one that does not parse."""
        may_not_parse = result.verdict is Verdict.CRASH or (result.passed and result.status)
        if may_not_parse and (said := self._toolchain.syntax_error(result.program)):
            return result.trial.stopped(BuildError(said))
        return result
