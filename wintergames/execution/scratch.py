"""A program's scratch folders: write a case's files there, limit their size, and read changes."""

import errno
import os
import stat
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import NamedTuple, Protocol

from wintergames.catalog.case import File, parent_folders
from wintergames.errors import UnavailableError
from wintergames.execution.spec import MB, Limit, LimitError, Limits, Spec

PREFIX, LOCK = "wintergames-", ".in-use"
"""The name prefix of a root of scratch folders, and the file locked while that root is in use."""


class TreeEntry(NamedTuple):
    """A file, folder or link in a Tree, with its path from the tree's root."""

    path: str
    status: os.stat_result

    @property
    def size(self) -> int:
        """The full length of a regular file, even a sparse one, and 0 for anything else."""
        return self.status.st_size if stat.S_ISREG(self.status.st_mode) else 0


def _folders_among(entries: Iterable[TreeEntry]) -> set[str]:
    return {f"{entry.path}/" for entry in entries if stat.S_ISDIR(entry.status.st_mode)}


def _require_distinct_names(paths: Iterable[str], entries: Iterable[TreeEntry]) -> None:
    """Raise UnavailableError if the disk has taken two of a case's names for one, as a Mac does."""

    def spelled(path: str) -> str:
        return unicodedata.normalize("NFC", str(PurePosixPath(path)))

    if lost := {*map(spelled, paths)} - {spelled(entry.path) for entry in entries}:
        raise UnavailableError(
            f"The case has {min(lost)!r} beside a name that differs only in letter case, and this "
            "disk takes the two for one."
        )


class Tree(Protocol):
    """A folder that an untrusted program may have changed. Its methods never follow a link."""

    def walk(self) -> Iterator[TreeEntry]:
        """Yield every readable entry, with each folder after its content."""

    def read(self, entry: TreeEntry) -> bytes: ...

    def write(self, path: str, file: File) -> None: ...

    def make_folder(self, path: str) -> None: ...

    def remove(self, entry: TreeEntry) -> None: ...


@contextmanager
def reporting_disk_errors() -> Iterator[None]:
    """Turn an OSError into UnavailableError, so that the program is not blamed for the disk."""
    try:
        yield
    except OSError as error:
        raise UnavailableError(
            f"A scratch folder in {tempfile.tempdir or '/tmp'} could not be written: "
            f"{error.strerror}. Make room there, or set TMPDIR to another folder."
        ) from error


class Scratch:
    """The two folders that a program may write in."""

    def __init__(self, work: Tree, tmp: Tree) -> None:
        """`work` is the program's current folder and `tmp` its temporary one. Both start empty."""
        self._work, self._tmp = work, tmp
        self._case_bytes = self._case_files = 0
        self._case_folders: set[str] = set()

    def write_case_files(self, spec: Spec) -> bool:
        """Write the case's files and folders, and return whether there were any."""
        folders, written = [*spec.folder.needed_folders, *spec.case.folders], []
        if folders or spec.case.files:
            with reporting_disk_errors():
                for path in folders:
                    self._work.make_folder(path)
                for path, file in spec.case.files.items():
                    self._work.write(path, file)
            written = list(self._work.walk())
            _require_distinct_names(spec.case.files, written)
        self._case_bytes, self._case_files = sum(entry.size for entry in written), len(written)
        self._case_folders = _folders_among(written)
        return bool(written)

    def enforce_limits(self, limits: Limits, more_bytes: int = 0) -> None:
        """Raise LimitError if the program has added more files or bytes than `limits` allow.

        `more_bytes` is disk space that it uses outside the folders' listings.
        """
        size, count = more_bytes - self._case_bytes, -self._case_files
        for tree in (self._work, self._tmp):
            for entry in tree.walk():
                size, count = size + entry.size, count + 1
                if count > limits.files:
                    raise LimitError(Limit.DISK)
        if size > limits.disk_mb * MB:
            raise LimitError(Limit.DISK)

    def changes(self, spec: Spec) -> dict[str, bytes | None]:
        """Return the files and folders that the program changed, as `Answer.written` lists them."""
        if not spec.folder.writes:
            return {}
        self.require_disk_space()
        after: dict[str, bytes | None] = dict.fromkeys(spec.case.files)
        bytes_left = self._case_bytes + spec.limits.disk_mb * MB
        entries = list(self._work.walk())
        for entry in entries:
            if (bytes_left := bytes_left - entry.size) < 0:
                raise LimitError(Limit.DISK)
            if stat.S_ISREG(entry.status.st_mode):
                with suppress(OSError):
                    after[entry.path] = self._work.read(entry)
        before = {name: file.data for name, file in spec.case.files.items()}
        changed = {name: data for name, data in after.items() if data != before.get(name)}
        folders = _folders_among(entries)
        new_folders = folders - self._case_folders
        changed |= dict.fromkeys(new_folders - parent_folders([*changed, *new_folders]), b"")
        changed |= dict.fromkeys(self._case_folders - folders)
        return dict(sorted(changed.items()))

    def require_disk_space(self) -> None:
        """Raise UnavailableError if the disk is full, so that the program could not write."""
        with reporting_disk_errors():
            try:
                self._tmp.write(".room", File(bytes(8192)))
            except OSError as error:
                if error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise

    def empty(self) -> None:
        """Remove everything from both folders, ready for the next case."""
        for tree in (self._work, self._tmp):
            for entry in tree.walk():
                tree.remove(entry)
