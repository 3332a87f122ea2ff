"""Find who sent each file, in a download from Canvas, Moodle or GitHub, or in a plain folder."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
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
from wintergames.grading.sites.moodle import PARTICIPANT

CANVAS = re.compile(
    r"""
    (?: (?P<late_anonymous>LATE_)? (?P<anonymous>anon_[A-Za-z0-9]{5})
      | (?P<name>\S+?) _ (?P<late>(?i:late)_)? (?P<id>\d+) ) _
    (?: (?P<attachment> \d{3,} | \d\d?(?!_\d+\.\w+$) ) _  # But Ann_2027_01_31.py has a date.
      | (?=(?:text|link)\.html$) )
    (?P<file>.+)
    """,
    re.VERBOSE,
)
MOODLE = re.compile(
    r"(?P<name>.+)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
PAGE = "feedback.html"
RESUBMISSION = re.compile(r"(?<=.)-\d{1,2}$")
"""What Canvas adds to the stem of a file that it has seen before."""


class EntrySource(NamedTuple):
    """A folder or a zip of entries."""

    path: Path
    events: Sequence[Event]
    """The events that it is for. With none, it is for any."""
    number: int = 0
    """Its place among the run's sources."""

    @property
    def label(self) -> str:
        """What reports put before the names of its files. The first source needs nothing."""
        return f"{self.path.resolve().name}/" if self.number else ""


class Sender(NamedTuple):
    """A person as one source names them."""

    source: int
    name: str
    canvas_id: str = ""
    moodle_number: str = ""
    """It tells namesakes apart within one download only."""
    is_anonymous: bool = False
    """Whether Canvas hides who it is."""

    @property
    def site(self) -> str:
        if self.moodle_number:
            return "Moodle"
        return "Canvas" if self.canvas_id or self.is_anonymous else ""

    @property
    def site_id(self) -> str:
        """The id that the site's own gradebook has for this sender, if any."""
        return f"{PARTICIPANT} {self.moodle_number}" if self.moodle_number else self.canvas_id


class Download(NamedTuple):
    """What lies at the top of one source, sorted by sender."""

    handed: dict[Sender, list[HandedFile]]
    strays: list[HandedFile]
    """The files that are nobody's. The `problem` of each says why."""
    page_names: dict[Sender, str]
    """The name under which the site takes a page of feedback for each sender."""


def _is_from_a_site(path: Path) -> bool:
    return bool(MOODLE.fullmatch(path.name) or CANVAS.fullmatch(path.name))


def _unwrapped(folder: Path, archive: Path, collector: Collector, names: EventNames) -> Path:
    """Return the folder of an unpacked zip that has the entries: it may have one around them."""
    only, *more = collector.contents(folder) or [folder]
    if more or only is folder or not is_folder(only) or _is_from_a_site(only):
        return folder
    inner = collector.contents(only)
    folders = [path for path in inner if is_folder(path)]
    holds_people = folders[1:] and not any(names.find(path.stem, only.name) for path in inner)
    has_its_name = only.name == archive.stem and not any(names.find(p.stem, "") for p in inner)
    return only if holds_people or has_its_name or any(map(_is_from_a_site, inner)) else folder


def _is_the_download_itself(archive: Path) -> bool:
    """Whether a zip among the entries is the download, which was unpacked where it lies."""
    try:
        with archives.opened(archive) as opened:
            tops = {part for name in opened.namelist() for part in name.split("/")[:2] if part}
    except InputError:  # Its sender is told so.
        return False
    return any(path.name in tops and path.name != archive.stem for path in archive.parent.iterdir())


def _is_a_persons_zip(path: Path) -> bool:
    return archives.is_zip(path) and not _is_the_download_itself(path)


def _as_named_by_its_author(name: str, names: EventNames) -> Path:
    path = Path(name)
    shorter = RESUBMISSION.sub("", path.stem)
    is_part_of_a_name = names.find(path.stem, "") is not names.find(shorter, "")
    return path if is_part_of_a_name else path.with_name(shorter + path.suffix)


def _sender_by_site(
    source: int, file: HandedFile, names: EventNames, *, is_a_folder: bool
) -> tuple[Sender, HandedFile] | None:
    """Read the sender from a name that Moodle or Canvas gave, or from a folder's own name."""
    name = composed(file.inside.name)
    if moodle := MOODLE.fullmatch(name):
        known_as, number = moodle["name"], moodle["number"]
        known_as += f" {number}" if known_as == PARTICIPANT else ""  # It is marked blind.
        sender = Sender(source, known_as, moodle_number=number)
        return sender, replace(file, inside=Path(moodle["file"].lstrip(".")))
    if is_a_folder:
        return Sender(source, name), replace(file, inside=Path())
    if (canvas := CANVAS.fullmatch(name)) and canvas["file"].strip("."):
        inside = _as_named_by_its_author(canvas["file"], names)
        if canvas["anonymous"]:
            sender = Sender(source, canvas["anonymous"], is_anonymous=True)
        else:
            sender = Sender(source, canvas["name"], canvas["id"])
        late = bool(canvas["late"] or canvas["late_anonymous"])
        return sender, replace(file, inside=inside, late=late)
    return None


def _page_name(sender: Sender, handed_as: str) -> str:
    """Name a page so that the site gives it to this sender. Canvas needs an attachment's id."""
    if sender.moodle_number:
        name = sender.name.replace("_", " ")
        return f"{name}_{sender.moodle_number}_assignsubmission_file_{PAGE}"
    canvas = CANVAS.fullmatch(handed_as) if sender.site else None
    return handed_as[: canvas.start("file")] + PAGE if canvas and canvas["attachment"] else ""


def read_download(
    source: EntrySource,
    collector: Collector,
    names: EventNames,
    program_name: Callable[[HandedFile], Path | None],
) -> Download:
    """Sort a source's files by sender. `program_name` names a file if it may be a program."""
    folder, download = source.path.resolve(), Download(defaultdict(list), [], {})

    def add(top: str, rest: Sequence[str] = (), problem: str = "") -> None:
        """Add what lies at the top of the source; or, with a problem, a file that is missing."""
        path = folder / top
        file = HandedFile(path, Path(top), composed(source.label + top), problem)
        is_a_folder = bool(rest) or is_folder(path)
        is_a_zip = top.lower().endswith(".zip") if problem else _is_a_persons_zip(path)
        program = program_name(file)
        if sent := _sender_by_site(source.number, file, names, is_a_folder=is_a_folder):
            sender, file = sent
            download.handed[sender].append(file.member(path, Path(*rest), problem))
            if page_name := _page_name(sender, composed(top)):
                download.page_names.setdefault(sender, page_name)
        elif is_a_zip or (program and len(source.events) == 1):
            stem = (program or path).stem
            sender = Sender(source.number, composed(COPY_NUMBER.sub("", stem).strip() or stem))
            download.handed[sender].append(replace(file, is_loose=True))
        else:
            why = "It is in no person's folder."
            why += " That takes one --event, to say what it is for." if program else ""
            problem = problem or problem_with(path, path) or why
            download.strays.append(replace(file, problem=problem))

    if not folder.is_dir():
        root, skipped = collector.unpacked(source.path, MOST_UNPACKED)
        folder = _unwrapped(root, source.path, collector, names)
        wrapper = "" if folder == root else f"{folder.name}/"
        for member, why in skipped:
            parts = PurePosixPath(member.removeprefix(wrapper)).parts
            if parts and why != archives.LEADS_OUT:
                add(parts[0], parts[1:], why)
            else:
                download.strays.append(HandedFile(root, Path(), source.label + member, why))
    for path in collector.contents(folder):
        add(path.name)
    return download
