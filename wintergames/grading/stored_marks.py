"""Read and write `verdicts.json`, from which a later run knows what a results folder holds."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

import msgspec

from wintergames import cache, places
from wintergames.errors import InputError
from wintergames.grading.migration import standings_of_version_1
from wintergames.grading.standings import Standings

VERDICTS, VERSION = "verdicts.json", 2


@dataclass
class StoredMarks:
    """The content of `verdicts.json`."""

    standings: Standings = field(default_factory=Standings)
    files: dict[str, str] = field(default_factory=dict)
    """A checksum of each file that the kit wrote, which shows whether it has been edited."""


def _checksum(content: object) -> str:
    return cache.key([json.dumps(content).encode()])


def encode(stored: StoredMarks) -> bytes:
    """Make the file. The standard `json` writes it, as that can spell any file's name."""
    content = msgspec.to_builtins(stored, enc_hook=str)
    document = {"version": VERSION, "checksum": _checksum(content), "content": content}
    return json.dumps(document).encode()


def read_stored_marks(folder: Path) -> StoredMarks:
    """Read the folder's marks. If the file is old, damaged or edited, the other files give them."""
    path = folder / VERDICTS
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        data = path.read_bytes()
        document = json.loads(data)
        if document["version"] > VERSION:
            raise InputError(
                f"{places.shown(path)} was written by a newer wintergames. Upgrade, or name "
                "another folder with --out."
            )
        if document["checksum"] == _checksum(document["content"]):
            stored = msgspec.convert(
                document["content"], StoredMarks, dec_hook=lambda _, text: Fraction(text)
            )
            stored.files[VERDICTS] = cache.key([data])
            return stored
    return StoredMarks(standings_of_version_1(folder))
