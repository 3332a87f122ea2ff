"""The folder that a program runs in."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from wintergames.catalog.case import Case, write_tree
from wintergames.catalog.folder import Folder
from wintergames.running.outcome import MB

STDERR_KEPT = 64 * 1024


def _empty(folder: Path) -> None:
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


class Scratch:
    """A current folder, a temporary folder, and the files behind stdin and stderr.

    Stdin is a file, so no write can block on a program that never reads. The program shares our
    position in it, which lets us rewind it for a warm host's next case.
    """

    def __init__(self, parent: Path) -> None:
        self._root = TemporaryDirectory(dir=parent, prefix="", ignore_cleanup_errors=True)
        root = Path(self._root.name)
        self.work, self.tmp = root / "work", root / "tmp"
        self.work.mkdir()
        self.tmp.mkdir()
        self._input = root / "stdin"
        self.stdin = os.open(self._input, os.O_RDONLY | os.O_CREAT, 0o600)
        self.stderr = os.open(root / "stderr", os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600)

    def lay(self, case: Case, folder: Folder) -> None:
        """Put the case in place of whatever was here."""
        _empty(self.work)
        _empty(self.tmp)
        for need in folder.needs:
            if need.endswith("/"):
                (self.work / need).mkdir(parents=True, exist_ok=True)
        write_tree(self.work, case.files, case.folders)
        # Cut after writing: ext4 goes to the disk for a file that was emptied and written again.
        with self._input.open("r+b") as stream:
            stream.truncate(stream.write(case.text.encode()))
        os.lseek(self.stdin, 0, os.SEEK_SET)
        os.ftruncate(self.stderr, 0)

    def changes(self, case: Case) -> dict[str, bytes | None]:
        """The files that differ from the case's, with None for those that are gone."""
        after: dict[str, bytes | None] = dict.fromkeys(case.files)
        for path in self.work.rglob("*"):
            if path.is_file() and os.access(path, os.R_OK):
                with path.open("rb") as stream:  # Bounded, since a program may have filled it.
                    data = stream.read(min(path.stat().st_size, 32 * MB))
                after[path.relative_to(self.work).as_posix()] = data
        before = {name: file.data for name, file in case.files.items()}
        return {name: data for name, data in sorted(after.items()) if data != before.get(name)}

    def stderr_size(self) -> int:
        return os.fstat(self.stderr).st_size

    def stderr_text(self) -> str:
        return os.pread(self.stderr, STDERR_KEPT, 0).decode(errors="replace")

    def close(self) -> None:
        os.close(self.stdin)
        os.close(self.stderr)
        self._root.cleanup()
