"""Walk, read, write and empty a folder that an untrusted program may have changed."""

import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pathvalidate import is_valid_filename

from wintergames.catalog.case import File
from wintergames.errors import UnavailableError
from wintergames.execution.scratch import TreeEntry
from wintergames.execution.spec import DEEPEST_FOLDER, Limit, LimitError

assert sys.platform == "win32"

LONGEST_PLAIN_PATH = 247
REMOVAL_PAUSES = (0, 0.05, 0.25, 1)


def extended(path: Path) -> Path:
    """Return `path` as an absolute path in the form that may be longer than 260 characters."""
    name = os.path.abspath(path)  # noqa: PTH100
    if name.startswith(("\\\\?\\", "\\\\.\\")):
        return Path(name)
    return Path("\\\\?\\UNC" + name[1:] if name.startswith("\\\\") else "\\\\?\\" + name)


def reachable(path: Path) -> Path:
    """Return `path`, in its extended form only if it is too long for the plain one."""
    return extended(path) if len(str(path.absolute())) > LONGEST_PLAIN_PATH else path


def remove_folder(folder: Path) -> None:
    """Remove `folder`, with retries, since a virus scanner or the indexer may hold a file open."""

    def unlock(remove: Callable[[str], object], path: str, _: object) -> None:
        with suppress(OSError):
            Path(path).chmod(stat.S_IWRITE)
            remove(path)

    for pause in REMOVAL_PAUSES:
        if folder.exists():
            time.sleep(pause)
            with suppress(RecursionError):
                shutil.rmtree(extended(folder), onerror=unlock)


def _is_link(status: os.stat_result) -> bool:
    """Whether `status` is that of a symbolic link or a junction."""
    return bool(status.st_file_attributes & stat.FILE_ATTRIBUTE_REPARSE_POINT)


def _walk(folder: Path, prefix: str) -> Iterator[TreeEntry]:
    if prefix.count("/") > DEEPEST_FOLDER:
        raise LimitError(Limit.DISK)
    for path in folder.iterdir():
        with suppress(OSError):
            status = path.lstat()  # A folder's listing has an old size for a file that is open.
            if stat.S_ISDIR(status.st_mode) and not _is_link(status):
                with suppress(OSError):
                    yield from _walk(path, f"{prefix}{path.name}/")
            yield TreeEntry(prefix + path.name, status)


class PathTree:
    """A Tree that is reached by path, since Windows has no `dir_fd`."""

    def __init__(self, root: Path) -> None:
        self._root = extended(root)

    def walk(self) -> Iterator[TreeEntry]:
        with suppress(FileNotFoundError):  # The program has removed it.
            yield from _walk(self._root, "")

    def read(self, entry: TreeEntry) -> bytes:
        with (self._root / entry.path).open("rb") as file:
            return file.read(entry.size)

    def write(self, path: str, file: File) -> None:
        self.make_folder(str(PurePosixPath(path).parent))
        target = self._checked_path(path)
        target.write_bytes(file.data)
        if file.timestamp is not None:
            os.utime(target, (file.timestamp,) * 2)

    def make_folder(self, path: str) -> None:
        whole = PurePosixPath(path)
        for step in [*reversed(whole.parents), whole][1:]:
            self._checked_path(str(step)).mkdir(exist_ok=True)

    def remove(self, entry: TreeEntry) -> None:
        path = self._root / entry.path
        if not _is_link(entry.status):
            path.chmod(stat.S_IWRITE)
        path.rmdir() if stat.S_ISDIR(entry.status.st_mode) else path.unlink()

    def _checked_path(self, path: str) -> Path:
        """Return the real path for a case's `path`, once it is known that Windows can hold it.

        A name that it cannot hold raises UnavailableError, since the program is not at fault.
        """
        name = PurePosixPath(path).name
        if not is_valid_filename(name, "Windows"):
            raise UnavailableError(f"The case has {path!r}, a name that Windows does not allow.")
        target = self._root / path
        if target.exists() and (twin := target.resolve().name) != name:
            raise UnavailableError(
                f"The case has {path!r} beside {twin!r}, and Windows takes the two for one name."
            )
        return target
