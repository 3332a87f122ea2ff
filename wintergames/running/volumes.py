"""The places in a sandbox that a program can write to, and how much it has put there."""

import os
from collections.abc import Sequence
from mmap import PAGESIZE
from pathlib import Path

from wintergames.running import tree
from wintergames.running.outcome import MB, Limit, LimitError, Limits


class Volumes:
    """The kernel's count for a volume misses nothing: no locked folder, and no deleted file."""

    def __init__(self, volumes: Sequence[int] = (), writes: Sequence[Path] = ()) -> None:
        """The sandbox's own volumes, open, and the machine's folders that it may change."""
        self._volumes = volumes
        self._folders = [os.open(folder, os.O_RDONLY) for folder in writes if folder.is_dir()]
        self._before = (0, 0)
        self._files_as_made = self._files_in_volumes()

    def start_counting(self) -> None:
        self._before = self._used()

    def hold_to(self, limits: Limits) -> None:
        size, files = (now - before for now, before in zip(self._used(), self._before, strict=True))
        # A volume counts whole pages, which is not the program's doing.
        if files > limits.files or size > limits.disk_mb * MB + max(files, 0) * PAGESIZE:
            raise LimitError(Limit.DISK)

    @property
    def as_made(self) -> bool:
        """Whether no file is left in those beyond the scratch folder, which we do not empty."""
        return self._files_in_volumes()[1:] == self._files_as_made[1:]

    def close(self) -> None:
        for fd in self._folders:
            os.close(fd)

    def _files_in_volumes(self) -> list[int]:
        return [volume.f_files - volume.f_ffree for volume in map(os.fstatvfs, self._volumes)]

    def _used(self) -> tuple[int, int]:
        size = files = 0
        for volume in map(os.fstatvfs, self._volumes):
            size += (volume.f_blocks - volume.f_bfree) * volume.f_frsize
            files += volume.f_files - volume.f_ffree
        for folder in self._folders:
            for entry in tree.walk(folder):
                size, files = size + entry.status.st_size, files + 1
        return size, files
