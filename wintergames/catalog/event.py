"""An event, as its folder describes it."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from wintergames import cache, places
from wintergames.catalog.manifest import Manifest, read_manifest
from wintergames.catalog.rules import Rules
from wintergames.catalog.rules_process import RulesFile, call
from wintergames.catalog.schema import read_toml
from wintergames.catalog.trees import files_under
from wintergames.errors import InputError
from wintergames.files import read_text

KIT_FILES = [
    places.PACKAGE / name for name in ("authoring.py", "catalog/case.py", "catalog/function.py")
]
"""The kit's own code that shapes what an event's rules return."""
HEADING = re.compile(r"\s*#+[ \t]*(.*?)[ \t]*(\n|$)")
CODE_OR_COMMENT = re.compile(
    r"(?ms)(?P<code>^ {0,3}(?P<fence>```+|~~~+)[^`\n]*$.*?^ {0,3}(?P=fence)"
    r"|(?P<ticks>`+)[^\n]*?(?P=ticks))|<!--.*?-->|^ {0,3}<!--.*"
)


class Event(Manifest, frozen=True, kw_only=True):
    """One puzzle: the keys of its `event.toml`, its statement, and the folder of the rest."""

    home: Path
    statement: str = ""
    """The Markdown that follows the heading, without the author's comments."""
    division: str = ""

    def __repr__(self) -> str:
        return f"Event({self.id!r})"

    @property
    def id(self) -> str:
        return self.home.name

    @property
    def takes_args(self) -> bool:
        return any("args" in entry for entry in self.cases.values())

    @property
    def built_in(self) -> bool:
        return self.home.parent == places.FIXTURES

    @property
    def has_cleaner(self) -> bool:
        """Whether `python/common` can put a user's input into the statement's form."""
        return self.built_in and not self.function

    def command(self, *arguments: str) -> str:
        """Return a command line about this event, for the user to paste."""
        games = [] if self.built_in else ["--games", places.shown(self.home.parent)]
        return places.command(*arguments, *games)

    @cached_property
    def rules_file(self) -> Path | None:
        return path if (path := self.home / "rules.py").is_file() else None

    def rules_now(self) -> RulesFile:
        """Return the rules, with a key that covers the event's folder and all shared helpers."""
        assert self.rules_file
        files = [self.rules_file, *files_under(self.home)]
        for folder in dict.fromkeys([self.home.parent, places.FIXTURES]):
            for path in sorted(folder.iterdir()):
                if path.name.startswith("_") or path.suffix in (".py", ".toml"):
                    files += files_under(path)
        return RulesFile(self.rules_file, self.home, key_of([*files, *KIT_FILES]))

    @cached_property
    def rules(self) -> RulesFile:
        """The rules as they were when they were first needed."""
        return self.rules_now()

    @cached_property
    def defines(self) -> frozenset[str]:
        """The fields that the event's `Rules` sets, and `expected` if its checker takes that.

        They are cached on disk, since rules take longer to load than most cases take to run.
        """
        if not self.rules_file:
            return frozenset()
        return cache.value([self.rules.key.encode()], lambda: call(self.rules, _fields_set))


def key_of(files: Iterable[Path]) -> str:
    """Return a cache key that changes with the name or the content of any of the files."""
    readable = (path for path in files if os.access(path, os.R_OK))
    named = ((bytes(path).removeprefix(bytes(places.CONTENT)), path) for path in readable)
    return cache.key(part for name, path in named for part in (name, path.read_bytes()))


def _fields_set(rules: Rules) -> frozenset[str]:
    names = {name for name, value in vars(rules).items() if value is not None}
    return frozenset(names | {"expected"} if rules.reads_expected else names)


def read_statement(home: Path) -> str:
    """Read an event's README.md without its <!-- comments -->, which are the author's alone."""
    return CODE_OR_COMMENT.sub(lambda found: found["code"] or "", read_text(home / "README.md"))


def _event(home: Path, keys: dict[str, Any], text: str, alias_prefixes: Mapping[str, str]) -> Event:
    """Make an event of its keys and its README, with the defaults that follow from those."""
    heading = HEADING.match(text)
    keys.setdefault("title", heading[1] if heading else home.name)
    division = keys["division"] = str(keys.get("division", home.parent.name))
    if division in alias_prefixes and "number" in keys:
        keys.setdefault("alias", f"{alias_prefixes[division]}{keys['number']}")
    return Event(home=home, statement=text[heading.end() :] if heading else text, **keys)


def load_event(home: Path, alias_prefixes: Mapping[str, str]) -> Event:
    """Read the event in a folder. `alias_prefixes` is the content of `divisions.toml`."""
    manifest, given = read_manifest(home / "event.toml")
    if not (home / "README.md").is_file():
        raise InputError(f"{places.shown(home)} has no README.md. Write the statement there.")
    keys = {key: value for key, value in asdict(manifest).items() if key in given}
    return _event(home, keys, read_statement(home), alias_prefixes)


def names_of_broken_event(home: Path, alias_prefixes: Mapping[str, str]) -> Event:
    """Return an event with only those names of a broken folder that can still be read."""
    keys, text = dict[str, Any](), ""
    with suppress(InputError, OSError):
        names = ("title", "alias", "division", "number")
        keys = {k: str(v) for k, v in read_toml(home / "event.toml").items() if k in names}
    with suppress(InputError, OSError):
        text = read_statement(home)
    return _event(home, keys, text, alias_prefixes)
