"""Judge everyone's entries, some people at a time. Nothing that one entry does stops another."""

import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import KitError
from wintergames.grading.entries import Entry, Intake, Person, runs_by_itself
from wintergames.grading.handed_in import HandedFile
from wintergames.grading.standings import Mark, Row, Standings
from wintergames.judging.checking import refused_examples
from wintergames.judging.evaluation import Evaluation, Scope
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade, Result, Trial, Verdict
from wintergames.keys_and_signals import result_of
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import Program, is_executable, user_program

SHARE_OF_THE_LIMIT = 0.2
SHRINK_SECONDS = 3
FOR_THE_ORGANISER = "The kit or the event was at fault. The organiser has the details."
PYTHON_MODULES = {*sys.stdlib_module_names, "common"}


def _needs_another_name(entry: Entry) -> bool:
    """Python would import a `random.py` in place of its own, and compilers go by the extension."""
    path = entry.file.inside
    return path.suffix != entry.suffix or (path.suffix == ".py" and path.stem in PYTHON_MODULES)


class PrivateCopy:
    """An entry can change neither what was handed in, nor what lies beside another's."""

    def __init__(self, person: Person, parent: Path) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="entrant-", dir=parent))
        self._copies: dict[HandedFile, Path] = {}
        # One person may have handed in a folder and loose files, whose names could clash.
        origins: dict[Path, int] = {}
        for file in person.files:
            if not file.problem:
                origin = file.path.parents[len(file.inside.parts) - 1]
                self._copy(file, self._folder / str(origins.setdefault(origin, len(origins))))
        for entry in person.entries:
            if not entry.obstacle and _needs_another_name(entry):
                self._rename(entry)

    def _copy(self, file: HandedFile, folder: Path) -> None:
        copy = self._copies[file] = folder / file.inside
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, copy)
        # A memory stick or an archive may mark every file as executable.
        if is_executable(file.path) and runs_by_itself(copy):
            copy.chmod(0o700)

    def _rename(self, entry: Entry) -> None:
        copy = self._copies[entry.file]
        stem = copy.name.partition(".")[0]
        while stem in PYTHON_MODULES or copy.with_name(stem + entry.suffix).exists():
            stem += "_"
        self._copies[entry.file] = copy.rename(copy.with_name(stem + entry.suffix))

    def program(self, entry: Entry, languages: Languages) -> Program:
        program = user_program(self._copies[entry.file], languages=languages)
        return replace(program, companions=(self._folder,), owner=self._folder.name)

    def name_originals(self, text: str) -> str:
        """A compiler's or a runtime's message, with the files named as their author knows them."""
        return re.sub(rf"{re.escape(str(self._folder))}[/\\]\d+[/\\]", "", text)

    def close(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _grade_if_hanging(
    judge: Judge, event: Event, program: Program, cases: list[Case]
) -> Grade | None:
    """The grade of a program that ends on no visible case in a share of the time limit, nor on the
    example in all of it. Any other program gets None, and is owed the whole limit on every case.
    """
    limits = judge.settings.limits_for(event)
    short = replace(limits, seconds=limits.seconds * SHARE_OF_THE_LIMIT)

    def briefly(case: Case) -> Result:
        return judge.run(Trial(event, case, program), fresh=True, limits=short)

    example = example_of(cases)
    if example is None:
        return None
    trial = Trial(event, example, program)
    if judge.run(trial, confirm=False, limits=short).verdict is not Verdict.TIMEOUT:
        return None
    others = list(judge.map(briefly, [c for c in cases if c is not example and not c.secret]))
    if any(result.verdict is not Verdict.TIMEOUT for result in others):
        return None
    failure = judge.run(trial, fresh=True)
    if failure.verdict is not Verdict.TIMEOUT:
        return None
    secret = judge.map(briefly, [case for case in cases if case.secret])
    return Grade([failure, *others, *secret], failure=failure)


def _not_judged(entry: Entry, reason: str, details: str = "") -> Grade:
    """The details may name a secret case, so they go where only the organiser looks."""
    program = Program(entry.file.path, None, label=entry.suffix[1:])
    result = Trial(entry.event, Case(name=""), program).result(Verdict.NOT_RUN, reason)
    return Grade([replace(result, note=details)])


def _faulty(entry: Entry, error: Exception) -> Grade:
    details = str(error) if isinstance(error, KitError) else f"{type(error).__name__}: {error}"
    return _not_judged(entry, FOR_THE_ORGANISER, details)


def _tidied(grade: Grade, copy: PrivateCopy) -> Grade:
    def tidy(result: Result) -> Result:
        return replace(result, stderr=copy.name_originals(result.stderr))

    failure = grade.failure and tidy(grade.failure)
    return replace(grade, results=list(map(tidy, grade.results)), failure=failure)


def _try_event(judge: Judge, event: Event, generated: GeneratedCases, cases: list[Case]) -> None:
    """Raise KitError if a right entry would fail."""
    with closing(judge.map(generated.models_result, cases)) as results:
        for result in filter(None, results):
            if result.failed or result.is_the_events_fault:
                raise KitError(generated.fault(result))
    examples = [case for case in cases if case.expected and case.expected.text.strip()]
    if examples and not generated.models:
        refused = list(refused_examples(event, examples))
        if len(refused) == len(examples) or any(r.is_the_events_fault for r in refused):
            raise KitError(f"The checker refuses the stored answers. {refused[-1].reason}")


class Marker:
    """`on_grade` gets each entry's whole grade, in any thread. Only its small mark is kept."""

    def __init__(self, judge: Judge, seed: int, on_grade: Callable[[Entry, Grade], None]) -> None:
        self._judge, self._on_grade = judge, on_grade
        self._scope = Scope(seed, every_case=True, shrink_seconds=SHRINK_SECONDS)
        self._cases: dict[Event, list[Case]] = {}
        self._broken: dict[Event, KitError] = {}

    def mark(self, intake: Intake) -> Standings:
        for event in dict.fromkeys(entry.event for entry in intake.entries):
            self._get_ready(event)
        pool = ThreadPoolExecutor(self._judge.settings.jobs)
        try:
            rows = [pool.submit(self._mark_person, person) for person in intake.people]
            return Standings(intake.events, list(map(result_of, rows)))
        except BaseException:
            self._judge.cancel()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    def _get_ready(self, event: Event) -> None:
        """Try the event itself. Its generated cases are made here, once, for every entry."""
        try:
            cases = self._cases[event] = stored_cases(event)
            generated = GeneratedCases(self._judge, event, self._scope.seed)
            with self._judge.prepared(Trial(event, Case(), m) for m in generated.models[:1]):
                _try_event(self._judge, event, generated, cases)
            generated.all(original=False)
        except KitError as error:
            self._broken[event] = error

    def _mark_person(self, person: Person) -> Row:
        try:
            copy = PrivateCopy(person, self._judge.folder)
        except OSError as error:
            return Row(person, [self._mark(e, _faulty(e, error)) for e in person.entries])
        with closing(copy):
            return Row(person, [self._mark(e, self._grade(e, copy)) for e in person.entries])

    def _grade(self, entry: Entry, copy: PrivateCopy) -> Grade:
        judge, event = self._judge, entry.event
        if entry.obstacle:
            return _not_judged(entry, entry.obstacle)
        if event in self._broken:
            return _faulty(entry, self._broken[event])
        try:
            program = copy.program(entry, judge.languages)
            program = replace(program, as_on_unix=False)  # The evaluation tries the other too.
            grade = _grade_if_hanging(judge, event, program, self._cases[event])
            return _tidied(grade or Evaluation(judge, event, program, self._scope).run(), copy)
        except CancelledError:
            raise
        except Exception as error:
            return _faulty(entry, error)

    def _mark(self, entry: Entry, grade: Grade) -> Mark:
        self._on_grade(entry, grade)
        return Mark.of(entry, grade)
