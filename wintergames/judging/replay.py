"""Spell a generated case as one word, so that a feedback page's command can repeat its failure."""

import base64
import zlib

import msgspec

from wintergames.catalog.case import Answer, Case, File
from wintergames.catalog.manifest import stays_inside
from wintergames.errors import InputError

LONGEST_CODE = 7000
"""cmd takes a command line of 8,191 characters."""
MOST_BYTES = 16 * 2**20

Packed = tuple[str, dict[str, File], tuple[str, ...], tuple[str, ...], int, Answer | None]


def replay_code(case: Case) -> str:
    packed = case.text, case.files, case.folders, case.arguments, case.exit_code, case.expected
    data = zlib.compress(msgspec.msgpack.encode(packed), 9)
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def replayed_case(code: str) -> Case:
    """Return the case that `replay_code` spelled."""
    damaged = InputError("The word after --replay is damaged. Copy all of it from the page again.")
    try:
        stream = zlib.decompressobj()
        data = stream.decompress(base64.urlsafe_b64decode(f"{code}=="), MOST_BYTES)
        packed: Packed = msgspec.msgpack.decode(data, type=Packed)
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        raise damaged from error
    text, files, folders, arguments, code_wanted, expected = packed
    if not (stream.eof and all(map(stays_inside, [*files, *folders]))):
        raise damaged
    return Case(
        text, files, expected=expected, folders=folders, arguments=arguments, exit_code=code_wanted
    )
