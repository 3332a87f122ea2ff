"""Walk, read, write and empty a folder that an untrusted program may have changed.

Every operation goes through open folders and follows no link, so a program cannot lead the kit to a
file outside, even while it runs.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import PurePosixPath

from wintergames.catalog.case import File
from wintergames.execution.scratch import TreeEntry
from wintergames.execution.spec import DEEPEST_FOLDER, Limit, LimitError

SAFELY = os.O_NOFOLLOW | os.O_NONBLOCK


def open_folder(parent: int, name: str) -> int:
    return os.open(name, os.O_RDONLY | os.O_DIRECTORY | SAFELY, dir_fd=parent)


def _walk(folder: int, prefix: str) -> Iterator[TreeEntry]:
    """Yield the entries under the open `folder`, with `prefix` before each path."""
    if prefix.count("/") > DEEPEST_FOLDER:
        raise LimitError(Limit.DISK)
    for name in os.listdir(folder):
        try:
            status = os.lstat(name, dir_fd=folder)
        except OSError:
            continue
        if stat.S_ISDIR(status.st_mode):
            with suppress(OSError), ExitStack() as stack:
                stack.callback(os.close, inner := open_folder(folder, name))
                yield from _walk(inner, f"{prefix}{name}/")
        yield TreeEntry(prefix + name, status)


class OpenTree:
    """A Tree that is reached through `root`, an open descriptor of its folder."""

    def __init__(self, root: int) -> None:
        self.root = root

    def walk(self) -> Iterator[TreeEntry]:
        with suppress(FileNotFoundError):  # The program has removed it.
            yield from _walk(self.root, "")

    def read(self, entry: TreeEntry) -> bytes:
        """Return the file's content, up to the size in `entry`, even if it has since changed."""
        with self._parent(entry.path) as (folder, name):
            fd = os.open(name, os.O_RDONLY | SAFELY, dir_fd=folder)
        with os.fdopen(fd, "rb", buffering=0) as file:
            return file.read(entry.size) or b""

    def write(self, path: str, file: File) -> None:
        with self._parent(path, make=True) as (folder, name):
            fd = os.open(name, os.O_WRONLY | os.O_CREAT | SAFELY, 0o644, dir_fd=folder)
        with os.fdopen(fd, "wb") as stream:
            stream.write(file.data)
            stream.flush()
            if file.timestamp is not None:
                os.utime(fd, (file.timestamp,) * 2)

    def make_folder(self, path: str) -> None:
        # Opening the parent of any name inside the folder creates the folder.
        with self._parent(f"{path}/content", make=True):
            pass

    def remove(self, entry: TreeEntry) -> None:
        with self._parent(entry.path) as (folder, name):
            (os.rmdir if stat.S_ISDIR(entry.status.st_mode) else os.unlink)(name, dir_fd=folder)

    def give_to(self, user: int) -> None:
        """Make `user` the owner and the group of every entry."""
        for entry in self.walk():
            with self._parent(entry.path) as (folder, name):
                os.chown(name, user, user, dir_fd=folder, follow_symlinks=False)

    @contextmanager
    def _parent(self, path: str, *, make: bool = False) -> Iterator[tuple[int, str]]:
        """Yield a descriptor of the folder that holds `path`, and the last part of `path`.

        With `make`, missing folders are created on the way.
        """
        *folders, name = PurePosixPath(path).parts
        with ExitStack() as stack:
            folder = self.root
            for step in folders:
                if make:
                    with suppress(FileExistsError):
                        os.mkdir(step, 0o755, dir_fd=folder)
                stack.callback(os.close, folder := open_folder(folder, step))
            yield folder, name
