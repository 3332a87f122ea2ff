"""Cases made from a user's copy of the 2008 Competitors' Pack."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wintergames.catalog.case import Answer, Case, File
from wintergames.catalog.event import Event
from wintergames.catalog.user_files import find_in, read_input
from wintergames.errors import InputError


def _file_names(entry: Mapping[str, Any]) -> list[str]:
    return [name for name in [entry.get("input_file"), *entry.get("files", [])] if name]


def _case(event: Event, entry: Mapping[str, Any], pack: Path) -> Case:
    texts = {name: read_input(event, find_in(pack, name)) for name in _file_names(entry)}
    return Case(
        text=texts[entry["input_file"]] if "input_file" in entry else entry["input"],
        files={name: File(texts[name].encode()) for name in entry.get("files", [])},
        name=f"pack:{entry['name']}",
        about=entry["about"],
        expected=Answer(entry["answer"]) if "answer" in entry else None,
        expected_start=entry.get("answer_starts", ""),
    )


def pack_cases(events: Sequence[Event], pack: Path) -> dict[Event, list[Case]]:
    if not pack.is_dir():
        raise InputError(f"There is no folder {pack}.")
    needed = {name for event in events for entry in event.pack for name in _file_names(entry)}
    if missing := sorted(name for name in needed if not find_in(pack, name)):
        raise InputError(f"The pack in {pack} lacks {', '.join(missing)}.")
    return {event: [_case(event, entry, pack) for entry in event.pack] for event in events}
