"""Unpack an untrusted zip, without writing outside its folder or filling the disk or memory."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wintergames import places
from wintergames.errors import InputError

MB = 2**20
LARGEST_LISTING_MB = 16
"""The limit on a zip's list of members, which is read whole. It is enough for some 100,000."""
DEEPEST = 30
LEADS_OUT = "It leads out of its archive."
OVER_LIMIT = "It goes past the limit on what is unpacked."
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)
BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The compression methods that Python can unpack a piece at a time."""


@dataclass
class Allowance:
    """How much may still be unpacked. Several archives can share one allowance."""

    files: int = 20_000
    megabytes: float = 1024


class Skipped(NamedTuple):
    """A member that was not unpacked, and the reason in a sentence."""

    member: str
    why: str


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _name(member: zipfile.ZipInfo) -> str:
    """Return the member's path, correctly decoded and with forward slashes.

    macOS and Linux write UTF-8 names without flagging them, and PowerShell 5 writes backslashes.
    """
    name, says_utf8 = member.filename, member.flag_bits & 0x800
    if not says_utf8 and "\ufffd" not in (utf8 := name.encode("cp437").decode(errors="replace")):
        name = utf8
    return name.replace("\\", "/")


def _refusal(member: zipfile.ZipInfo, name: str, allowance: Allowance) -> str:
    """Return the reason not to unpack `member`, or "" if there is none."""
    if re.match(r"/|[A-Za-z]:", name) or re.search(r"(^|/)\.\.[. ]*(/|$)", name):
        return LEADS_OUT
    if stat.S_ISLNK(member.external_attr >> 16):
        return "It is a link, and is not followed."
    if member.flag_bits & 1:
        return "It needs a password."
    if member.compress_type not in BOUNDED:
        return "It is compressed by an unusual method. Make an ordinary zip."
    if name.count("/") > DEEPEST:
        return f"It lies more than {DEEPEST} folders deep."
    if allowance.files < 1 or member.file_size > allowance.megabytes * MB:
        return OVER_LIMIT
    return ""


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, into: Path) -> str:
    """Extract `member` as `into`/`name`. Return the reason for a failure, or "" on success.

    `zipfile` reads no more than the size that the member declares.
    """
    if not name.endswith("/") and os.path.lexists(into / name):
        return "The archive has two files of this name."
    member.filename = name  # The library replaces what Windows forbids in a name.
    try:
        path = Path(archive.extract(member, into))
    except UNREADABLE as error:
        if os.path.isfile(into / name):  # noqa: PTH113 (Path's may raise.)
            (into / name).unlink()
        return f"It cannot be unpacked: {getattr(error, 'strerror', None) or error}."
    if path.is_file() and member.external_attr >> 16 & stat.S_IXUSR:
        path.chmod(0o700)
    return ""


class _BoundedFile(io.FileIO):
    """A file that refuses a very large read, by which `zipfile` would load a huge member list."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > LARGEST_LISTING_MB * MB:
            raise InputError(f"{places.shown(Path(str(self.name)))} lists too many files.")
        return super().read(size)


@contextmanager
def opened(path: Path) -> Iterator[zipfile.ZipFile]:
    with ExitStack() as stack:
        try:
            archive = zipfile.ZipFile(stack.enter_context(_BoundedFile(path)))
        except UNREADABLE as error:
            message = f"{places.shown(path)} is no zip that can be read: {error}."
            raise InputError(message) from error
        yield archive


def unpack(
    archive: Path,
    into: Path,
    allowance: Allowance,
    is_ignored: Callable[[str], bool] = lambda _: False,
) -> list[Skipped]:
    """Unpack `archive` into the folder `into`, and return the members that were skipped.

    The least nested members are chosen, and unpacked smallest first. Each is deducted from
    `allowance`, until that runs out.
    """
    into.mkdir(parents=True, exist_ok=True)
    taken = {Path()}
    with opened(archive) as source:
        named = [(_name(member), member) for member in source.infolist()]
        named = sorted((n for n in named if not is_ignored(n[0])), key=lambda n: n[0].count("/"))
        most = max(allowance.files, 0)
        skipped = [Skipped(name, OVER_LIMIT) for name, _ in named[most:]]
        for name, member in sorted(named[:most], key=lambda each: each[1].file_size):
            if not (why := _refusal(member, name, allowance)):
                made = {Path(name), *Path(name).parents} - taken
                taken |= made
                allowance.files -= len(made)
                allowance.megabytes -= member.file_size / MB
                why = _extract(source, member, name, into)
            if why:
                skipped.append(Skipped(name, why))
    skipped.sort(key=lambda each: (each.member.count("/"), each.member))
    return skipped
