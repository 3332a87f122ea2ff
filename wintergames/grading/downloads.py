"""Whose each file is, in a download from Canvas, Moodle or GitHub, or in a plain folder."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wintergames import archives
from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.grading.handed_in import (
    MOST_UNPACKED,
    Collector,
    HandedFile,
    composed,
    is_folder,
    problem_with,
)
from wintergames.grading.naming import COPY_NUMBER, EventNames

CANVAS = re.compile(
    r"(?P<name>\S+?)_(?P<late>(?i:late)_)?(?P<id>\d+)_"
    r"(?:\d+_(?!\d+\.\w+$)|(?=(?:text|link)\.html$))(?P<file>.+)"
)
MOODLE = re.compile(
    r"(?P<name>.+)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
RESUBMISSION = re.compile(r"(?<=.)-\d{1,2}$")
"""What Canvas adds to the stem of a file that it has seen before."""


class Source(NamedTuple):
    path: Path
    events: Sequence[Event]
    """Those that it is for. With none, it is for any."""
    label: str = ""
    """What the names of its files begin with."""


class Sender(NamedTuple):
    """A person as one source names them."""

    name: str
    canvas_id: str = ""
    moodle_number: str = ""
    """It tells namesakes apart within one download only."""


class Download(NamedTuple):
    handed: dict[Sender, list[HandedFile]]
    strays: list[HandedFile]
    """Each has the problem that keeps it from being anybody's."""


def _is_from_a_site(path: Path) -> bool:
    return bool(MOODLE.fullmatch(path.name) or CANVAS.fullmatch(path.name))


def _unwrapped(folder: Path, archive: Path, collector: Collector, names: EventNames) -> Path:
    """A zip is often made of the folder around the entries, and not of the entries."""
    only, *more = collector.contents(folder) or [folder]
    if more or only is folder or not is_folder(only) or _is_from_a_site(only):
        return folder
    inner = collector.contents(only)
    folders = [path for path in inner if is_folder(path)]
    holds_people = folders[1:] and not any(names.find(path.stem, only.name) for path in inner)
    has_its_name = only.name == archive.stem and not any(names.find(p.stem, "") for p in inner)
    return only if holds_people or has_its_name or any(map(_is_from_a_site, inner)) else folder


def _is_the_download_itself(archive: Path) -> bool:
    """As when it was unpacked where it lies."""
    try:
        with archives.opened(archive) as opened:
            tops = {part for name in opened.namelist() for part in name.split("/")[:2] if part}
    except InputError:  # Its sender is told so.
        return False
    return any(path.name in tops and path.name != archive.stem for path in archive.parent.iterdir())


def _as_named_by_its_author(name: str, names: EventNames) -> Path:
    path = Path(name)
    shorter = RESUBMISSION.sub("", path.stem)
    is_part_of_a_name = names.find(path.stem, "") is not names.find(shorter, "")
    return path if is_part_of_a_name else path.with_name(shorter + path.suffix)


def _sent(file: HandedFile, names: EventNames) -> tuple[Sender, HandedFile] | None:
    """None for a file that is named in no site's way."""
    name = composed(file.path.name)
    if moodle := MOODLE.fullmatch(name):
        sender = Sender(moodle["name"], moodle_number=moodle["number"])
        return sender, replace(file, inside=Path(moodle["file"].lstrip(".")))
    if is_folder(file.path):
        return Sender(name), replace(file, inside=Path())
    if (canvas := CANVAS.fullmatch(name)) and canvas["file"].strip("."):
        inside = _as_named_by_its_author(canvas["file"], names)
        return Sender(canvas["name"], canvas["id"]), replace(
            file, inside=inside, late=bool(canvas["late"])
        )
    return None


def read_download(
    source: Source,
    collector: Collector,
    names: EventNames,
    program_name: Callable[[HandedFile], Path | None],
) -> Download:
    """`program_name` gives a file's name as a program, if it may be one."""
    folder, download = source.path.resolve(), Download(defaultdict(list), [])
    if not folder.is_dir():
        folder, skipped = collector.unpacked(source.path, MOST_UNPACKED)
        download.strays.extend(
            HandedFile(folder, Path(), source.label + n, why) for n, why in skipped
        )
        folder = _unwrapped(folder, source.path, collector, names)
    for path in collector.contents(folder):
        file = HandedFile(path, Path(path.name), composed(source.label + path.name))
        is_a_persons_zip = archives.is_zip(path) and not _is_the_download_itself(path)
        program, why = program_name(file), "It is in no person's folder."
        if sent := _sent(file, names):
            download.handed[sent[0]].append(sent[1])
        elif is_a_persons_zip or (program and len(source.events) == 1):
            stem = (program or path).stem
            sender = Sender(composed(COPY_NUMBER.sub("", stem).strip() or stem))
            download.handed[sender].append(replace(file, is_loose=True))
        else:
            why += " That takes one --event, to say what it is for." * bool(program)
            download.strays.append(replace(file, problem=problem_with(path, path) or why))
    return download
