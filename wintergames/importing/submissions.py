"""Try a package's own submissions on the imported event."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import stored_cases
from wintergames.errors import counted
from wintergames.execution.spec import Limits
from wintergames.importing import limits, programs
from wintergames.importing.package import Package
from wintergames.judging.judge import Judge
from wintergames.judging.models import try_model
from wintergames.judging.results import Result, Verdict
from wintergames.languages.program import Program

UNSTATED_SECONDS = 30
"""What an accepted program gets for a case, while the time limit is not known yet."""
HEADROOM = 1.5
"""A derived time limit is at least this many times what the accepted programs need."""
CRASHES = {Verdict.CRASH, Verdict.MEMORY_LIMIT}
FAILURES = {Verdict.WRONG_ANSWER, Verdict.OUTPUT_LIMIT, Verdict.TIMEOUT, *CRASHES}
EXPECTED = {
    "wrong_answer": {Verdict.WRONG_ANSWER, Verdict.OUTPUT_LIMIT},
    "time_limit_exceeded": {Verdict.TIMEOUT},
    "run_time_error": CRASHES,
    "brute_force": {Verdict.TIMEOUT, *CRASHES},
    "rejected": FAILURES,
    "partially_accepted": FAILURES,
}
"""The verdicts of which a submission must get one, by its folder."""


def _described(result: Result) -> str:
    if result.verdict in (Verdict.NOT_RUN, Verdict.BUILD_ERROR):
        return result.reason
    return f"{result.verdict.words} on {result.case.name}."


class Submissions:
    """Runs a package's submissions, and adds what an organiser should know to its `trials`."""

    def __init__(self, judge: Judge, package: Package, event: Event) -> None:
        self._judge, self._package, self._event = judge, package, event
        self._cases = stored_cases(event)
        self._installed_runtime = cache(judge.toolchain.installed_runtime)
        self._limits = replace(
            judge.settings.limits_for(event), seconds=event.time_limit or UNSTATED_SECONDS
        )

    def passing_models(self) -> dict[str, Result]:
        """Return each accepted program that passes, by its name, with its slowest run.

        A language is installed only for as long as no program has passed without it.
        """
        found = {name: self._program(name) for name in self._sources("accepted")}
        passing: dict[str, Result] = {}
        for name in sorted(found, key=lambda name: not self._can_run(found[name])):
            if passing and not self._can_run(found[name]):
                self._note_no_runtime(name, found[name])
                continue
            self._judge.notify(f"Trying {name}...")
            model = self._judge.build(self._event, found[name], self._limits).fresh()
            if (result := try_model(self._judge, model, self._cases)).passed:
                passing[name] = result
            else:
                self._package.trials.append(f"{name} is no model answer: {_described(result)}")
        return passing

    def derive_time_limit(self, passing: dict[str, Result]) -> float:
        """Work out a time limit from the slowest runs in `passing`, and note how."""

        def is_too_tight(seconds: float) -> bool:
            """Try the limit, since threads use more processor time than the clock shows."""
            tight = replace(self._limits, seconds=seconds / HEADROOM)
            results = (
                self._judge.run(replace(run.runnable, limits=tight), run.case)
                for run in passing.values()
            )
            return any(result.verdict is Verdict.TIMEOUT for result in results)

        name, slowest = max(passing.items(), key=lambda each: each[1].seconds)
        seconds = limits.inferred_time_limit(self._package, slowest.seconds)
        while seconds < UNSTATED_SECONDS and is_too_tight(seconds):
            seconds *= 2
        self._package.trials.append(
            f"The package has no time limit. {seconds:g} s rests on {name}, the slowest of "
            f"{counted(len(passing), 'accepted program')} that passed: it took "
            f"{slowest.seconds:.2f} s on {slowest.case.name} on this machine. The format allows "
            f"{limits.time_multiplier(self._package):g} times that, rounded up. Raise `time_limit` "
            "for slower languages."
        )
        return seconds

    def try_failing_programs(self, seconds: float | None) -> None:
        """Judge the wrong and slow submissions, and note each that gets another verdict here."""
        within = replace(self._limits, seconds=seconds or Limits.seconds)
        agreeing = 0
        for folder, expected in EXPECTED.items():
            for name in self._sources(folder):
                if not self._can_run(program := self._program(name)):
                    self._note_no_runtime(name, program)
                elif verdict := self._unexpected_verdict(program, within, expected):
                    self._package.trials.append(f"{name} gets another verdict here: {verdict}")
                else:
                    agreeing += 1
        if agreeing:
            self._package.trials.append(
                f"Failing as the package says: {counted(agreeing, 'submission')}."
            )

    def _unexpected_verdict(self, program: Program, within: Limits, expected: set[Verdict]) -> str:
        """Say what the program gets, unless it gets an expected verdict on some case."""

        def is_settled(failures: Sequence[Result], _: Case) -> bool:
            verdicts = [failure.verdict for failure in failures]
            return bool(expected.intersection(verdicts)) or verdicts.count(Verdict.TIMEOUT) > 1

        self._judge.notify(f"Trying {program.source.name}...")
        runnable = self._judge.build(self._event, program, within).fresh()
        results = self._judge.run_cases(runnable, self._cases, is_settled)
        if any(result.verdict in expected for result in results):
            return ""
        return next((_described(r) for r in results if not r.passed), "it passes every case.")

    def _sources(self, folder: str) -> list[str]:
        """List the submissions in a folder that can be tried, and note the others."""
        sources, untried = programs.submissions(self._package, folder, self._judge.languages)
        self._package.trials += [f"{name} was not tried: {why}" for name, why in untried]
        return sources

    def _program(self, name: str) -> Program:
        """Write a submission into a folder of its own."""
        path = Path(mkdtemp(dir=self._judge.toolchain.folder), programs.file_name(name))
        path.write_bytes(self._package.program(name))
        return Program(path, self._judge.languages.of_file(path))

    def _can_run(self, program: Program) -> bool:
        return bool(self._installed_runtime(program.language))

    def _note_no_runtime(self, name: str, program: Program) -> None:
        self._package.trials.append(
            f"{name} was not tried: {program.language_title} is not installed."
        )
