"""Read a `languages.toml`, and say what is wrong with a broken one."""

import re
import sys
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from wintergames import places
from wintergames.catalog.schema import Flag, Table, Text, converted, read_toml
from wintergames.errors import InputError, unknown
from wintergames.languages.described import PLACEHOLDER, Described, DescribedCompiled
from wintergames.languages.language import Language

Words = Annotated[list[Text], Meta(min_length=1, description="a list of texts")]
TextTable = Annotated[dict[str, Text], Meta(description="a table of texts")]


class LanguageKeys(Table, frozen=True):
    """One language's table. docs/languages.md explains the keys."""

    extensions: Words
    run: Words
    title: Text = ""
    comment: Text = "#"
    lexer: Text = "text"
    starter: Text = ""
    starters: TextTable = {}
    runtime: Text = ""
    executable: Text = ""
    requirement: Text = ""
    at_least: Text = ""
    conda: Text = ""
    install: Text = ""
    driver: Text = ""
    version: Words = []
    self_test: Words = []
    build: Words = []
    check: Words = []
    env: TextTable = {}
    memory_env: TextTable = {}
    build_env: TextTable = {}
    build_files: TextTable = {}
    build_if: TextTable = {}
    byte_order_mark: Flag = False
    crlf: Flag = False
    time_factor: Annotated[float, Meta(gt=0, le=10**6, description="a number above 0")] = 1


SYSTEMS = {"linux": "linux", "macos": "darwin", "windows": "win32"}
THIS_SYSTEM = next((name for name in SYSTEMS if SYSTEMS[name] == sys.platform), "linux")
STARTER_KINDS = ("text", "none", "dialogue", "own-source", "function")


def _on(system: str, table: dict[str, Any]) -> dict[str, Any]:
    """A table within it, such as `[c.windows]`, replaces some keys on that system."""
    shared = {key: value for key, value in table.items() if key not in SYSTEMS}
    return {**shared, **table.get(system, {})}


def _check_keys(table: dict[str, Any], file: Path, name: str) -> None:
    converted(table, LanguageKeys, file, name)
    for kind in table.get("starters", ()):
        if kind not in STARTER_KINDS:
            raise unknown("kind of starter", kind, STARTER_KINDS)


def _check_values(table: dict[str, Any]) -> None:
    for extension in table["extensions"]:
        if not re.fullmatch(r"\.?[\w+-]+", extension):
            raise InputError(f"{extension!r} is not an extension like '.rb'.")
    if not re.fullmatch(r"\d+(\.\d+)*", table.get("at_least", "0")):
        raise InputError("`at_least` must be a version like '3.1'.")
    if any(Path(name).name != name for name in table.get("build_files", ())):
        raise InputError("`build_files` must have plain file names.")
    if table.keys() >= {"driver", "build"}:
        raise InputError("A language with `build` can have no `driver`.")
    first_word = table.get("build", table["run"])[0]
    if "{" in first_word and not table.keys() & {"executable", "runtime"}:
        raise InputError("`executable` is missing.")
    common = {"runtime", "here", *(("sdk", "references") if "runtime" in table else ())}
    allowed = {
        "self_test": common,
        "check": common | {"source"},
        "build": common | {"source", "folder", "cache"},
        "run": common | {"stack", "folder" if "build" in table else "source"},
    }
    for key, names in allowed.items():
        for name in PLACEHOLDER.findall(" ".join(table.get(key, ()))):
            if name not in names:
                known = ", ".join(f"{{{each}}}" for each in sorted(names))
                raise InputError(f"`{key}` cannot use {{{name}}}. It can use {known}.")
    needed = "{folder}" if "build" in table else "{source}"
    if needed not in " ".join(table["run"]):
        raise InputError(f"`run` must name the program, with {needed}.")


def _language(name: str, table: object, file: Path, earlier: tuple[Language, ...]) -> Language:
    if not isinstance(table, dict):
        raise InputError("Each language is a table, which begins with a line like [ruby].")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_+-]*", name):
        raise InputError("An id has only small letters, digits and - _ +.")
    for system in SYSTEMS.keys() & table.keys():  # A fault shows on every system.
        if not isinstance(table[system], dict):
            raise InputError(f"`{system}` must be a table, such as [{name}.{system}].")
        _check_keys(_on(system, table), file, name)
    table = _on(THIS_SYSTEM, table)
    _check_keys(table, file, name)
    _check_values(table)
    if "driver" in table and not (file.parent / table["driver"]).is_file():
        raise InputError(f"`driver` names {table['driver']!r}, which is no file beside this one.")
    by_id = {language.id: language for language in earlier}
    if "runtime" in table and table["runtime"] not in by_id:
        raise unknown("language", table["runtime"], by_id)
    kind = DescribedCompiled if "build" in table else Described
    return kind(name, table, file, by_id.get(table.get("runtime", "")), by_id.get(name))


@cache  # The same text gives the same objects, so that programs compare equal.
def _parse(file: Path, content: bytes, earlier: tuple[Language, ...]) -> tuple[Language, ...]:
    tables = read_toml(file)
    languages: tuple[Language, ...] = ()
    for name, table in tables.items():
        try:
            languages += (_language(name, table, file, earlier + languages),)
        except InputError as error:
            problem = str(error).removeprefix(places.shown(file)).lstrip(",: ")
            raise InputError(f"{file}, [{name}]: {problem}") from error
    return languages


def read_languages(file: Path, earlier: tuple[Language, ...]) -> tuple[Language, ...]:
    """The languages of the file, if there is one. They may share the runtime of an earlier one."""
    try:
        return _parse(file.absolute(), file.read_bytes(), earlier)
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error
