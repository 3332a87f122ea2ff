"""Give a user's program the files that it opens by name, as entries of the Games did."""

import re
from dataclasses import replace
from pathlib import Path

from wintergames.catalog.case import Case, File
from wintergames.catalog.event import Event
from wintergames.catalog.user_files import MAX_INPUT
from wintergames.files import as_utf8
from wintergames.languages import sources
from wintergames.languages.program import Program


def _named_files(program: Program, source: str, folder: Path) -> dict[str, File]:
    """Read the files below `folder` whose names are in `source`, the program's lower-case text."""
    paths = (p for p in sources.needed_files(program.source, folder) if folder in p.parents)
    named = (p for p in paths if p.name.lower() in source and p.stat().st_size <= MAX_INPUT)
    return {p.relative_to(folder).as_posix(): File(as_utf8(p.read_bytes())) for p in named}


def with_named_files(
    event: Event, case: Case, program: Program, input_file: Path | None, folder: Path | None
) -> Case:
    """Return the case with each file whose name is in the program's source.

    Of two files with one name, the first of these counts: the event's own, the input file, the
    input's text under the name that it had in the Games, and a file in `folder`.
    """
    source, offers = sources.text_of(program.source).lower(), []
    if input_file:
        beside = _named_files(program, source, input_file.parent.resolve())
        offers += [(name, file) for name, file in beside.items() if name == input_file.name]
    for name in [entry["input_file"] for entry in event.pack if "input_file" in entry]:
        if case.text and name.lower() in source:  # It gets the line ends of the Competitors' Pack.
            data = re.sub(r"\r?\n", "\r\n", case.text).removesuffix("\r\n").encode()
            offers.append((name, File(data)))
    if folder:
        offers += _named_files(program, source, folder.resolve()).items()
    files = dict(case.files)
    for name, file in offers:
        if name.lower() not in map(str.lower, files):
            files[name] = file
    return replace(case, files=files)
