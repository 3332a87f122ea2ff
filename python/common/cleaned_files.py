"""The cleaned versions of a user's files, and the copy of the folder that they are written to.

No cleaner changes a file. It records here what each file should hold, and `write_cleaned_files`
applies the records to a copy of the folder. The kit makes that copy itself. A solution that is
started directly gets one from `in_cleaned_copy`.
"""

import shutil
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

# These hold paths relative to the current folder.
CLEANED_FILES: dict[Path, bytes] = {}
REMOVED_FILES: set[Path] = set()
UNCHANGED_PATHS: set[Path] = set()


def forget_cleaned_files() -> None:
    """Drop all that an earlier cleaner recorded."""
    CLEANED_FILES.clear()
    REMOVED_FILES.clear()
    UNCHANGED_PATHS.clear()


def set_cleaned_file(path: Path, lines: list[str]) -> None:
    """Record that the program must find `lines` in the file at `path`."""
    set_cleaned_bytes(path, "".join(f"{line}\n" for line in lines).encode())


def set_cleaned_bytes(path: Path, content: bytes) -> None:
    """Record that the program must find exactly `content` in the file at `path`."""
    CLEANED_FILES[path] = content


def remove_from_copy(*paths: Path) -> None:
    """Record files that the program must not find, unless a cleaned file takes their place."""
    REMOVED_FILES.update(paths)


def keep_unchanged(*paths: Path) -> None:
    """Record files and folders that the program needs as they are, beside the cleaned files.

    A folder's contents are not included unless they are recorded too.
    """
    UNCHANGED_PATHS.update(paths)


def write_cleaned_files(copy: Path) -> None:
    """Delete the removed files from the folder `copy`, and then write every cleaned file there."""
    for path in REMOVED_FILES:
        (copy / path).unlink(missing_ok=True)
    for path, content in CLEANED_FILES.items():
        _write(copy / path, content)


@contextmanager
def in_cleaned_copy() -> Iterator[None]:
    """Run the block in a temporary folder with the cleaned files, and bring back what it writes.

    If the user's files are clean already, the block runs in the current folder.
    """
    if not REMOVED_FILES and all(_holds(path, content) for path, content in CLEANED_FILES.items()):
        yield
        return
    with TemporaryDirectory() as name:
        copy = Path(name)
        _copy_unchanged_paths(copy)
        write_cleaned_files(copy)
        with chdir(copy):
            yield
        _bring_back_written_files(copy)


def _copy_unchanged_paths(copy: Path) -> None:
    """Copy the paths given to `keep_unchanged`, with their modification times, into `copy`."""
    for path in UNCHANGED_PATHS:
        if path.is_dir():
            (copy / path).mkdir(parents=True, exist_ok=True)
        elif path.is_file():
            (copy / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, copy / path)


def _bring_back_written_files(copy: Path) -> None:
    """Write the files that the program made or changed in `copy` into the current folder."""
    for file in sorted(copy.rglob("*")):
        path = file.relative_to(copy)
        if file.is_file() and path not in UNCHANGED_PATHS:
            content = file.read_bytes()
            if content != CLEANED_FILES.get(path):
                _write(path, content)


def _holds(path: Path, content: bytes) -> bool:
    """Return whether `path` is a file with exactly these bytes."""
    return path.is_file() and path.read_bytes() == content


def _write(path: Path, content: bytes) -> None:
    """Write a file, and make the folders above it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
