"""Read and write an event's stored cases."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC
from pathlib import Path
from typing import Any, NoReturn, cast

from wintergames import places
from wintergames.catalog.case import EXAMPLE, Answer, Case, File, as_folder, matches
from wintergames.catalog.event import Event
from wintergames.catalog.function import parse_values
from wintergames.catalog.trees import empty_folders, files_under, read_tree
from wintergames.errors import InputError, unknown
from wintergames.files import read_utf8, save_all

SECRET = "secret/"
ANSWER_SUFFIXES = (".out", ".ans")
NO_CASES = ("files", "*.files", "*.written", "_*", ".*")
PROGRAMS = ("solutions", "starters", "wrong")
FOLDER_CHANGES = {"new_folders": b"", "removed_folders": None}
"""The keys of a case that list changed folders, each with its value in `Answer.written`."""


def _unreadable(error: OSError) -> NoReturn:
    raise InputError(f"{places.shown(Path(error.filename))}: {error.strerror}.") from error


def input_files(event: Event) -> dict[str, Path]:
    """Return the `.in` file of each stored case by the case's name, with subfolders last.

    The file of a case that has `args` need not exist. Its input is then empty.
    """
    found: dict[str, Path] = {}
    for path in files_under(event.home, NO_CASES, _unreadable):
        inside = path.relative_to(event.home)
        if path.suffix.lower() != ".in" or path.name.startswith("."):
            continue
        name = inside.with_suffix("").as_posix()
        # In a subfolder other than secret/, an .in file with no answer is data and not a case.
        is_data = "/" in name and not is_secret(name) and not _answers(event, name)
        if not (is_data or inside.parts[0] in PROGRAMS) and found.setdefault(name, path) != path:
            raise InputError(f"{places.shown(path)} and {found[name].name} are one case. Keep one.")
    for entry in (entry for entry, keys in event.cases.items() if "args" in keys):
        if answered := [name for name in (entry, SECRET + entry) if _answers(event, name)]:
            found.setdefault(answered[0], event.home / f"{answered[0]}.in")
    return found


def is_secret(name: str) -> bool:
    return f"/{SECRET}" in f"/{name.lower()}"


def _answers(event: Event, name: str) -> list[Path]:
    """Return the answer files that exist for the case called `name`."""
    suffixes = [*ANSWER_SUFFIXES, *map(str.upper, ANSWER_SUFFIXES)]
    return [path for suffix in suffixes if (path := event.home / f"{name}{suffix}").is_file()]


def answer_file(event: Event, name: str) -> Path:
    """Return the case's `.out` or `.ans` file. Raise InputError if it has none."""
    if answers := _answers(event, name):
        return answers[0]
    raise InputError(
        f"{places.shown(event.home / name)}.in has no answer. Write it in {name}.out beside it."
    )


def files_folder(event: Event, name: str) -> Path:
    """Return the folder of a case's files: `NAME.files/`, or else the nearest shared `files/`."""
    shared = (event.home / folder / "files" for folder in Path(name).parents)
    folders = (event.home / f"{name}.files", *shared)
    return next((folder for folder in folders if folder.is_dir()), folders[-1])


def entry_name(event: Event, name: str) -> str:
    """Return the name of a case's table in `event.toml`.

    A secret case's table may leave out `secret/`, unless a visible case has the shorter name.
    """
    bare = name.removeprefix(SECRET)
    return name if name in event.cases or (event.home / f"{bare}.in").exists() else bare


def _file(path: str, data: bytes, entry: Mapping[str, Any]) -> File:
    """Make a File, with the age or the time that the case's table `entry` gives for `path`."""
    modified = entry.get("modified", {}).get(path)
    if modified and not modified.tzinfo:
        modified = modified.replace(tzinfo=UTC)
    return File(data, entry.get("ages", {}).get(path, 0), modified)


def require_json(parse: Callable[[str], Any], text: str, source: str) -> Any:
    """Return what `parse` makes of the text, or raise an InputError that names `source`."""
    try:
        return parse(text)
    except ValueError as error:
        raise InputError(f"{source}, {error}.") from error


def _stored_case(event: Event, name: str, path: Path) -> Case:
    """Read one case: its input at `path`, its answer, its files and its table."""
    entry, files = event.cases.get(entry_name(event, name), {}), files_folder(event, name)
    beyond = entry.get("beyond", [])
    text = read_utf8(path) if path.exists() else ""
    answer = read_utf8(answer_file(event, name))
    if event.function:
        calls = require_json(event.function.parse_calls, text, places.shown(path))
        answer_name = places.shown(answer_file(event, name))
        require_json(lambda values: parse_values(values, calls), answer, answer_name)
    written: dict[str, bytes | None] = {**read_tree(event.home / f"{name}.written")}
    for key, change in FOLDER_CHANGES.items():
        written |= dict.fromkeys(map(as_folder, cast(list[str], entry.get(key, []))), change)
    return Case(
        text=text,
        files={path: _file(path, data, entry) for path, data in read_tree(files).items()},
        name=name,
        about=entry.get("about", ""),
        expected=Answer(answer, written),
        folders=tuple(sorted({*entry.get("folders", []), *empty_folders(files)})),
        large=entry.get("large", False),
        beyond=(beyond,) if isinstance(beyond, str) else tuple(beyond),
        secret=is_secret(name),
        arguments=tuple(entry.get("args", ())),
        exit_code=entry.get("exit_code", 0),
        stored=True,
    )


def stored_cases(event: Event) -> list[Case]:
    """Read all of an event's stored cases, secret ones too. Raise InputError if it has none."""
    if not (inputs := input_files(event)):
        raise InputError(
            f"{places.shown(event.home)} has no stored case. Write NAME.in and NAME.out there, or "
            "use `record`."
        )
    try:
        return [_stored_case(event, name, path) for name, path in inputs.items()]
    except OSError as error:
        _unreadable(error)


def has_exact_folders(event: Event, case: Case) -> bool:
    """Whether the case's answer lists exactly the folders that a program must make and remove.

    A user's stored case does so only if its table has one of the keys for that, since git keeps no
    empty folder. A generated case does so if any stored case asks for a changed folder. Otherwise
    the model answer's empty folders may be incidental.
    """
    if event.built_in:
        return True
    if case.is_generated:
        return any(entry.get(key) for entry in event.cases.values() for key in FOLDER_CHANGES)
    if case.stored:
        return any(
            key in event.cases.get(entry_name(event, case.name), {}) for key in FOLDER_CHANGES
        )
    return not case.name.startswith("pack:")


def cases_named(cases: Sequence[Case], names: Sequence[str]) -> list[Case]:
    """Select the cases with these names, or all cases if `names` is empty."""
    known = [case.name for case in cases]
    for name in names:
        if name not in known:
            raise unknown("case", name, known)
    return [case for case in cases if case.name in names or not names]


def example_of(cases: Sequence[Case]) -> Case | None:
    """Return the case named `example`, or else the smallest case that is not secret."""
    visible = (case for case in cases if not case.secret)
    return min(visible, key=lambda case: (case.name != EXAMPLE, case.size), default=None)


def check_new_name(event: Event, name: str) -> None:
    """Raise InputError if a new case cannot be stored in the event under this name."""
    if event.built_in and places.CHECKOUT is None:
        raise InputError(
            "A built-in event takes new cases in a checkout only, never in an installed package. "
            "An event of your own takes them anywhere, with --games."
        )
    if not re.fullmatch(r"[a-z0-9]+([-/][a-z0-9]+)*", name) or len(name) > 60:
        raise InputError(f"A case's name is short, like two-pairs or year-1900; {name!r} is not.")
    if any(matches(folder, (*NO_CASES, *PROGRAMS)) for folder in name.split("/")[:-1]):
        raise InputError(f"{name!r} lies in a folder that holds no cases. Choose another name.")
    if name in event.cases or any(event.home.glob(f"{name}.*")):
        raise InputError(f"{event.id} already has something named {name!r}. Choose another name.")


def _entry(event: Event, case: Case, answer: Answer) -> dict[str, object]:
    """Build the table that describes a new case in `event.toml`."""
    entry: dict[str, object] = {"about": case.about}
    if case.arguments:
        entry["args"] = list(case.arguments)
    if case.exit_code:
        entry["exit_code"] = case.exit_code
    if case.folders:
        entry["folders"] = list(case.folders)
    if event.folder.writes:  # Even an empty list is stored, to say that no folder may be made.
        entry["new_folders"] = [path.removesuffix("/") for path in answer.new_folders]
    if answer.removed_folders:
        entry["removed_folders"] = [path.removesuffix("/") for path in answer.removed_folders]
    # Store exact times if other cases do. Otherwise store ages, if the files are copied verbatim.
    if any("modified" in other for other in event.cases.values()):
        entry["modified"] = {path: f.modified for path, f in case.files.items() if f.modified}
    elif event.folder.verbatim:
        entry["ages"] = {path: round(file.age_days, 3) for path, file in case.files.items()}
    return entry


def store(event: Event, case: Case, answer: Answer) -> None:
    """Save a new case and its answer in the event's folder, and add its table to `event.toml`."""
    import tomli_w

    if removed := [path for path, data in answer.files.items() if data is None]:
        raise InputError(
            f"Nothing was recorded: the model answer removes {removed[0]}, and a stored case "
            "cannot ask for that."
        )
    manifest = event.home / "event.toml"
    before = manifest.read_bytes() + b"\n" if manifest.exists() else b""
    entry = tomli_w.dumps({"cases": {case.name: _entry(event, case, answer)}})
    files = {f"{case.name}.files/{path}": file.data for path, file in case.files.items()}
    files |= {f"{case.name}.written/{path}": data or b"" for path, data in answer.files.items()}
    files[f"{case.name}.out"] = answer.text.encode()
    files[f"{case.name}.in"] = case.text.encode()
    files[manifest.name] = before + entry.encode()
    save_all({event.home / name: data for name, data in files.items()})
