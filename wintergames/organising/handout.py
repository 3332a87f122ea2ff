"""`handout`: copy events for entrants. Only the files that this module names are copied."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomli_w

from wintergames import places
from wintergames.catalog import rules_worker
from wintergames.catalog.case import Case, File
from wintergames.catalog.event import Event, load_event, read_statement
from wintergames.catalog.manifest import VALIDATOR_FOLDER, CaseKeys
from wintergames.catalog.pictures import pictures_of
from wintergames.catalog.rules import Rules
from wintergames.catalog.rules_process import call
from wintergames.catalog.schema import read_toml
from wintergames.catalog.stored import answer_file, files_folder, input_files, stored_cases
from wintergames.catalog.trees import empty_folders, read_tree, write_tree
from wintergames.errors import InputError
from wintergames.files import save_all
from wintergames.judging.comparisons import needs_judging_code
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.models import refused_examples

SETTINGS = ("divisions.toml", "languages.toml")
"""The files of a folder of events that hold for all of them."""
TOOL_PATH = re.compile(r'(?m)(?:\{here\}/|^driver = ")(\w[^"]*)')
"""A path in `languages.toml` that starts from that file's folder."""


@dataclass
class Handout:
    """One event's files and empty folders, by their paths within its folder."""

    event: Event
    files: dict[str, bytes] = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    """The names in `files` of the rules or the validator, and of their helpers."""

    def add(self, path: Path) -> None:
        """Add a file or a whole folder of the event, if it exists."""
        name = path.relative_to(self.event.home).as_posix()
        if path.is_dir():
            self.files |= {f"{name}/{inner}": data for inner, data in read_tree(path).items()}
            self.folders += [name, *(f"{name}/{inner}" for inner in empty_folders(path))]
        elif path.exists():
            self.files[name] = path.read_bytes()


def _is_hidden(name: str) -> bool:
    """Return whether a path is a dot file or Python's cache, or lies in such a folder."""
    return any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))


def _public_manifest(event: Event, visible: Sequence[Case], *, withheld: bool) -> bytes:
    """Write `event.toml` anew, since a comment or an author's note may speak of a secret case."""
    fields = read_toml(event.home / "event.toml")
    fields.pop("pack", None)
    fields.setdefault("division", event.division)  # The default is the folder's name.
    fields.pop("scoring", None)  # It names the folders of the secret cases.
    if withheld:
        fields["withheld"] = next(iter(event.defines & {"referee", "own_source"}), "checker")
        for table in (fields, *fields.get("cases", {}).values()):
            table.pop("validator", None)
            table.pop("validator_args", None)
    names = {case.name for case in visible}
    cases = {
        name: {key: value for key, value in entry.items() if key in CaseKeys.__annotations__}
        for name, entry in fields.pop("cases", {}).items()
        if name in names
    }
    return tomli_w.dumps(fields | ({"cases": cases} if cases else {})).encode()


def _imported_by(_: Rules, rules_file: Path) -> list[Path]:
    """List the files that the rules have imported. This runs in the rules' worker."""
    return rules_worker.imported[rules_file]


def _rules_and_helpers(event: Event) -> dict[str, bytes]:
    """Return `rules.py` and the helpers that it imports, all named as if they lay beside it."""
    files = {"rules.py": event.rules.path.read_bytes()}
    folders = rules_worker.import_folders(event.home)
    for path in call(event.rules, _imported_by, event.rules.path):
        name = next((path.relative_to(each) for each in folders if each in path.parents), None)
        # A module in a folder such as solutions/ is no helper, and stays behind.
        if name and (len(name.parts) == 1 or name.parts[0].startswith("_")):
            files[name.as_posix()] = path.read_bytes()
    return files


def _refused_answers(judge: Judge, event: Event) -> dict[str, str]:
    """Return the reason for each visible case whose stored answer the checker refuses."""
    visible = [case for case in stored_cases(event) if not case.secret]
    return {result.case.name: result.reason for result in refused_examples(judge, event, visible)}


def _try_rules(judge: Judge, handout: Handout) -> None:
    """Try the rules in a copy of the handout, since they may need a file that stays behind."""
    event = handout.event
    with TemporaryDirectory() as scratch:
        home = Path(scratch, event.id)
        files = {name: File(data) for name, data in handout.files.items()}
        write_tree(home, files, tuple(handout.folders))
        try:
            copy = load_event(home, {})
            kind_of(copy)
            refused, refused_anyway = _refused_answers(judge, copy), _refused_answers(judge, event)
            faults = [reason for name, reason in refused.items() if name not in refused_anyway]
        except InputError as error:
            faults = [str(error)]
    if faults:
        raise InputError(
            f"The rules of {event.id} would not work for entrants, who get no solution, secret "
            f"case or loose data file. {faults[0].replace(scratch + os.sep, '')}"
        )


def _withholds_its_code(event: Event) -> bool:
    """Whether the code that judges an answer stays behind. Only its author can decide that."""
    if event.built_in or not needs_judging_code(event):
        return False
    if event.hand_out_rules is None:
        code = f"{VALIDATOR_FOLDER}/" if event.validator else "rules.py and its helpers"
        raise InputError(
            f"{event.id} judges an answer with {code}, which may give the solution away. Nothing "
            f"was written. Add one of these lines at the top of "
            f"{places.shown(event.home / 'event.toml')}:\n"
            "  hand_out_rules = true   # entrants get that code, and real verdicts\n"
            "  hand_out_rules = false  # entrants only see their answer beside the sample's"
        )
    return not event.hand_out_rules


def _add_judging_code(judge: Judge, handout: Handout) -> None:
    """Add the event's validator, or else its rules and their helpers."""
    event = handout.event
    if event.validator:
        tree = read_tree(event.home / VALIDATOR_FOLDER)
        code = {f"{VALIDATOR_FOLDER}/{n}": data for n, data in tree.items() if not _is_hidden(n)}
    else:
        code = _rules_and_helpers(event)
    handout.files |= code
    handout.code = list(code)
    if not event.validator:
        _try_rules(judge, handout)


def plan_handout(judge: Judge, event: Event) -> Handout:
    """Collect what entrants get of the event."""
    visible = [case for case in stored_cases(event) if not case.secret]
    if not visible:
        raise InputError(
            f"Every case of {event.id} is secret, so entrants could try nothing. Move one out of "
            "secret/."
        )
    withheld = _withholds_its_code(event)
    handout, home = Handout(event), event.home
    handout.files["README.md"] = read_statement(home).encode()
    for name in pictures_of(event):
        handout.add(home / name)
    if (home / "event.toml").exists():
        handout.files["event.toml"] = _public_manifest(event, visible, withheld=withheld)
    inputs = input_files(event)
    for name in (case.name for case in visible):
        handout.add(inputs[name])
        handout.add(answer_file(event, name))
        handout.add(home / f"{name}.written")
    for folder in {files_folder(event, case.name) for case in visible}:
        handout.add(folder)
    for name in read_tree(home / "starters"):
        if not _is_hidden(name):
            handout.add(home / "starters" / name)
    if needs_judging_code(event) and not withheld:  # Rules that only make inputs stay behind.
        _add_judging_code(judge, handout)
    return handout


def _merged_settings(folders: Sequence[Path]) -> dict[str, bytes]:
    """Return each file of SETTINGS, with the tables that it has in any of `folders`."""
    files = {}
    for name in SETTINGS:
        tables: dict[str, Any] = {}
        for folder in folders:
            tables |= read_toml(folder / name)
        if tables:
            files[name] = tomli_w.dumps(tables).encode()
    return files


def _tools(folder: Path) -> dict[str, Path]:
    """Find the files that a language runs, as `{here}/tool`, unless they lie in an event."""
    text = tomli_w.dumps(read_toml(folder / "languages.toml"))
    names = TOOL_PATH.findall(text)
    outside = (name for name in names if not (folder / name.split("/")[0] / "README.md").exists())
    return {name: folder / name for name in outside if (folder / name).is_file()}


def _refuse_other_files(files: Mapping[Path, bytes], homes: Sequence[Path]) -> None:
    """Refuse a folder with other files in it: one may be a case that has since become secret."""
    found = [path for path in files if os.path.lexists(path)]
    found += [home / name for home in homes for name in read_tree(home) if not _is_hidden(name)]
    for path in found:
        if not path.is_file() or path.read_bytes() != files.get(path):
            raise InputError(
                f"{places.shown(path)} is there already, and is no part of this handout. Nothing "
                "was written. Name a new folder, or delete what is in the way."
            )


def write_handout(handouts: Sequence[Handout], folders: Sequence[Path], out: Path) -> None:
    """Write all the files, or none. `folders` are the user's folders of events."""
    tools = {out / name: path for folder in folders for name, path in _tools(folder).items()}
    files = {copy: path.read_bytes() for copy, path in tools.items()}
    files |= {out / name: data for name, data in _merged_settings(folders).items()}
    for handout in handouts:
        files |= {out / handout.event.id / name: data for name, data in handout.files.items()}
    _refuse_other_files(files, [out / handout.event.id for handout in handouts])
    new = {path: data for path, data in files.items() if not path.exists()}
    save_all(new, overwrite=False, copied_from=tools)
    for handout in handouts:
        write_tree(out / handout.event.id, {}, tuple(handout.folders))
