"""Find a package's files, in a folder or a zip. Nothing outside the package is ever read."""

import os
import posixpath
import re
import stat
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from wintergames import archives, places
from wintergames.errors import InputError
from wintergames.importing.package import Package, names_under

MOST_FILES, MOST_MB = 20_000, 1024
MOST_PATHS = 2 * MOST_FILES
"""The most files and folders together."""
LINKS_IN_A_ROW = 8
NEEDED_TO_JUDGE = ("problem.yaml", "data/", "output_validator")


def _is_ignored(name: str) -> bool:
    return (name.startswith(".") and name != ".timelimit") or name in ("__MACOSX", "__pycache__")


def _walk(folder: Path, root: Path, name: str = "") -> Iterator[tuple[str, Path | None]]:
    """Yield each name with its real path. That is None for a link that cannot be followed."""
    for path in sorted(path for path in folder.iterdir() if not _is_ignored(path.name)):
        real, inner = Path(os.path.realpath(path)), name + path.name
        is_loop = folder.is_relative_to(real) or inner.count("/") > archives.DEEPEST
        if is_loop or not (real.is_relative_to(root) and (real.is_dir() or real.is_file())):
            yield inner, None
            continue
        yield inner, real
        if real.is_dir():
            yield from _walk(real, root, f"{inner}/")


def _too_large(place: str) -> InputError:
    return InputError(f"{place} has more than {MOST_FILES:,} files or {MOST_MB:,} MB.")


def _list_folder(folder: Path, place: str) -> tuple[dict[str, Path], dict[str, str]]:
    """Return the folder's files, and the reason for each name that is skipped."""
    files: dict[str, Path] = {}
    skipped = {}
    for count, (name, path) in enumerate(_walk(folder.resolve(), folder.resolve())):
        if count >= MOST_PATHS or len(files) >= MOST_FILES:
            raise _too_large(place)
        if path is None:
            skipped[name] = "It leads to no file in the package."
        elif path.is_file():
            files[name] = path
    return files, skipped


def _links(archive: Path) -> Iterator[tuple[str, str]]:
    """Yield the name and target of each link in a zip, which stores the target as its text."""
    with zipfile.ZipFile(archive) as opened:
        for member in opened.infolist()[:MOST_FILES]:
            name, is_link = member.filename, stat.S_ISLNK(member.external_attr >> 16)
            if is_link and member.compress_type in archives.BOUNDED and ".." not in name:
                with suppress(*archives.UNREADABLE), opened.open(member) as link:
                    target = posixpath.join(posixpath.dirname(name), link.read(4096).decode())
                    yield name, posixpath.normpath(target)


def _follow_links(archive: Path, files: dict[str, Path], skipped: dict[str, str]) -> None:
    """Move each link from `skipped` to `files`, as another name for its target's files.

    Groups often share their cases that way.
    """
    links = dict(_links(archive))
    for _ in range(LINKS_IN_A_ROW):
        known = sorted(files)
        waiting = {name: target for name, target in links.items() if name in skipped}
        # A link to a folder waits until the links inside that folder have been followed.
        unfinished = {str(folder) for name in waiting for folder in PurePosixPath(name).parents}
        for name, target in waiting.items():
            found = [target] if target in files else names_under(target, known)
            if found and target not in unfinished and len(files) + len(found) <= MOST_FILES:
                files |= {name + each.removeprefix(target): files[each] for each in found}
                del skipped[name]


def _list_zip(path: Path, scratch: Path, place: str) -> tuple[dict[str, Path], dict[str, str]]:
    """Unpack the zip into `scratch`, and return its files and the reason for each skipped name."""
    with archives.opened(path) as archive:
        sizes = [member.file_size for member in archive.infolist() if not member.is_dir()]
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_MB * archives.MB:
        raise _too_large(place)
    refused = archives.unpack(path, scratch, archives.Allowance(MOST_PATHS, MOST_MB))
    files, skipped = _list_folder(scratch, place)
    skipped |= dict(refused)
    _follow_links(path, files, skipped)
    return files, skipped


def _top_folder(names: Iterable[str], place: str) -> str:
    """Return the prefix of `problem.yaml`: nothing, or the one subfolder that has that file."""
    found = [name for name in names if re.fullmatch(r"([^/]+/)?problem\.yaml", name)]
    if "problem.yaml" in found:
        return ""
    if len(found) != 1:
        has = "several problems. Name one of them" if found else "no problem.yaml"
        raise InputError(f"{place} is no problem package: it has {has}.")
    return found[0].removesuffix("problem.yaml")


def open_package(path: Path, scratch: Path) -> Package:
    """Open a package's folder, or unpack its zip into `scratch`."""
    place = places.shown(path)
    if path.is_dir():
        files, skipped = _list_folder(path, place)
    elif path.is_file():
        files, skipped = _list_zip(path, scratch, place)
    else:
        raise InputError(f"There is no folder or zip {place}.")
    top = _top_folder([*files, *skipped], place)
    inside = {name.removeprefix(top): files[name] for name in sorted(files) if name.startswith(top)}
    if sum(file.stat().st_size for file in inside.values()) > MOST_MB * archives.MB:
        raise _too_large(place)
    package = Package(place, inside)
    for whole_name, why in skipped.items():
        name = whole_name.removeprefix(top)
        if name.startswith(NEEDED_TO_JUDGE):
            raise InputError(f"{place}/{name} is needed, and cannot be read. {why}")
        package.left_out.append(f"{name}: {why}")
    return package
