"""An event, as its folder describes it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from wintergames import places
from wintergames.catalog import legacy
from wintergames.catalog.folder import Folder
from wintergames.catalog.loading import helper_files, load_rules
from wintergames.catalog.manifest import read_manifest, read_text
from wintergames.catalog.rules import Rules
from wintergames.errors import InputError

NOT_FOR_THE_RULES = (".in", ".out", ".ans", ".md", ".toml")
"""Any other file of an event's may be data that its rules read."""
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
    points: int = 10
    hints: list[str] = field(default_factory=list, repr=False)
    input: Literal["text", "none", "dialogue"] = "text"
    tokens: bool = False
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
    def built_in(self) -> bool:
        return self.home.parent == places.FIXTURES

    def command(self, *arguments: str) -> str:
        """A command line about this event, for the user to paste."""
        games = [] if self.built_in else ["--games", places.shown(self.home.parent)]
        return places.command(*arguments, *games)

    @cached_property
    def rules_file(self) -> Path | None:
        candidates = [self.home / "rules.py", *[legacy.module_of(self.id)] * self.built_in]
        return next((path for path in candidates if path.is_file()), None)

    @cached_property
    def rules(self) -> Rules:
        if self.rules_file is None:
            return Rules()
        load = load_rules if self.rules_file.parent == self.home else legacy.load_legacy_rules
        return load(self.rules_file, self.home)

    @cached_property
    def rules_content(self) -> list[bytes]:
        """Everything that the rules are made from, for keeping what they give in the cache."""
        if self.rules_file is None:
            return []
        data = [path for path in self.home.iterdir() if path.suffix not in NOT_FOR_THE_RULES]
        data += self.home.glob("files/**/*")
        code = [self.rules_file, *helper_files(self.home), places.PACKAGE / "authoring.py"]
        return [path.read_bytes() for path in [*code, *sorted(data)] if path.is_file()]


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
    if "access" in fields:
        fields["access"] = AccessTable(**fields["access"])
    return Event(home, **fields)
