"""A package's test data, as an event's cases."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from wintergames.catalog.case import matches
from wintergames.catalog.stored import NO_CASES
from wintergames.errors import InputError
from wintergames.files import utf8_text
from wintergames.importing.package import Package
from wintergames.importing.yaml_table import YamlTable

GROUP_FILES = ("test_group.yaml", "testdata.yaml")
VALIDATOR_KEYS = ("output_validator_args", "output_validator_flags")


@dataclass(frozen=True)
class PackagedCase:
    """A test case of a package."""

    name: str
    """Its path under `data/`, which is its name in the event too."""
    files: dict[str, bytes]
    """The content of its files, by what follows the name, such as `.in`."""
    about: str
    args: list[str]
    validator_args: list[str]

    @property
    def is_sample(self) -> bool:
        return self.name.startswith("sample/")


class PackageData:
    """The cases under a package's `data/`, and the settings of its folders."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._groups: dict[str, YamlTable] = {}
        inputs = package.under("data/sample") + package.under("data/secret")
        names = [name[len("data/") : -len(".in")] for name in inputs if name.endswith(".in")]
        self.cases = [self._read_case(name) for name in names if ".files/" not in name]
        if not self.cases:
            raise InputError(f"{package.place} has no case in data/sample/ or data/secret/.")

    def group(self, name: str) -> YamlTable:
        """Return the settings in a folder's own file. The name of `data/` itself is `.`."""
        if name not in self._groups:
            folder = PurePosixPath("data", name)
            self._groups[name] = self._package.settings(*(f"{folder}/{f}" for f in GROUP_FILES))
        return self._groups[name]

    def nearest(self, name: str, *keys: str) -> YamlTable:
        """Return the first settings with one of the keys, from this case or folder outwards."""
        path = PurePosixPath(name)
        levels = [self._package.settings(f"data/{name}.yaml")]
        levels += [self.group(str(folder)) for folder in (path, *path.parents)]
        return next((level for level in levels if any(map(level.has, keys))), YamlTable())

    def _read_utf8(self, name: str) -> bytes:
        """Return the bytes of an input or an answer, which must exist and be UTF-8."""
        place = f"{self._package.place}/{name}"
        if name not in self._package.files:
            raise InputError(f"{place} is missing. Every case needs its answer.")
        data = self._package.files[name].read_bytes()
        utf8_text(data, place)
        return data

    def _read_case(self, name: str) -> PackagedCase:
        """Read a case's files, its description, and the arguments that apply to it."""
        package, stem = self._package, f"data/{name}"
        if any(matches(folder, NO_CASES) for folder in name.split("/")[:-1]):
            raise InputError(f"{package.place}/{stem}.in: an event has no cases in such a folder.")
        files = {suffix: self._read_utf8(stem + suffix) for suffix in (".in", ".ans")}
        for file in package.under(f"{stem}.files"):
            files[file.removeprefix(stem)] = package.files[file].read_bytes()
        about = package.settings(f"{stem}.yaml").text("description")
        if f"{stem}.desc" in package.files:
            about = package.text(f"{stem}.desc")
        flags = self.nearest(name, *VALIDATOR_KEYS)
        own = [word for key in VALIDATOR_KEYS for word in flags.words(key)]
        return PackagedCase(
            name,
            files,
            " ".join(about.split()),
            self.nearest(name, "args").words("args"),
            package.problem.words("validator_flags") + own,
        )
