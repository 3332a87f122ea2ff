"""Notice when a file is saved."""

from pathlib import Path

POLL_SECONDS = 0.02


class Watcher:
    """It looks at the name and not at the open file, so an editor may save by renaming."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._judged = self._last_seen = self._stamp()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def saved(self) -> bool:
        """True once for each save, when the file has been still since the call before."""
        before, self._last_seen = self._last_seen, self._stamp()
        if self._last_seen in (None, self._judged) or self._last_seen != before:
            return False
        self._judged = self._last_seen
        return True
