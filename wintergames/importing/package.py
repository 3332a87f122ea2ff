"""A problem package's files and settings. Nothing outside the package is ever read."""

import os
import posixpath
import re
import stat
import zipfile
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

import yaml

from wintergames import archives, places
from wintergames.errors import InputError
from wintergames.files import decode

MOST_FILES, MOST_MB = 20_000, 1024
MOST_PATHS = 2 * MOST_FILES
"""Files and folders together."""
LARGEST_SETTINGS = 2**18
LINKS_IN_A_ROW = 8
DOMJUDGE = "domjudge-problem.ini"
NEEDED_TO_JUDGE = ("problem.yaml", "data/", "output_validator")
Wanted = TypeVar("Wanted")


@dataclass(frozen=True)
class YamlTable:
    """A YAML file's keys. A value of the wrong type is an error that names its line."""

    values: Mapping[Any, Any] = field(default_factory=dict)
    place: str = ""
    source: str = ""

    def fault(self, key: str, problem: str) -> InputError:
        found = re.search(rf"(?m)^[^#\n]*\b{re.escape(key)}\s*:", self.source)
        line = 1 + self.source.count("\n", 0, found.start()) if found else 1
        return InputError(f"{self.place}, line {line}: `{key}` {problem}.")

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def table(self, key: str) -> "YamlTable":
        if self.has(key) and not isinstance(self.values[key], dict):
            raise self.fault(key, "takes keys with values")
        return YamlTable(self.values.get(key) or {}, self.place, self.source)

    def text(self, key: str) -> str:
        if isinstance(value := self.values.get(key), list | dict):
            raise self.fault(key, "takes text")
        return "" if value is None else str(value)

    def words(self, key: str) -> list[str]:
        """Return a list of words, which older versions of the format write on one line."""
        if isinstance(value := self.values.get(key), dict):  # As some drafts have it.
            chosen = [word for word in value if value[word] == "true"]
            return chosen + self.table(key).text("flags").split()
        if not isinstance(value, list):
            return self.text(key).split()
        if any(isinstance(item, list | dict) for item in value):
            raise self.fault(key, "takes a list of words")
        return list(map(str, value))

    def number(self, key: str, default: Wanted, most: float = 10**6) -> float | Wanted:
        try:
            number = float(self.text(key)) if self.has(key) else None
        except ValueError:
            number = -1
        if number is not None and not 0 <= number <= most:
            raise self.fault(key, f"takes a number from 0 to {most:,}")
        return default if number is None else number


@dataclass
class Package:
    place: str
    """The package's path, as messages show it."""
    files: dict[str, Path]
    """Its files on the disk, by their names within the package."""
    left_out: list[str] = field(default_factory=list)
    """A sentence for each thing that the event will lack."""
    trials: list[str] = field(default_factory=list)
    """A sentence for each thing that trying the package's submissions has shown."""

    def under(self, folder: str) -> list[str]:
        """List the names of all the files below a folder."""
        first, end = (bisect_left(self._names, folder + sign) for sign in "/0")  # 0 follows /.
        return self._names[first:end]

    @cached_property
    def _names(self) -> list[str]:
        return sorted(self.files)

    def text(self, name: str) -> str:
        text = decode(self.files[name].read_bytes())
        return text.replace("\r\n", "\n")

    def settings(self, *names: str) -> YamlTable:
        """Read the first of these YAML files that the package has. With none, all is empty."""
        name = next((name for name in names if name in self.files), None)
        if name is None:
            return YamlTable()
        place = f"{self.place}/{name}"
        if self.files[name].stat().st_size > LARGEST_SETTINGS:
            raise InputError(f"{place} is larger than {LARGEST_SETTINGS // 1024} KB.")
        text = self.text(name) if name == "problem.yaml" else self.with_constants(self.text(name))
        try:
            # Every value stays text, so that `no` is a language and `010` an argument.
            values = _without_blanks(yaml.load(text, yaml.BaseLoader) or {})
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise InputError(f"{place}, line {line}: {error.problem}.") from error
        except (yaml.YAMLError, RecursionError, AttributeError) as error:
            raise InputError(f"{place}, line 1: this is no YAML of keys with values.") from error
        return YamlTable(values, place, text)

    @cached_property
    def problem(self) -> YamlTable:
        return self.settings("problem.yaml")

    @property
    def version(self) -> str:
        return self.problem.text("problem_format_version") or "legacy"

    @property
    def is_legacy(self) -> bool:
        return self.version.startswith("legacy")

    def domjudge_setting(self, key: str) -> str:
        """Return a value of `domjudge-problem.ini`, or nothing."""
        text = self.text(DOMJUDGE) if DOMJUDGE in self.files else ""
        found = re.search(rf"(?m)^[ \t]*{key}[ \t]*=(.*)", text)
        return found[1].strip().strip("'\"") if found else ""

    @cached_property
    def constants(self) -> dict[str, str]:
        table = self.problem.table("constants")
        found: dict[str, str] = {}
        for name, value in table.values.items():
            if isinstance(value, dict):
                found |= {f"{name}.{form}": table.table(name).text(form) for form in value}
            found[name] = found.get(f"{name}.value") or table.text(name)
        return found

    def with_constants(self, text: str) -> str:
        return re.sub(r"\{\{([\w.]+)\}\}", lambda tag: self.constants.get(tag[1], tag[0]), text)

    def program(self, name: str) -> bytes:
        """Return a source file with the package's constants filled in."""
        text = self.files[name].read_bytes().decode(errors="surrogateescape")
        return self.with_constants(text).encode(errors="surrogateescape")


def _without_blanks(table: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value not in ("", "~", "null")}


def _is_ignored(name: str) -> bool:
    return (name.startswith(".") and name != ".timelimit") or name in ("__MACOSX", "__pycache__")


def _walk(folder: Path, root: Path, name: str = "") -> Iterator[tuple[str, Path | None]]:
    """Yield each name with its real path. That is None for a link that cannot be followed."""
    for path in sorted(path for path in folder.iterdir() if not _is_ignored(path.name)):
        real, inner = Path(os.path.realpath(path)), name + path.name
        is_ring = folder.is_relative_to(real) or inner.count("/") > archives.DEEPEST
        if is_ring or not (real.is_relative_to(root) and (real.is_dir() or real.is_file())):
            yield inner, None
            continue
        yield inner, real
        if real.is_dir():
            yield from _walk(real, root, f"{inner}/")


def _too_large(place: str) -> InputError:
    return InputError(f"{place} has more than {MOST_FILES:,} files or {MOST_MB:,} MB.")


def _listing(folder: Path, place: str) -> tuple[dict[str, Path], dict[str, str]]:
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
    """Add each link as one more name for its file, since groups often share cases that way."""
    links = dict(_links(archive))
    for _ in range(LINKS_IN_A_ROW):
        known = Package("", dict(files))
        waiting = {name: target for name, target in links.items() if name in skipped}
        unfinished = {str(folder) for name in waiting for folder in PurePosixPath(name).parents}
        for name, target in waiting.items():
            found = [target] if target in known.files else known.under(target)
            if found and target not in unfinished and len(files) + len(found) <= MOST_FILES:
                files |= {name + each.removeprefix(target): files[each] for each in found}
                del skipped[name]


def open_package(path: Path, scratch: Path) -> Package:
    """Open a package's folder, or unpack its zip into `scratch`."""
    place = places.shown(path)
    if path.is_dir():
        files, skipped = _listing(path, place)
    elif path.is_file():
        with archives.opened(path) as archive:
            sizes = [member.file_size for member in archive.infolist() if not member.is_dir()]
        if len(sizes) > MOST_FILES or sum(sizes) > MOST_MB * archives.MB:
            raise _too_large(place)
        refused = archives.unpack(path, scratch, archives.Allowance(MOST_PATHS, MOST_MB))
        files, skipped = _listing(scratch, place)
        skipped |= dict(refused)
        _follow_links(path, files, skipped)
    else:
        raise InputError(f"There is no folder or zip {place}.")
    tops = [name for name in [*files, *skipped] if re.fullmatch(r"([^/]+/)?problem\.yaml", name)]
    if "problem.yaml" not in tops and len(tops) != 1:
        has = "several problems. Name one of them" if tops else "no problem.yaml"
        raise InputError(f"{place} is no problem package: it has {has}.")
    top = min(tops, key=len).removesuffix("problem.yaml")
    inside = {name.removeprefix(top): files[name] for name in sorted(files) if name.startswith(top)}
    if sum(file.stat().st_size for file in inside.values()) > MOST_MB * archives.MB:
        raise _too_large(place)
    package = Package(place, inside)
    for name, why in ((name.removeprefix(top), why) for name, why in skipped.items()):
        if name.startswith(NEEDED_TO_JUDGE):
            raise InputError(f"{place}/{name} is needed, and cannot be read. {why}")
        package.left_out.append(f"{name}: {why}")
    return package
