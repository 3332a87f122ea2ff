"""A problem package's files, with the settings and constants of its `problem.yaml`."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from wintergames.errors import InputError
from wintergames.files import decode
from wintergames.importing.yaml_table import YamlTable, parse_yaml

LARGEST_SETTINGS = 2**18
DOMJUDGE = "domjudge-problem.ini"
CONSTANT = r"\{\{([\w.]+)\}\}"


def names_under(folder: str, sorted_names: list[str]) -> list[str]:
    """Return the names that lie below `folder`, at any depth."""
    # They stand together, and end before `folder0`, since "0" is the character after "/".
    first, end = bisect_left(sorted_names, f"{folder}/"), bisect_left(sorted_names, f"{folder}0")
    return sorted_names[first:end]


@dataclass
class Package:
    """An opened package, with the notes that importing it gathers for the organiser."""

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
        return names_under(folder, self._names)

    @cached_property
    def _names(self) -> list[str]:
        return sorted(self.files)

    def text(self, name: str) -> str:
        """Read a file as text. Contests' packages are not all UTF-8, so it is read as a user's."""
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
        return parse_yaml(text, place)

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
        """The value of each constant, and as `name.form` that of each form which it lists."""
        table = self.problem.table("constants")
        found: dict[str, str] = {}
        for name, value in table.values.items():
            if isinstance(value, dict):
                found |= {f"{name}.{form}": table.table(name).text(form) for form in value}
            found[name] = found.get(f"{name}.value") or table.text(name)
        return found

    def with_constants(self, text: str) -> str:
        """Replace each `{{name}}` in `text` that names a constant by its value."""
        return re.sub(CONSTANT, lambda tag: self.constants.get(tag[1], tag[0]), text)

    def program(self, name: str) -> bytes:
        """Return a program's file with the constants filled in.

        It is not decoded, since another encoding would change what its string literals hold.
        """

        def filled_in(tag: re.Match[bytes]) -> bytes:
            return self.with_constants(tag[0].decode()).encode(errors="replace")

        return re.sub(CONSTANT.encode(), filled_in, self.files[name].read_bytes())
