"""Read and write stored cases."""

import re
from pathlib import Path

import tomli_w

from wintergames import places
from wintergames.catalog.case import Answer, Case, File, read_tree, write_tree
from wintergames.catalog.event import Event
from wintergames.errors import InputError


def _text(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except UnicodeDecodeError as error:
        raise InputError(f"{places.shown(path)} is not UTF-8: {error}") from error


def _stored_case(event: Event, name: str) -> Case:
    entry = event.cases.get(name, {})
    own_files = event.home / f"{name}.files"
    files = read_tree(own_files if own_files.is_dir() else event.home / "files")
    ages = entry.get("ages", {})
    return Case(
        text=_text(event.home / f"{name}.in"),
        files={path: File(data, ages.get(path, 0)) for path, data in files.items()},
        name=name,
        about=entry.get("about", "This case has no sentence in event.toml."),
        expected=Answer(
            _text(event.home / f"{name}.out"), read_tree(event.home / f"{name}.written")
        ),
    )


def stored_cases(event: Event) -> list[Case]:
    names = {*event.cases, *(path.stem for path in event.home.glob("*.in"))}
    return [_stored_case(event, name) for name in sorted(names)]


def check_new_name(event: Event, name: str) -> None:
    """Refuse a case that could not be stored, before any work goes into it."""
    if places.CHECKOUT is None:
        raise InputError("Cases are recorded in a checkout, never in an installed package.")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) or len(name) > 60:
        raise InputError(f"A case's name is short, like two-pairs or year-1900; {name!r} is not.")
    if name in event.cases or any(event.home.glob(f"{name}.*")):
        raise InputError(f"{event.id} already has something named {name!r}. Choose another name.")


def store(event: Event, case: Case, answer: Answer) -> None:
    entry: dict[str, object] = {"about": case.about}
    if event.folder.verbatim:
        entry["ages"] = {path: round(file.age_days, 3) for path, file in case.files.items()}
    files = {f"{case.name}.files/{path}": File(f.data) for path, f in case.files.items()}
    for path, data in answer.written.items():
        files[f"{case.name}.written/{path}"] = File(data or b"")
    files[f"{case.name}.out"] = File(answer.text.encode())
    files[f"{case.name}.in"] = File(case.text.encode())
    write_tree(event.home, files)
    with (event.home / "event.toml").open("a", encoding="utf-8") as manifest:
        manifest.write("\n" + tomli_w.dumps({"cases": {case.name: entry}}))
