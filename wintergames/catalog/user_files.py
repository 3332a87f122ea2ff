"""Turn a user's own files into cases, and save what a program wrote in the user's folder."""

import os
import sys
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO

from wintergames import places
from wintergames.catalog.case import SECONDS_A_DAY, Answer, Case, File, matches
from wintergames.catalog.event import Event
from wintergames.catalog.listing import Finder, Listing, list_folder
from wintergames.catalog.manifest import Folder
from wintergames.errors import InputError
from wintergames.files import as_utf8, decode, is_binary, save_all

MAX_INPUT_MB = 16
MAX_INPUT = MAX_INPUT_MB * 2**20
ACCESS_SUFFIXES = (".mdb", ".accdb")


def _too_large(name: object) -> InputError:
    return InputError(f"{name} is larger than the limit of {MAX_INPUT_MB} MB.")


def _read(stream: BinaryIO, name: object) -> bytes:
    data = stream.read(MAX_INPUT + 1)
    if len(data) > MAX_INPUT:
        raise _too_large(name)
    return data


def _read_file(path: Path) -> bytes:
    with path.open("rb") as stream:
        return _read(stream, path)


def read_input(event: Event, path: Path | None) -> str:
    """Read the text at `path`, or standard input if it is None. An Access table becomes CSV."""
    if path and event.access and path.suffix.lower() in ACCESS_SUFFIXES:
        from wintergames.catalog.access import table_as_csv

        if path.stat().st_size > MAX_INPUT:
            raise _too_large(path)
        return table_as_csv(path, event.access.name, event.access.columns)
    text = decode(_read_file(path) if path else _read(sys.stdin.buffer, "The input"))
    if is_binary(text):
        raise InputError(f"{path or 'The input'} is not text. Save it as UTF-8.")
    return text


def _listing(rules: Folder, folder: Path) -> Listing:
    """List the user's paths that the program is given, including files that it may replace."""
    return list_folder(folder, [*rules.needs, *rules.optional, *rules.replaces])


def _content(rules: Folder, name: str, path: Path) -> bytes:
    """Return the bytes that the program sees for the user's file at `path`, known as `name`."""
    if not matches(name, rules.reads):
        # A file that may be replaced keeps its real bytes, so that a change to it can be detected.
        return _read_file(path) if matches(name, rules.replaces) else b""
    data = _read_file(path)
    return data if matches(name, rules.verbatim_patterns) else as_utf8(data)


def _read_files(rules: Folder, paths: Mapping[str, Path], folder: Path) -> dict[str, File]:
    """Read the user's files with their times. Raise InputError if they are too large in all."""
    files, total, now = {}, 0, time.time()
    for name, path in sorted(paths.items()):
        data, status = _content(rules, name, path), path.stat()
        total += status.st_size if data else 0
        if total > MAX_INPUT:
            raise _too_large(f"What the event reads in {folder.absolute()}")
        age_days = (now - status.st_mtime) / SECONDS_A_DAY
        seconds = status.st_mtime_ns // 10**6 / 1000  # A float could round up to the next second.
        files[name] = File(data, age_days, datetime.fromtimestamp(seconds, UTC))
    return files


def user_case(event: Event, path: Path | None, folder: Path) -> Case:
    """Build a case from the input at `path` and the part of `folder` that the event uses."""
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}.")
    for need in event.folder.needs:
        if not Finder(folder).has(need):
            raise InputError(
                f"{event.id} needs {need} in {folder.absolute()}. Put it there, or name another "
                "folder with --dir."
            )
    listing = _listing(event.folder, folder)
    files = _read_files(event.folder, listing.files, folder)
    text = read_input(event, path) if path or event.input == "text" else ""
    return Case(text, files, name="your-input", about="Your input.", folders=listing.empty_folders)


def _holds(path: Path, data: bytes) -> bool:
    """Whether `path` is a file with exactly these bytes."""
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _originals(written: Mapping[Path, bytes], given: Mapping[str, Path]) -> dict[Path, Path]:
    """Map each new file that is a copy to its original, whose mode and time it should keep.

    A copy has the same bytes as a given file, and the same name, perhaps with an added extension
    such as `.bak`. Of several such files, the oldest is the original.
    """
    by_name: dict[str, list[Path]] = {}
    for path in sorted(given.values()):
        by_name.setdefault(path.name, []).append(path)
    originals = {}
    for copy, data in written.items():
        namesakes = by_name.get(copy.name) or by_name.get(copy.stem, [])
        same = [path for path in namesakes if _holds(path, data)]
        if same and not copy.exists():
            originals[copy] = min(same, key=lambda path: path.stat().st_mtime)
    return originals


def write_back(event: Event, answer: Answer, folder: Path) -> list[Path]:
    """Save a program's files and new folders in the user's `folder`, and return the changed paths.

    Either all of them are saved or none is. Nothing of the user's is ever removed: a removed file
    raises InputError, and an empty folder that the program removed simply stays.
    """
    if not answer.written:
        return []
    finder, given = Finder(folder), _listing(event.folder, folder).files
    files: dict[Path, bytes] = {}
    for name, data in answer.files.items():
        target = given.get(name) or finder.path(name)
        if data is not None and _holds(target, data):
            continue
        may_replace = name in given and matches(name, event.folder.replaces)
        if data is None or target in files or (os.path.lexists(target) and not may_replace):
            raise InputError(f"{places.shown(target)} would be lost, so nothing was written.")
        files[target] = data
    folders = [path for path in map(finder.path, answer.new_folders) if not path.is_dir()]
    for path in folders:
        if path in files or os.path.lexists(path):
            raise InputError(f"{places.shown(path)} would be lost, so nothing was written.")
    save_all(files, copied_from=_originals(files, given), folders=folders)
    return [*files, *folders]


def _file_names(entry: Mapping[str, Any]) -> list[str]:
    """Return the names of the official files that a `[[pack]]` table uses."""
    return [name for name in [entry.get("input_file"), *entry.get("files", [])] if name]


def _case(event: Event, entry: Mapping[str, Any], pack: Path) -> Case:
    """Build the case that a `[[pack]]` table describes, from the files in the folder `pack`."""
    texts = {name: read_input(event, Finder(pack).path(name)) for name in _file_names(entry)}
    return Case(
        text=texts[entry["input_file"]] if "input_file" in entry else entry["input"],
        files={name: File(texts[name].encode()) for name in entry.get("files", [])},
        name=f"pack:{entry['name']}",
        about=entry["about"],
        expected=Answer(entry["answer"]) if "answer" in entry else None,
        expected_start=entry.get("answer_starts", ""),
    )


def pack_cases(events: Sequence[Event], pack: Path) -> dict[Event, list[Case]]:
    """Build each event's cases from the official data in the folder `pack`."""
    if not pack.is_dir():
        raise InputError(f"There is no folder {pack}.")
    needed = {name for event in events for entry in event.pack for name in _file_names(entry)}
    if missing := sorted(name for name in needed if not Finder(pack).has(name)):
        raise InputError(f"The pack in {pack} lacks {', '.join(missing)}.")
    return {event: [_case(event, entry, pack) for entry in event.pack] for event in events}
