"""Read and write whole folders of an author's, such as an event or a case's files."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from wintergames.catalog.case import File, matches


def _walk(
    root: Path,
    skipped: Sequence[str] = (),
    on_error: Callable[[OSError], None] | None = None,
    *,
    follows_links: bool = False,
) -> Iterator[Path]:
    """Yield every path under `root`: a folder's own entries by name, and then its subfolders'.

    Subfolders whose names match a pattern in `skipped` are left out, and so are links to a folder
    that has been walked already.
    """
    seen = set()
    for folder, inner, names in os.walk(root, onerror=on_error, followlinks=follows_links):
        seen.add(os.path.realpath(folder))
        wanted = (name for name in sorted(inner) if not matches(name, skipped))
        inner[:] = [name for name in wanted if os.path.realpath(f"{folder}/{name}") not in seen]
        yield from (Path(folder, name) for name in sorted([*inner, *names]))


def files_under(
    path: Path,
    skipped: Sequence[str] = (".*", "__pycache__"),
    on_error: Callable[[OSError], None] | None = None,
) -> list[Path]:
    """List the files under `path`, following links, or just `path` if it is a file."""
    found = [path, *_walk(path, skipped, on_error, follows_links=True)]
    return [file for file in found if file.is_file()]


def read_tree(root: Path) -> dict[str, bytes]:
    """Return the bytes of every file under `root`, by its relative path."""
    files = (path for path in sorted(_walk(root)) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def empty_folders(root: Path) -> tuple[str, ...]:
    """Return the relative paths of the empty folders under `root`."""
    empty = (path for path in sorted(_walk(root)) if path.is_dir() and not any(path.iterdir()))
    return tuple(path.relative_to(root).as_posix() for path in empty)


def write_tree(root: Path, files: Mapping[str, File], folders: tuple[str, ...] = ()) -> None:
    """Write the files, with their modification times, and make the folders under `root`."""
    for name in folders:
        (root / name).mkdir(parents=True, exist_ok=True)
    for name, file in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        if file.timestamp is not None:
            os.utime(path, (file.timestamp,) * 2)


def save_tree(root: Path, files: Mapping[str, File], folders: tuple[str, ...] = ()) -> None:
    """Create the folder `root` with these files and folders. On failure, leave nothing behind."""
    draft = root.with_name(f".{root.name}.{os.getpid()}")
    try:
        write_tree(draft, files, ("", *folders))
        draft.rename(root)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
