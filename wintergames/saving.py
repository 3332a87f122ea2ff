"""Writing a user's files: each is whole or absent, also on a full disk or after Ctrl-C.

A file is written as a hidden draft beside its target, and then takes the target's name.
Failures are OSErrors that name the target, never the draft.
"""

import errno
import os
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PAUSES = (0.02, 0.1, 0.3, 0.6)


def save(path: Path, data: bytes, *, overwrite: bool = True) -> None:
    """Write one file, making its folders. An older file keeps its mode, and a link stays a link.

    With `overwrite=False`, anything that already has the name raises FileExistsError.
    """
    descriptor = _descriptor(path)
    is_stream = descriptor is not None or (path.exists() and not path.is_file())
    if not (overwrite and is_stream):
        save_all({path: data}, overwrite=overwrite)
        return
    # A device or a pipe cannot be replaced, and its reader is free to leave.
    with _blaming(path), suppress(BrokenPipeError):
        opened = os.open(path, os.O_WRONLY) if descriptor is None else os.dup(descriptor)
        with os.fdopen(opened, "wb") as stream:
            stream.write(data)


def save_all(
    files: Mapping[Path, bytes],
    *,
    overwrite: bool = True,
    copied_from: Mapping[Path, Path] | None = None,
    folders: Iterable[Path] = (),
) -> None:
    """Write all the files or none: nothing is renamed until every draft is on the disk.

    A file in `copied_from` takes the mode and the time of its original. `folders` are made too.
    """
    with ExitStack() as undo:
        for folder in folders:
            with _blaming(folder):
                _make_folder(folder, undo)
        drafts = []
        for path, data in files.items():
            with _blaming(path):
                if not overwrite and os.path.lexists(path):
                    raise _error(errno.EEXIST)
                target = Path(os.path.realpath(path))
                _make_folder(target.parent, undo)
                draft = _write_draft(target, data, undo)
                if copied_from and path in copied_from:
                    _copy_mode_and_time(copied_from[path], draft)
                drafts.append((path, draft, target))
        for path, draft, target in drafts:
            with _blaming(path):
                is_new = not target.exists()
                if overwrite:
                    rename(draft, target)
                else:
                    _give_unused_name(draft, target)
                if is_new:
                    undo.callback(_remove, target)
        undo.pop_all()


def rename(path: Path, target: Path) -> None:
    """Windows renames nothing that is open, and a virus scanner opens each new file a moment."""
    for pause in PAUSES:
        with suppress(PermissionError):
            path.replace(target)
            return
        time.sleep(pause)
    path.replace(target)


def require_replaceable(path: Path) -> None:
    """Renaming would replace even a read-only file, and fail late on one that Excel has open."""
    if path.is_file():
        with _blaming(path):
            path.open("r+b").close()


def _descriptor(path: Path) -> int | None:
    """The open file that a path such as /dev/stdout stands for. It may hold earlier output."""
    if str(path.parent) in ("/dev/fd", "/proc/self/fd") and path.name.isdecimal():
        return int(path.name)
    return {"/dev/stdout": 1, "/dev/stderr": 2}.get(str(path))


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if folder.is_dir():
        return
    if folder.exists():
        raise _error(errno.ENOTDIR)
    _make_folder(folder.parent, undo)
    folder.mkdir(exist_ok=True)
    undo.callback(_remove, folder)


def _write_draft(target: Path, data: bytes, undo: ExitStack) -> Path:
    if target.is_dir():
        raise _error(errno.EISDIR)
    require_replaceable(target)
    draft = target.with_name(f".wintergames-{os.urandom(6).hex()}.draft")
    undo.callback(_remove, draft)
    with draft.open("xb") as file:
        if target.exists():
            _set_mode(draft, target.stat().st_mode)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # a network disk reports only here that it is full
    return draft


def _copy_mode_and_time(original: Path, draft: Path) -> None:
    status = original.stat()
    os.utime(draft, ns=(status.st_atime_ns, status.st_mtime_ns))
    _set_mode(draft, status.st_mode)


def _set_mode(path: Path, mode: int) -> None:
    with suppress(PermissionError):  # FAT has no modes
        path.chmod(stat.S_IMODE(mode))


def _give_unused_name(draft: Path, target: Path) -> None:
    """Unlike a rename, a link fails if somebody else has just taken the name."""
    try:
        os.link(draft, target)
    except FileExistsError:
        raise
    except OSError:  # FAT has no links
        target.touch(exist_ok=False)
        draft.replace(target)
    else:
        draft.unlink()


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror
        is_ours = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        if isinstance(error, PermissionError) and is_ours:
            cause = "It may be open in another program. Close it there, and try again"
        raise OSError(error.errno, cause, str(path)) from None
