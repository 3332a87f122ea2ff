"""The one cache. An entry is a build's folder or a pickled value, named for what it is made from.

No lock is needed: an entry arrives and leaves by a rename, and one that is in use is recent.
"""

import hashlib
import json
import os
import pickle
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import TypeVar

from wintergames import places
from wintergames.errors import UnavailableError
from wintergames.files import rename

Value = TypeVar("Value")

LIMIT_BYTES = 300 * 2**20
IN_USE_SECONDS = 10 * 60
"""Another command may be running what was used this recently."""
ABANDONED_SECONDS = 24 * 60 * 60
PRUNED = ("builds/*/*", "generated/*")
UNFINISHED, CONTENTS = "unfinished-", ".contents"


def key(parts: Iterable[bytes]) -> str:
    """Return a short hash of `parts`, to name an entry by."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(b"\0%d\0" % len(part))
        digest.update(part)
    return digest.hexdigest()[:24]


def value(parts: Iterable[bytes], make: Callable[[], Value], *, anew: bool = False) -> Value:
    """Return the value cached under `parts`. If there is none, or with `anew`, cache `make()`.

    A cache that is damaged, full or read-only costs time, and changes nothing else.
    """
    entry = places.cache() / "generated" / key(parts)
    if not anew:
        with suppress(Exception):  # A damaged pickle may raise anything.
            kept: Value = pickle.loads(entry.read_bytes())
            touch(entry)
            return kept
    with suppress(OSError):
        entry.unlink()
    made = make()
    with suppress(UnavailableError), build_dir(entry.parent) as folder:
        (folder / "value").write_bytes(pickle.dumps(made))
        (folder / "value").replace(entry)
    return made


def unwritable(cause: str) -> UnavailableError:
    return UnavailableError(
        f"The cache {places.cache()} cannot be written: {cause}. Make room there, or name another "
        "folder in WINTERGAMES_CACHE."
    )


def stamp(path: Path) -> list[int]:
    """Return the file's size and modification time, which change when it is written."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def use(entry: Path) -> bool:
    """Whether the folder `entry` is cached with every file intact. If so, mark it as just used."""
    with suppress(OSError, ValueError, AttributeError):
        contents = json.loads((entry / CONTENTS).read_bytes())
        if all(stamp(entry / name) == kept for name, kept in contents.items()):
            touch(entry)
            return True
    return False


def touch(entry: Path) -> None:
    with suppress(OSError):
        os.utime(entry)


def keep_in_use(paths: Iterable[Path]) -> None:
    """Mark those of the paths that are builds as recently used, so that no command prunes them."""
    for path in paths:
        if path.parts[-3:-2] == ("builds",) and os.path.exists(f"{path}/{CONTENTS}"):  # noqa: PTH110
            touch(path)


def store(folder: Path, entry: Path) -> None:
    """Move a finished folder into the cache, unless another command has been quicker."""
    files = (path for path in folder.rglob("*") if path.is_file())
    contents = {str(path.relative_to(folder)): stamp(path) for path in files}
    (folder / CONTENTS).write_text(json.dumps(contents))
    if use(entry):
        return
    _remove(entry)
    try:
        rename(folder, entry)
    except OSError:
        if not use(entry):
            raise


@contextmanager
def build_dir(home: Path) -> Iterator[Path]:
    """Yield a temporary folder in `home` to make an entry in, and prune the cache if it is due.

    A failure to write is the machine's fault, and so raises UnavailableError.
    """
    try:
        home.mkdir(parents=True, exist_ok=True)
        pruned = places.cache() / "pruned"
        if not pruned.exists() or _idle_seconds(pruned) > IN_USE_SECONDS:
            pruned.touch()
            prune()
        folder = Path(mkdtemp(prefix=UNFINISHED, dir=home))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise unwritable(error.strerror or str(error)) from error


def _remove(entry: Path) -> None:
    """Remove `entry`, renaming it first so that no other command sees it half removed."""
    with suppress(OSError):
        leaving = entry.rename(entry.with_name(UNFINISHED + os.urandom(8).hex()))
        (shutil.rmtree if leaving.is_dir() else os.unlink)(leaving)


def size_of(entry: Path) -> int:
    inside = (f"{folder}/{name}" for folder, _, names in os.walk(entry) for name in names)
    return sum(os.lstat(path).st_size for path in [str(entry), *inside])


def _idle_seconds(entry: Path) -> float:
    return time.time() - entry.lstat().st_mtime


def prune() -> None:
    """Remove the least recently used entries until the cache is within its limit.

    Runtimes do not count towards the limit, and are never removed.
    """
    entries = []
    for entry in (path for pattern in PRUNED for path in places.cache().glob(pattern)):
        with suppress(OSError):  # Another command may be pruning too.
            if not entry.name.startswith(UNFINISHED):
                entries.append((_idle_seconds(entry), size_of(entry), entry))
            elif _idle_seconds(entry) > ABANDONED_SECONDS:
                _remove(entry)
    excess = sum(size for _, size, _ in entries) - LIMIT_BYTES
    for _, size, entry in sorted(entries, reverse=True):
        with suppress(OSError):
            if excess > 0 and _idle_seconds(entry) > IN_USE_SECONDS:
                _remove(entry)
                excess -= size
