"""An event, as its folder describes it."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from wintergames import cache, places
from wintergames.catalog.case import Folder, files_under
from wintergames.catalog.function import Function
from wintergames.catalog.manifest import POINTS, read_manifest, read_text
from wintergames.catalog.rules import Rules
from wintergames.catalog.rules_process import RulesFile, call
from wintergames.errors import InputError

KIT_FILES = [
    places.PACKAGE / name for name in ("authoring.py", "catalog/case.py", "catalog/function.py")
]
"""The kit's own code that shapes what rules give."""
HEADING = re.compile(r"\s*#+[ \t]*(.*?)[ \t]*(\n|$)")


@dataclass(frozen=True)
class AccessTable:
    """What to read, as CSV, when a user's input is an Access file."""

    name: str
    columns: list[str]


@dataclass(frozen=True, eq=False)
class Event:
    home: Path
    title: str
    statement: str = field(repr=False)
    """The Markdown that follows the heading."""
    division: str
    number: int = 0
    """Its place in the division."""
    alias: str = ""
    points: int = POINTS
    groups: Mapping[str, float] = field(default_factory=dict)
    """The part of those points that the cases under each `secret/NAME/` earn."""
    topics: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list, repr=False)
    input: Literal["text", "none", "dialogue"] = "text"
    function: Function | None = None
    tokens: bool = False
    ignore_case: bool = False
    ordered: bool = True
    tolerance: float | None = None
    validator: str = ""
    """The program that rules on an output in place of a comparison, by its path in the folder."""
    validator_args: list[str] = field(default_factory=list)
    time_limit: float | None = None
    memory_limit: int | None = None
    time_zone: str = ""
    """The zone that programs run in, if not the machine's."""
    generated: int = 200
    """How many generated inputs a program is judged on."""
    folder: Folder = field(default_factory=Folder, repr=False)
    access: AccessTable | None = None
    cases: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    """What `event.toml` says of each case. The cases themselves are files."""
    pack: list[Mapping[str, Any]] = field(default_factory=list, repr=False)

    @property
    def id(self) -> str:
        return self.home.name

    @property
    def takes_args(self) -> bool:
        return any("args" in entry for entry in self.cases.values())

    @property
    def has_cleaner(self) -> bool:
        """Whether `python/common` puts a user's input in the statement's form."""
        return self.built_in and not self.function

    @property
    def built_in(self) -> bool:
        return self.home.parent == places.FIXTURES

    def command(self, *arguments: str) -> str:
        """A command line about this event, for the user to paste."""
        games = [] if self.built_in else ["--games", places.shown(self.home.parent)]
        return places.command(*arguments, *games)

    @cached_property
    def rules_file(self) -> Path | None:
        of_version_1_0 = places.PACKAGE / "events" / f"{self.id.replace('-', '_')}.py"
        candidates = [self.home / "rules.py", *[of_version_1_0] * self.built_in]
        return next((path for path in candidates if path.is_file()), None)

    def rules_now(self) -> RulesFile:
        """Its key covers the event's whole folder, and what the folders of events share."""
        assert self.rules_file
        files = [self.rules_file, *files_under(self.home)]
        for folder in dict.fromkeys([self.home.parent, places.FIXTURES]):
            for path in sorted(folder.iterdir()):
                if path.name.startswith("_") or path.suffix in (".py", ".toml"):
                    files += files_under(path)
        return RulesFile(self.rules_file, self.home, key_of([*files, *KIT_FILES]))

    @cached_property
    def rules(self) -> RulesFile:
        """As they were when they were first needed."""
        return self.rules_now()

    @cached_property
    def defines(self) -> frozenset[str]:
        """The fields that its `Rules` sets, and `expected` if its checker takes that.

        They are kept, since rules take longer to load than most cases to run.
        """
        if not self.rules_file:
            return frozenset()
        return cache.value([self.rules.key.encode()], lambda: call(self.rules, _fields_set))


def key_of(files: Iterable[Path]) -> str:
    readable = (path for path in files if os.access(path, os.R_OK))
    named = ((bytes(path).removeprefix(bytes(places.CONTENT)), path) for path in readable)
    return cache.key(part for name, path in named for part in (name, path.read_bytes()))


def _fields_set(rules: Rules) -> frozenset[str]:
    names = [name for name, value in vars(rules).items() if value is not None]
    return frozenset(names + ["expected"] * rules.reads_expected)


def _folder(table: Mapping[str, Any]) -> Folder:
    verbatim = table.get("verbatim") or []
    return Folder(**{**table, "verbatim": ["*"] if verbatim is True else verbatim})


def load_event(home: Path, alias_prefixes: Mapping[str, str]) -> Event:
    fields = read_manifest(home / "event.toml")
    if not (home / "README.md").is_file():
        raise InputError(f"{places.shown(home)} has no README.md. Write the statement there.")
    text = read_text(home / "README.md")
    heading = HEADING.match(text)
    fields["statement"] = text[heading.end() :] if heading else text
    fields.setdefault("title", heading[1] if heading else home.name)
    division = fields["division"] = str(fields.get("division", home.parent.name))
    if division in alias_prefixes and "number" in fields:
        fields.setdefault("alias", f"{alias_prefixes[division]}{fields['number']}")
    fields["folder"] = _folder(fields.get("folder", {}))
    fields["groups"] = {name: group["points"] for name, group in fields.get("groups", {}).items()}
    if "access" in fields:
        fields["access"] = AccessTable(**fields["access"])
    if "function" in fields:
        fields["function"] = Function(**fields["function"])
    return Event(home, **fields)
