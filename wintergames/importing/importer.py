"""Make the event in a scratch folder, try its programs there, and only then write it."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w

from wintergames import places
from wintergames.catalog.case import EXAMPLE, Case, File, save_tree, write_tree
from wintergames.catalog.event import Event, load_event
from wintergames.catalog.stored import stored_cases
from wintergames.errors import InputError
from wintergames.execution.spec import Limits
from wintergames.importing import limits, programs
from wintergames.importing.cases import Data, PackagedCase
from wintergames.importing.comparison import comparison_keys
from wintergames.importing.package import Package
from wintergames.importing.refusals import note_unused_parts, refuse_the_unfaithful
from wintergames.importing.scoring import scoring_keys
from wintergames.importing.statement import Statement
from wintergames.judging.judge import Judge
from wintergames.judging.models import try_model, validators_fault
from wintergames.judging.results import Result, Verdict
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, model_answers

UNSTATED_SECONDS = 30
"""What an accepted program gets for a case, while the time limit is not known yet."""
HEADROOM = 1.5


def home_for(package: Path, games: Path) -> Path:
    """The folder of the event that is named after the package. It must not be there yet."""
    name = package.stem if package.is_file() else package.resolve().name
    event_id = "-".join(re.findall(r"[^\W_]+", name.lower())) or "problem"
    for path in games.iterdir() if games.is_dir() else ():
        if path.name.lower() == event_id:
            raise InputError(
                f"{places.shown(path)} is there already. Nothing was written. Move it away, or "
                "rename the package."
            )
    return games / event_id


@dataclass
class Draft:
    """An event that is not written yet."""

    keys: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)

    def tree(self) -> dict[str, File]:
        files = self.files | {"event.toml": tomli_w.dumps(self.keys).encode(errors="replace")}
        return {name: File(data) for name, data in files.items()}


class Importer:
    """Making one reads the package, and runs nothing."""

    def __init__(self, package: Package, languages: Languages) -> None:
        refuse_the_unfaithful(package)
        self._package, self._statement, data = package, Statement(package), Data(package)
        self._samples = [case for case in data.cases if case.is_sample]
        self._draft = Draft({"imported": True} | scoring_keys(package, data))
        self._draft.keys |= limits.stated_limits(package)
        if topics := package.problem.words("keywords"):
            self._draft.keys["topics"] = [topic.strip(",") for topic in topics]
        if names := programs.validator_files(package, languages):
            self._add_validator(names, data.cases, languages)
        else:
            self._draft.keys |= comparison_keys(package, data.cases)
        self._add_cases(data.cases)
        self._accepted = programs.accepted(package, languages)
        self._draft.files |= {path: package.program(name) for path, name in self._accepted.items()}

    def _add_validator(
        self, names: list[str], cases: Sequence[PackagedCase], languages: Languages
    ) -> None:
        self._draft.keys["validator"], files = programs.validator(self._package, names, languages)
        self._draft.files |= files
        [(commonest, _)] = Counter(tuple(case.validator_args) for case in cases).most_common(1)
        if commonest:
            self._draft.keys["validator_args"] = list(commonest)

    def _add_cases(self, cases: list[PackagedCase]) -> None:
        keys = self._draft.keys
        if not self._samples:
            smallest = min(cases, key=lambda case: sum(map(len, case.files.values())))
            cases = [replace(smallest, name=EXAMPLE), *cases]
            self._package.left_out.append(
                f"The secrecy of {smallest.name}: the package has no sample, and entrants need a "
                f"case to try. Its copy is {EXAMPLE}.in, which you may replace."
            )
        for case in cases:
            self._draft.files |= {case.name + end: data for end, data in case.files.items()}
            entry = {key: value for key in ("about", "args") if (value := getattr(case, key))}
            if "validator" in keys and case.validator_args != keys.get("validator_args", []):
                entry["validator_args"] = case.validator_args
            if entry:
                keys.setdefault("cases", {})[case.name] = entry

    def write(self, judge: Judge, home: Path) -> None:
        self._draft.files |= self._statement.files(judge, self._samples, home.name)
        with TemporaryDirectory(dir=judge.toolchain.folder) as scratch:
            trial_home = Path(scratch, home.name)
            write_tree(trial_home, self._draft.tree())
            self._try(judge, load_event(trial_home, {}))
        note_unused_parts(self._package)
        save_tree(home, self._draft.tree())

    def _try(self, judge: Judge, event: Event) -> None:
        """Keep the accepted programs that pass, and set the time limit by them if need be."""
        cases, slowest = stored_cases(event), []
        allowed = replace(
            judge.settings.limits_for(event), seconds=event.time_limit or UNSTATED_SECONDS
        )
        for model in model_answers(event, judge.languages):
            judge.notify(f"Trying {model.source.name}...")
            if result := self._slowest_run(judge, event, model, cases, allowed):
                slowest.append(result)
        if not slowest:
            self._do_without_models(judge, event, cases[0])
        elif not event.time_limit:
            self._infer_time_limit(judge, slowest, allowed)

    def _infer_time_limit(self, judge: Judge, slowest: list[Result], allowed: Limits) -> None:
        def is_too_tight(seconds: float) -> bool:
            """The limit is on processor time, of which threads use more than the clock shows."""
            tight = replace(allowed, seconds=seconds / HEADROOM)
            again = (
                judge.run(judge.build(r.event, r.program, tight).fresh(), r.case) for r in slowest
            )
            return any(result.verdict is Verdict.TIMEOUT for result in again)

        seconds = limits.inferred_time_limit(self._package, max(each.seconds for each in slowest))
        while seconds < UNSTATED_SECONDS and is_too_tight(seconds):
            seconds *= 2
        self._draft.keys["time_limit"] = seconds
        self._package.left_out.append(
            f"A fixed time limit, which the package lacks: {seconds:g} s follows from its accepted "
            "programs on this machine. Raise `time_limit` for slower languages."
        )

    def _slowest_run(
        self, judge: Judge, event: Event, model: Program, cases: list[Case], allowed: Limits
    ) -> Result | None:
        """Return the model's slowest run. A model that does not pass is left out of the event."""
        result = try_model(judge, judge.build(event, model, allowed).fresh(), cases)
        if result.passed:
            return result
        path = f"solutions/{model.source.name}"
        del self._draft.files[path]
        self._package.left_out.append(f"{self._accepted[path]}: {_failure(result)}")
        return None

    def _do_without_models(self, judge: Judge, event: Event, case: Case) -> None:
        trouble = validators_fault(judge, event, case)
        if trouble and trouble.is_the_events_fault:
            reason = trouble.reason.replace(f"{event.home}{os.sep}", "")
            raise InputError(f"{self._package.place}: {reason}\nNothing was written.")
        self._package.left_out.append(
            "A model answer: no accepted program passes here, so nothing has checked the cases."
            + (f" {trouble.reason}" if trouble else "")
        )


def _failure(result: Result) -> str:
    if result.verdict in (Verdict.NOT_RUN, Verdict.BUILD_ERROR):
        return result.reason
    return f"{result.verdict.words} on {result.case.name}."
