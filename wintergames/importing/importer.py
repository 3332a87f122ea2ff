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
from wintergames.catalog.case import EXAMPLE, File
from wintergames.catalog.event import Event, load_event
from wintergames.catalog.stored import stored_cases
from wintergames.catalog.trees import save_tree, write_tree
from wintergames.errors import InputError
from wintergames.importing import limits, programs
from wintergames.importing.cases import PackageData, PackagedCase
from wintergames.importing.package import Package
from wintergames.importing.scoring import scoring_keys
from wintergames.importing.statement import Statement
from wintergames.importing.submissions import Submissions
from wintergames.importing.unsupported import note_unused_parts, refuse_unsupported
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
    """The content of its `event.toml`."""
    files: dict[str, bytes] = field(default_factory=dict)

    def tree(self) -> dict[str, File]:
        files = self.files | {"event.toml": tomli_w.dumps(self.keys).encode(errors="replace")}
        return {name: File(data) for name, data in files.items()}


class Importer:
    """Turns a package into an event. Creating it only reads the package; `write` runs programs."""

    def __init__(self, package: Package, languages: Languages) -> None:
        refuse_unsupported(package)
        self._package = package
        self._statement = Statement(package)
        data = PackageData(package)
        self._samples = [case for case in data.cases if case.is_sample]
        self._draft = Draft({"imported": True} | scoring_keys(package, data))
        self._draft.keys |= limits.stated_limits(package)
        if topics := package.problem.words("keywords"):
            self._draft.keys["topics"] = [topic.strip(",") for topic in topics]
        self._add_validator(data.cases, languages)
        self._add_cases(data.cases)

    def _add_validator(self, cases: Sequence[PackagedCase], languages: Languages) -> None:
        """Add the package's validator or the default one, with the arguments of most cases."""
        if names := programs.validator_files(self._package, languages):
            main, files = programs.validator(self._package, names, languages)
            self._draft.keys["validator"] = main
            self._draft.files |= files
        else:
            self._check_default_flags(cases)
            self._draft.keys["default_validator"] = True
        [(commonest, _)] = Counter(tuple(case.validator_args) for case in cases).most_common(1)
        if commonest:
            self._draft.keys["validator_args"] = list(commonest)

    def _check_default_flags(self, cases: Sequence[PackagedCase]) -> None:
        """Raise InputError if a case has a flag that the default validator does not take."""
        for case in cases:
            try:
                DefaultValidator.with_flags(case.validator_args)
            except InputError as error:
                raise InputError(f"{self._package.place}, case {case.name}: {error}.") from error

    def _add_cases(self, cases: list[PackagedCase]) -> None:
        """Add the cases' files and keys. With no sample, the smallest case becomes the example."""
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
            entry: dict[str, object] = {}
            if case.about:
                entry["about"] = case.about
            if case.args:
                entry["args"] = case.args
            if case.validator_args != keys.get("validator_args", []):
                entry["validator_args"] = case.validator_args
            if entry:
                keys.setdefault("cases", {})[case.name] = entry

    def write(self, judge: Judge, home: Path) -> None:
        """Convert the statement, try the programs on a copy, and save the event in `home`."""
        self._draft.files |= self._statement.files(judge, self._samples, home.name)
        with TemporaryDirectory(dir=judge.toolchain.folder) as scratch:
            trial_home = Path(scratch, home.name)
            write_tree(trial_home, self._draft.tree())
            self._try_programs(judge, load_event(trial_home, {}))
        note_unused_parts(self._package)
        save_tree(home, self._draft.tree())

    def _try_programs(self, judge: Judge, event: Event) -> None:
        """Keep the accepted programs that pass, and set the time limit by them if need be."""
        fault = validators_fault(judge, event, stored_cases(event)[-1])
        submissions = Submissions(judge, self._package, event)
        passing = submissions.passing_models()
        if fault and fault.is_the_events_fault and not passing:
            reason = fault.reason.replace(f"{event.home}{os.sep}", "")
            raise InputError(f"{self._package.place}: {reason}\nNothing was written.")
        if not passing:
            self._package.left_out.append(
                "A model answer: no accepted program passes here, so nothing has checked the cases."
                + (f" {fault.reason}" if fault else "")
            )
        for source in passing:
            name = programs.file_name(source)
            while f"solutions/{name}".lower() in map(str.lower, self._draft.files):
                name = f"other-{name}"
            self._draft.files[f"solutions/{name}"] = self._package.program(source)
        if passing and not event.time_limit:
            self._draft.keys["time_limit"] = submissions.derive_time_limit(passing)
        submissions.try_failing_programs(self._draft.keys.get("time_limit"))
