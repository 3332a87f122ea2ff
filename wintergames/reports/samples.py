"""Prepare a visible case for a handout's page: all that it is given, and all that it must do."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import answer_file, files_folder, input_files
from wintergames.files import is_binary
from wintergames.terminal import escape_control_chars

LONGEST_TEXT, LONGEST_FILE = 50_000, 5_000
"""The most characters shown of a case's input or output, and of each of its files."""


class ShownFile(NamedTuple):
    """A file as the page shows it."""

    name: str
    address: str
    text: str | None
    """None if the file is not text."""
    is_cut: bool


class Sample(NamedTuple):
    """A visible case as the page shows it: what a program gets, and what it must leave."""

    case: Case
    input: ShownFile
    output: ShownFile
    given: list[ShownFile]
    written: list[ShownFile]
    removed: list[str]
    new_folders: list[str]


def _shown_file(event: Event, name: str, path: Path, data: bytes, longest: int) -> ShownFile:
    text = data.decode("utf-8-sig", errors="replace")
    address = quote(path.relative_to(event.home.parent).as_posix(), errors="replace")
    if is_binary(text):
        return ShownFile(name, address, None, is_cut=False)
    return ShownFile(name, address, escape_control_chars(text[:longest]), len(text) > longest)


def sample_of(event: Event, case: Case) -> Sample:
    """Collect a case's input, answer and files, each with its address in the handout."""
    answer = case.expected or Answer("")
    given_in, written_in = files_folder(event, case.name), event.home / f"{case.name}.written"
    input_file, output_file = input_files(event)[case.name], answer_file(event, case.name)

    def file(folder: Path, name: str, data: bytes) -> ShownFile:
        return _shown_file(event, name, folder / name, data, LONGEST_FILE)

    return Sample(
        case,
        _shown_file(event, input_file.name, input_file, case.text.encode(), LONGEST_TEXT),
        _shown_file(event, output_file.name, output_file, answer.text.encode(), LONGEST_TEXT),
        [file(given_in, name, each.data) for name, each in case.files.items()],
        [file(written_in, name, data) for name, data in answer.files.items() if data is not None],
        [name for name, data in answer.written.items() if data is None],
        answer.new_folders,
    )
