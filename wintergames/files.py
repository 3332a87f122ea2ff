"""Read text from files, and write a user's files so that each is whole or absent.

A failure to write is an OSError that names the file.
"""

import errno
import json
import logging
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from wintergames import places
from wintergames.errors import InputError

RETRY_PAUSES = (0.02, 0.1, 0.3, 0.6)
USERS_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
"""What a file without a byte order mark may be in. The last takes any bytes, so none is lost."""

# The library takes an empty text for a failure, and would say so on standard error.
logging.getLogger("bs4.dammit").disabled = True


def decode(data: bytes) -> str:
    """Turn a user's bytes into text, whether Notepad, Excel or anything else saved them."""
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=USERS_ENCODINGS).unicode_markup or ""
    return text.removeprefix("ÿþ")  # The library leaves the mark of an empty UTF-16 file.


def is_binary(text: str) -> bool:
    """Whether a decoded file is a picture or the like. Those hold NULs, and text does not."""
    return "\0" in text


def as_utf8(data: bytes) -> bytes:
    """Convert a user's text file for a program that expects UTF-8. A binary file stays as it is."""
    if data.isascii():  # There is nothing to convert, and the library is slow to import.
        return data
    text = decode(data)
    return data if is_binary(text) else text.encode()


def utf8_text(data: bytes, name: str) -> str:
    """Decode an author's file, which must be UTF-8. A byte order mark is dropped."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name}, line {line}: this is not UTF-8. Save it as UTF-8.") from error


def read_utf8(path: Path) -> str:
    """Read an author's file, with its line ends as they are."""
    return utf8_text(path.read_bytes(), places.shown(path))


def read_text(path: Path) -> str:
    """Read an author's file, with a line feed for every kind of line end."""
    return re.sub(r"\r\n?", "\n", read_utf8(path))


def save(path: Path, data: bytes, *, overwrite: bool = True) -> None:
    """Write one file, and make its folders. An older file keeps its mode, and a link stays one.

    With `overwrite=False`, raise FileExistsError if anything has that name.
    """
    is_a_stream = str(path).startswith("/dev/") or (path.exists() and not path.is_file())
    if overwrite and is_a_stream:  # It cannot be replaced, and its reader is free to leave.
        with _naming(path), suppress(BrokenPipeError), path.open("ab") as stream:
            stream.write(data)
    else:
        save_all({path: data}, overwrite=overwrite)


def save_all(
    files: Mapping[Path, bytes],
    *,
    overwrite: bool = True,
    copied_from: Mapping[Path, Path] | None = None,
    folders: Iterable[Path] = (),
) -> None:
    """Write several files and make `folders`. No file changes until all are on the disk.

    A file in `copied_from` takes the mode and the time of its original.
    """
    targets = {path: Path(os.path.realpath(path)) for path in files}
    drafts = {p: t.with_name(f".wintergames-{os.urandom(6).hex()}") for p, t in targets.items()}
    with ExitStack() as undo:
        for folder in [*folders, *(target.parent for target in targets.values())]:
            _make_folder(folder, undo)
        for path, data in files.items():
            with _naming(path), drafts[path].open("xb") as draft:
                undo.callback(drafts[path].unlink, missing_ok=True)
                draft.write(data)
                draft.flush()
                os.fsync(draft.fileno())  # A network disk reports only here that it is full.
        for path in files:
            if not overwrite and os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
            _retrying(partial(require_replaceable, path))
        for path, target in targets.items():
            _put_in_place(drafts[path], target)
        undo.pop_all()
    for copy, original in (copied_from or {}).items():
        if copy in files:
            with suppress(PermissionError):  # FAT has no modes.
                shutil.copystat(original, copy)


def rename(path: Path, target: Path) -> None:
    _retrying(lambda: path.replace(target))


def _put_in_place(draft: Path, target: Path) -> None:
    """Rename a finished draft to its real name. It takes the mode of the file that it replaces."""
    with _naming(target):
        if target.exists():
            with suppress(PermissionError):  # FAT has no modes.
                shutil.copymode(target, draft)
        rename(draft, target)


def require_replaceable(path: Path) -> None:
    """Raise OSError if the path is a folder, is read-only, or is held open by Excel.

    Renaming another file over it would succeed in the second case, and fail late in the others.
    """
    if path.exists():
        with _naming(path):
            path.open("r+b").close()


class FolderUpdate:
    """Replaces and removes many files of one folder as a single step.

    The new files are first gathered in a hidden subfolder. Renaming that subfolder commits the
    update: if the kit is stopped after that, `finish` completes it, now or in the next run.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._draft, self._committed = folder / ".draft", folder / ".update"

    @property
    def is_unfinished(self) -> bool:
        return self._committed.exists() or self._draft.exists()

    def apply(self, files: Mapping[str, bytes], removed: Iterable[str]) -> None:
        """Write `files` and remove `removed`, by their paths in the folder."""
        for name in files:
            require_replaceable(self._folder / name)
        try:
            for name, data in files.items():
                save(self._draft / "new" / name, data)
            save(self._draft / "removed.json", json.dumps(list(removed)).encode())
            rename(self._draft, self._committed)
            self.finish()
        except BaseException:  # Ctrl-C, too, leaves all the old files or all the new ones.
            self.finish()
            raise

    def finish(self) -> None:
        """Complete an update that was committed, and throw away one that was not."""
        shutil.rmtree(self._draft, ignore_errors=True)
        with suppress(FileNotFoundError):
            for name in json.loads((self._committed / "removed.json").read_bytes()):
                (self._folder / name).unlink(missing_ok=True)
            (self._committed / "removed.json").unlink()
        for file in [path for path in (self._committed / "new").rglob("*") if path.is_file()]:
            target = self._folder / file.relative_to(self._committed / "new")
            target.parent.mkdir(parents=True, exist_ok=True)
            _put_in_place(file, target)
        shutil.rmtree(self._committed, ignore_errors=True)


def _retrying(write: Callable[[], object]) -> None:
    """Windows replaces nothing that is open, and a virus scanner opens each new file briefly."""
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            write()
            return
        time.sleep(pause)
    write()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    """Make the folder and those above it. Closing `undo` removes them again, if they are empty."""

    def remove() -> None:
        with suppress(OSError):
            folder.rmdir()

    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        if folder.exists():
            raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), str(folder))
        folder.mkdir(exist_ok=True)
        undo.callback(remove)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Make an OSError name the user's file, and not its draft."""
    try:
        yield
    except OSError as error:
        cause = error.strerror
        is_ours = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        if isinstance(error, PermissionError) and is_ours and not path.is_dir():
            cause = "It may be open in another program. Close it there, and try again"
        raise OSError(error.errno, cause, str(path)) from error
