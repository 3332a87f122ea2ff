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
from wintergames.catalog.case import EXAMPLE, File, save_tree, write_tree
from wintergames.catalog.event import Event, load_event
from wintergames.catalog.stored import stored_cases
from wintergames.errors import InputError
from wintergames.importing import limits, programs
from wintergames.importing.cases import Data, PackagedCase
from wintergames.importing.package import Package
from wintergames.importing.refusals import note_unused_parts, refuse_the_unfaithful
from wintergames.importing.scoring import scoring_keys
from wintergames.importing.statement import Statement
from wintergames.importing.submissions import Submissions
from wintergames.judging.default_validator import DefaultValidator
from wintergames.judging.judge import Judge
from wintergames.judging.models import validators_fault
from wintergames.languages.lookup import Languages


def home_for(package: Path, games: Path) -> Path:
    """Return the new event's folder, named after the package. Raises InputError if it is taken."""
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
    """Turns a package into an event. Creating it only reads the package; `write` runs programs."""

    def __init__(self, package: Package, languages: Languages) -> None:
        refuse_the_unfaithful(package)
        self._package, self._statement, data = package, Statement(package), Data(package)
        self._samples = [case for case in data.cases if case.is_sample]
        self._draft = Draft({"imported": True} | scoring_keys(package, data))
        self._draft.keys |= limits.stated_limits(package)
        if topics := package.problem.words("keywords"):
            self._draft.keys["topics"] = [topic.strip(",") for topic in topics]
        if names := programs.validator_files(package, languages):
            self._draft.keys["validator"], files = programs.validator(package, names, languages)
            self._draft.files |= files
        else:
            self._use_default_validator(data.cases)
        [(commonest, _)] = Counter(tuple(c.validator_args) for c in data.cases).most_common(1)
        if commonest:
            self._draft.keys["validator_args"] = list(commonest)
        self._add_cases(data.cases)

    def _use_default_validator(self, cases: Sequence[PackagedCase]) -> None:
        self._draft.keys["default_validator"] = True
        for case in cases:
            try:
                DefaultValidator.with_flags(case.validator_args)
            except InputError as error:
                raise InputError(f"{self._package.place}, case {case.name}: {error}.") from error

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
            if case.validator_args != keys.get("validator_args", []):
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
        trouble = validators_fault(judge, event, stored_cases(event)[-1])
        submissions = Submissions(judge, self._package, event)
        passing = submissions.passing_models()
        if trouble and trouble.is_the_events_fault and not passing:
            reason = trouble.reason.replace(f"{event.home}{os.sep}", "")
            raise InputError(f"{self._package.place}: {reason}\nNothing was written.")
        if not passing:
            self._package.left_out.append(
                "A model answer: no accepted program passes here, so nothing has checked the cases."
                + (f" {trouble.reason}" if trouble else "")
            )
        for source in passing:
            name = programs.file_name(source)
            while f"solutions/{name}".lower() in map(str.lower, self._draft.files):
                name = f"other-{name}"
            self._draft.files[f"solutions/{name}"] = self._package.program(source)
        if passing and not event.time_limit:
            self._draft.keys["time_limit"] = submissions.derive_time_limit(passing)
        submissions.try_the_failing(self._draft.keys.get("time_limit"))
