"""Walk, read, write and empty a folder that a program has had its hands on.

All of it goes through open folders and follows no link, so a program cannot lead the kit to a
file outside, even while it runs.
"""

import os
import stat
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import NamedTuple

from wintergames.catalog.case import SECONDS_A_DAY, File
from wintergames.running.outcome import DEEPEST_FOLDER, Limit, LimitError


class Entry(NamedTuple):
    parent: int
    """Its folder, which is open until the walk moves on."""
    name: str
    path: str
    status: os.stat_result


def open_folder(parent: int, name: str) -> int:
    return os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)


def walk(folder: int, prefix: str = "") -> Iterator[Entry]:
    """All that is in the folder, each folder after its content. What we cannot read is left out."""
    if prefix.count("/") > DEEPEST_FOLDER:
        raise LimitError(Limit.DISK)
    for name in os.listdir(folder):
        try:
            status = os.lstat(name, dir_fd=folder)
        except OSError:
            continue
        if stat.S_ISDIR(status.st_mode):
            yield from _walk_inside(folder, name, f"{prefix}{name}/")
        yield Entry(folder, name, prefix + name, status)


def _walk_inside(parent: int, name: str, prefix: str) -> Iterator[Entry]:
    try:
        folder = open_folder(parent, name)
    except OSError:
        return
    try:
        yield from walk(folder, prefix)
    except FileNotFoundError:  # The program removed it meanwhile.
        return
    finally:
        os.close(folder)


def empty(folder: int) -> None:
    for entry in walk(folder):
        remove = os.rmdir if stat.S_ISDIR(entry.status.st_mode) else os.unlink
        remove(entry.name, dir_fd=entry.parent)


def read(entry: Entry) -> bytes:
    """No more than its size when it was seen, whatever has taken its place since."""
    fd = os.open(entry.name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=entry.parent)
    try:
        return os.read(fd, entry.status.st_size)
    finally:
        os.close(fd)


@contextmanager
def _made(root: int, names: Sequence[str]) -> Iterator[int]:
    """The folder at the end of these names, made if need be."""
    if not names:
        yield root
        return
    try:
        folder = open_folder(root, names[0])
    except FileNotFoundError:
        os.mkdir(names[0], dir_fd=root)
        folder = open_folder(root, names[0])
    try:
        with _made(folder, names[1:]) as innermost:
            yield innermost
    finally:
        os.close(folder)


def make_folder(root: int, path: str) -> None:
    with _made(root, PurePosixPath(path).parts):
        pass


def write(root: int, path: str, file: File) -> None:
    *folders, name = PurePosixPath(path).parts
    with _made(root, folders) as folder:
        fd = os.open(
            name, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK, 0o666, dir_fd=folder
        )
    try:
        overwrite(fd, file.data)
        if file.modified:
            os.utime(fd, (file.modified.timestamp(),) * 2)
        elif file.age_days:
            os.utime(fd, (time.time() - file.age_days * SECONDS_A_DAY,) * 2)
    finally:
        os.close(fd)


def overwrite(fd: int, data: bytes) -> None:
    # Cut after writing: ext4 goes to the disk for a file that was emptied and written again.
    written = 0
    while written < len(data):
        written += os.pwrite(fd, data[written:], written)
    os.ftruncate(fd, written)
