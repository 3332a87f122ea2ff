"""Read a `languages.toml`, and say what is wrong with a broken one."""

import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

from wintergames import places
from wintergames.catalog.schema import converted, read_toml
from wintergames.errors import InputError, unknown
from wintergames.languages.language import Language
from wintergames.languages.toml_language import (
    PLACEHOLDER,
    CompiledTomlLanguage,
    LanguageKeys,
    TomlLanguage,
)

SYSTEMS = {"linux": "linux", "macos": "darwin", "windows": "win32"}
THIS_SYSTEM = next((name for name in SYSTEMS if SYSTEMS[name] == sys.platform), "linux")
STARTER_KINDS = ("text", "none", "dialogue", "own-source", "function")


def _keys_on(system: str, table: dict[str, Any], file: Path, name: str) -> LanguageKeys:
    """Read a language's keys for one system, whose table, such as `[c.windows]`, replaces some."""
    if not isinstance(table.get(system, {}), dict):
        raise InputError(f"`{system}` must be a table, such as [{name}.{system}].")
    shared = {key: value for key, value in table.items() if key not in SYSTEMS}
    keys = converted(shared | table.get(system, {}), LanguageKeys, file, name)
    for kind in keys.starters:
        if kind not in STARTER_KINDS:
            raise unknown("kind of starter", kind, STARTER_KINDS)
    return keys


def _check_values(keys: LanguageKeys, file: Path) -> None:
    """Raise InputError for a value that has the right type and cannot be meant."""
    for extension in keys.extensions:
        if not re.fullmatch(r"\.?[\w+-]+", extension):
            raise InputError(f"{extension!r} is not an extension like '.rb'.")
    if not re.fullmatch(r"\d+(\.\d+)*", keys.at_least or "0"):
        raise InputError("`at_least` must be a version like '3.1'.")
    if any(Path(name).name != name for name in keys.build_files):
        raise InputError("`build_files` must have plain file names.")
    for key, script in {"driver": keys.driver, "host": keys.host}.items():
        if script and keys.build:
            raise InputError(f"A language with `build` can have no `{key}`.")
        if script and not (file.parent / script).is_file():
            raise InputError(f"`{key}` names {script!r}, which is no file beside this one.")
    if "{" in (keys.build or keys.run)[0] and not (keys.executable or keys.runtime):
        raise InputError("`executable` is missing.")


def _check_placeholders(keys: LanguageKeys) -> None:
    """Raise InputError if a command has a placeholder that has no value there."""
    common = {"runtime", "here", *(("sdk", "references") if keys.runtime else ())}
    program = "folder" if keys.build else "source"
    allowed = {
        "self_test": common,
        "check": common | {"source"},
        "build": common | {"source", "folder", "cache"},
        "run": common | {"stack", program},
    }
    for key, names in allowed.items():
        for name in PLACEHOLDER.findall(" ".join(getattr(keys, key))):
            if name not in names:
                known = ", ".join(f"{{{each}}}" for each in sorted(names))
                raise InputError(f"`{key}` cannot use {{{name}}}. It can use {known}.")
    if program not in PLACEHOLDER.findall(" ".join(keys.run)):
        raise InputError(f"`run` must name the program, with {{{program}}}.")


def _language(name: str, table: object, file: Path, earlier: tuple[Language, ...]) -> Language:
    """Check the table `name`, and make its language."""
    if not isinstance(table, dict):
        raise InputError("Each language is a table, which begins with a line like [ruby].")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_+-]*", name):
        raise InputError("An id has only small letters, digits and - _ +.")
    for system in SYSTEMS.keys() & table.keys():  # A mistake should show on every system.
        _keys_on(system, table, file, name)
    keys = _keys_on(THIS_SYSTEM, table, file, name)
    _check_values(keys, file)
    _check_placeholders(keys)
    by_id = {language.id: language for language in earlier}
    if keys.runtime and keys.runtime not in by_id:
        raise unknown("language", keys.runtime, by_id)
    return (CompiledTomlLanguage if keys.build else TomlLanguage)(name, keys, file, by_id)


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
    """Read the file, if there is one. Its languages may use the runtime of an `earlier` one."""
    try:
        return _parse(file.absolute(), file.read_bytes(), earlier)
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error
