"""Check a TOML file against a msgspec schema, and say in which line it goes wrong."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Meta

from wintergames import places
from wintergames.errors import InputError, unknown
from wintergames.files import read_text

Schema = TypeVar("Schema")

# Each description finishes the sentence "`key` takes …".
Flag = Annotated[bool, Meta(description="true or false")]
Text = Annotated[str, Meta(pattern=r"\A[^\0]*\Z", description="text in quotes")]
Texts = Annotated[list[Text], Meta(description="a list of texts in quotes")]
Count = Annotated[int, Meta(ge=0, description="a whole number from 0 up")]


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A TOML table whose keys are all known."""


def read_toml(path: Path) -> dict[str, Any]:
    """Return the file's tables, or none if there is no file."""
    try:
        # Without a last line end, a fault in the last line would be named without its number.
        return tomllib.loads(read_text(path) + "\n") if path.is_file() else {}
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{places.shown(path)}: {error}") from error
    except RecursionError:
        raise InputError(f"{places.shown(path)}: its values are nested too deeply.") from None


def fault(path: Path, table: str, key: str, problem: object) -> InputError:
    """Return the error for a key of the named table, with its line if that can be found."""
    text = read_text(path)
    setting = re.compile(rf"^[ \t\[]*{re.escape(key)}\b", re.MULTILINE)
    found = setting.search(text, max(text.find(f"[{table}]"), 0))
    line = f", line {1 + text.count(chr(10), 0, found.start())}" if found else ""
    return InputError(f"{places.shown(path)}{line}: {problem}")


def converted(values: Mapping[str, Any], schema: type[Schema], path: Path, table: str) -> Schema:
    """Convert the values of the file's named table, or raise an error that names the wrong key."""
    try:
        return msgspec.convert(values, schema)
    except msgspec.ValidationError as error:
        _find_wrong_key(values, schema, path, table)
        missing = re.search(r"required field (`\w+`)", str(error))
        problem = f"[{table}] needs {missing[1]}." if missing else error
        raise fault(path, "", table, problem) from error


def _find_wrong_key(values: Mapping[str, Any], schema: type, path: Path, table: str) -> None:
    """Try the keys one by one, since msgspec's own message is for programmers and has no line."""
    hints = get_type_hints(schema, include_extras=True)
    if issubclass(schema, Table):  # A key such as `class` has another name in Python.
        hints = {each.encode_name: hints[each.name] for each in msgspec.structs.fields(schema)}
    for key, value in values.items():
        if key not in hints:
            if issubclass(schema, Table):
                raise fault(path, table, key, unknown("key", key, hints))
            continue
        kinds = [hints[key], *get_args(hints[key])]
        inner = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Table)]
        if inner and isinstance(value, dict) and inner[0] in (hints[key], *_options(hints[key])):
            converted(value, inner[0], path, f"{table}.{key}".lstrip("."))
        try:
            msgspec.convert(value, hints[key])
        except msgspec.ValidationError as error:
            notes = (note for kind in kinds for note in getattr(kind, "__metadata__", ()))
            takes = next((note.description for note in notes if note.description), "a table")
            raise fault(path, table, key, f"`{key}` takes {takes}.") from error


def _options(hint: object) -> tuple[object, ...]:
    """Return the types that an optional value may have."""
    return get_args(hint) if type(None) in get_args(hint) else ()
