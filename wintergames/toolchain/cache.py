"""The cache's entries: each is whole or absent, and those unused for longest go first.

No lock is needed: an entry arrives and leaves by a rename, and one that is in use is recent.
"""

import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from wintergames import places
from wintergames.errors import UnavailableError
from wintergames.running.outcome import MB

LIMIT_MB = 300
IN_USE_SECONDS = 10 * 60
"""Another command may be running what was used this recently."""
ABANDONED_SECONDS = 24 * 60 * 60
PRUNED = ("builds/*/*", "generated/*")
UNFINISHED = "unfinished-"
CONTENTS = ".contents"


def unwritable(cause: str) -> UnavailableError:
    return UnavailableError(
        f"The cache {places.cache()} cannot be written: {cause}. Make room there, or name another "
        "folder in WINTERGAMES_CACHE."
    )


def _stamp(path: str | Path) -> list[int]:
    status = os.stat(path)  # noqa: PTH116
    return [status.st_size, status.st_mtime_ns]


def use(entry: Path) -> bool:
    """Whether the entry is there, with every file as it was stored. If so, it becomes recent."""
    try:
        contents = json.loads((entry / CONTENTS).read_bytes())
        whole = all(_stamp(f"{entry}/{name}") == stamp for name, stamp in contents.items())
    except (OSError, ValueError, AttributeError):
        return False
    if whole:
        touch(entry)
    return whole


def touch(entry: Path) -> None:
    with suppress(OSError):
        os.utime(entry)


def store(folder: Path, entry: Path) -> None:
    """Move a finished folder into the cache, unless another command has been quicker."""
    files = (path for path in folder.rglob("*") if path.is_file())
    contents = {str(path.relative_to(folder)): _stamp(path) for path in files}
    (folder / CONTENTS).write_text(json.dumps(contents))
    if use(entry):
        return
    _remove(entry)
    try:
        folder.rename(entry)
    except OSError:
        if not use(entry):
            raise


@contextmanager
def workshop(home: Path) -> Iterator[Path]:
    """A folder to build in, beside the entries. A failure to write is the machine's fault."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        folder = Path(mkdtemp(prefix=UNFINISHED, dir=home))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise unwritable(error.strerror or str(error)) from error


def _remove(entry: Path) -> None:
    with suppress(OSError):
        leaving = entry.rename(entry.with_name(UNFINISHED + os.urandom(8).hex()))
        if leaving.is_dir():
            shutil.rmtree(leaving)
        else:
            leaving.unlink()


def _size(entry: Path) -> int:
    inside = (f"{folder}/{name}" for folder, _, names in os.walk(entry) for name in names)
    return sum(os.lstat(path).st_blocks * 512 for path in [str(entry), *inside])


def _idle_seconds(entry: Path) -> float:
    return time.time() - entry.lstat().st_mtime


def prune() -> None:
    """Bring builds and generated inputs under the limit. Runtimes do not count, and stay."""
    entries = []
    for entry in (path for pattern in PRUNED for path in places.cache().glob(pattern)):
        with suppress(OSError):  # Another command may be pruning too.
            if not entry.name.startswith(UNFINISHED):
                entries.append((_idle_seconds(entry), _size(entry), entry))
            elif _idle_seconds(entry) > ABANDONED_SECONDS:
                _remove(entry)
    excess = sum(size for _, size, _ in entries) - LIMIT_MB * MB
    for _, size, entry in sorted(entries, reverse=True):
        with suppress(OSError):
            if excess > 0 and _idle_seconds(entry) > IN_USE_SECONDS:
                _remove(entry)
                excess -= size
