"""Read `event.toml`. Every key is optional, and a wrong one is named with what it takes."""

import re
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeGuard

from wintergames import places
from wintergames.errors import InputError, unknown

MOST_GENERATED, MOST_DAYS = 10_000, 40_000
POSIX_ZONE = re.compile(r"([A-Za-z]{3,}|<[\w+-]+>)[+-]?\d[\w:,./<>+-]*")
"""A zone that is spelled out, as in `EST5EDT`."""


@dataclass(frozen=True)
class Value:
    """What a key takes."""

    described: str
    fits: Callable[[Any], object]


def _list_of(item: Value, described: str) -> Value:
    return Value(described, lambda v: isinstance(v, list) and all(map(item.fits, v)))


def table_of(item: Value, described: str) -> Value:
    return Value(described, lambda v: isinstance(v, dict) and all(map(item.fits, v.values())))


def _either(one: Value, other: Value) -> Value:
    return Value(f"{one.described}, or {other.described}", lambda v: one.fits(v) or other.fits(v))


def _number(described: str, lowest: float, highest: float, *, whole: bool = False) -> Value:
    kinds = (int,) if whole else (int, float)
    return Value(
        f"{described} from {lowest:g} to {highest:g}",
        lambda v: type(v) in kinds and lowest <= v <= highest,
    )


def _is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and "\0" not in value


def _stays_inside(path: object) -> bool:
    if not _is_text(path) or path.startswith("/"):
        return False
    return all(part != ".." and len(part.encode()) < 256 for part in path.split("/"))


def _is_zone(name: object) -> bool:
    from zoneinfo import ZoneInfo

    with suppress(LookupError, OSError, ValueError):
        return _is_text(name) and bool(not name or POSIX_ZONE.fullmatch(name) or ZoneInfo(name))
    return False


TEXT = Value("text in quotes", _is_text)
FLAG = Value("true or false", lambda v: isinstance(v, bool))
COUNT = Value("a whole number from 0 up", lambda v: type(v) is int and v >= 0)
AGE = Value("an age", lambda v: type(v) in (int, float) and abs(v) <= MOST_DAYS)
TIME = Value("a time", lambda v: isinstance(v, datetime) and 1901 < v.year < 2400)
TABLE = Value("a table", lambda v: isinstance(v, dict))
NAME = Value("a name in quotes", lambda v: _is_text(v) and re.fullmatch(r"[^\W\d][\w-]*", v))
TEXTS = _list_of(TEXT, "a list of texts in quotes")
PATHS = _list_of(Value("a path", _stays_inside), "a list of paths inside the current folder")

POINTS = 10
VALIDATOR_FOLDER = "validator"
EVENT_KEYS = {
    "title": TEXT,
    "division": _either(TEXT, COUNT),
    "number": COUNT,
    "alias": TEXT,
    "points": COUNT,
    "hints": TEXTS,
    "topics": TEXTS,
    "groups": table_of(TABLE, "a table for each group, such as [groups.small]"),
    "input": Value('"text", "none" or "dialogue"', lambda v: v in ("text", "none", "dialogue")),
    "tokens": FLAG,
    "ignore_case": FLAG,
    "ordered": FLAG,
    "tolerance": _number("a number", 0, 1000),
    "validator": Value(
        f'a program in the folder {VALIDATOR_FOLDER}/, such as "{VALIDATOR_FOLDER}/check.py"',
        lambda v: _stays_inside(v) and v.startswith(f"{VALIDATOR_FOLDER}/"),
    ),
    "validator_args": TEXTS,
    "time_limit": _number("a number of seconds", 0.01, 3600),
    "memory_limit": _number("a whole number of megabytes", 16, 65536, whole=True),
    "function": TABLE,
    "time_zone": Value('a zone that this machine knows, such as "Europe/Berlin"', _is_zone),
    "generated": Value(
        f"a whole number up to {MOST_GENERATED}", lambda v: COUNT.fits(v) and v <= MOST_GENERATED
    ),
    "folder": TABLE,
    "access": TABLE,
    "pack": _list_of(TABLE, "[[pack]] tables"),
    "cases": table_of(TABLE, "[cases.NAME] tables"),
}
FOLDER_KEYS = {
    **dict.fromkeys(["needs", "optional", "reads", "replaces"], PATHS),
    **dict.fromkeys(["by_line", "as_xml", "left_alone"], PATHS),
    "verbatim": _either(FLAG, PATHS),
    "writes": FLAG,
}
PACK_KEYS = {
    **dict.fromkeys(["name", "about", "input", "input_file", "answer", "answer_starts"], TEXT),
    "files": PATHS,
}
ACCESS_KEYS = {"name": TEXT, "columns": TEXTS}
GROUP_KEYS = {"points": _number("a number", 0, 10**6)}
FUNCTION_KEYS = {
    "name": _either(NAME, table_of(NAME, "a table of names by language")),
    "pipeline": NAME,
}
CASE_KEYS = {
    "about": TEXT,
    "beyond": _either(TEXT, TEXTS),
    "large": FLAG,
    "args": TEXTS,
    "validator_args": TEXTS,
    "exit_code": _number("a whole number", 0, 255, whole=True),
    **dict.fromkeys(["folders", "new_folders", "removed_folders"], PATHS),
    "ages": table_of(AGE, f"a table of paths with their ages in days, up to {MOST_DAYS}"),
    "modified": table_of(TIME, "a table of paths with times such as 2014-01-26T00:00:00Z"),
}


def exact_text(path: Path, encoding: str = "utf-8-sig") -> str:
    """With its line ends as they are."""
    try:
        return path.read_bytes().decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        place = f"{places.shown(path)}, line {line}"
        raise InputError(f"{place}: this is not UTF-8. Save it as UTF-8.") from error


def read_text(path: Path) -> str:
    return re.sub(r"\r\n?", "\n", exact_text(path))


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables, or none if there is no file."""
    try:
        # Without a last line end, a fault in the last line would be named without its number.
        return tomllib.loads(read_text(path) + "\n") if path.is_file() else {}
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{places.shown(path)}: {error}") from error


def _fault(path: Path, table: str, key: str, problem: object) -> InputError:
    text = read_text(path)
    setting = re.compile(rf"^[ \t\[]*{re.escape(key)}\b", re.MULTILINE)
    found = setting.search(text, max(text.find(f"[{table}]"), 0))
    line = 1 + text.count("\n", 0, found.start()) if found else None
    return InputError(f"{places.shown(path)}{f', line {line}' if line else ''}: {problem}")


def _refuse_wrong_keys(
    path: Path, name: str, table: Mapping[str, Any], keys: Mapping[str, Value]
) -> None:
    for key, value in table.items():
        if key not in keys:
            raise _fault(path, name, key, unknown("key", key, keys))
        if not keys[key].fits(value):
            raise _fault(path, name, key, f"`{key}` takes {keys[key].described}.")


def _refuse_wrong_function(path: Path, fields: Mapping[str, Any]) -> None:
    _refuse_wrong_keys(path, "function", fields["function"], FUNCTION_KEYS)
    if not fields["function"].get("name"):
        raise _fault(path, "", "function", "[function] needs a `name`.")
    tables = {"": fields, **{f"cases.{name}": e for name, e in fields.get("cases", {}).items()}}
    for name, table in tables.items():
        for key in sorted(table.keys() & {"input", "tokens", "validator", "args", "exit_code"}):
            raise _fault(path, name, key, f"`{key}` is for programs, and not for a [function].")


def read_manifest(path: Path) -> dict[str, Any]:
    fields = read_toml(path)
    _refuse_wrong_keys(path, "", fields, EVENT_KEYS)
    _refuse_wrong_keys(path, "folder", fields.get("folder", {}), FOLDER_KEYS)
    _refuse_wrong_keys(path, "access", fields.get("access", {}), ACCESS_KEYS)
    if fields.get("access", ACCESS_KEYS).keys() != ACCESS_KEYS.keys():
        raise _fault(path, "", "access", "[access] needs both `name` and `columns`.")
    for name, group in fields.get("groups", {}).items():
        _refuse_wrong_keys(path, f"groups.{name}", group, GROUP_KEYS)
        if "points" not in group:
            raise _fault(path, "groups", name, f"[groups.{name}] needs `points`.")
    in_groups = round(sum(group["points"] for group in fields.get("groups", {}).values()), 2)
    if in_groups > fields.get("points", POINTS):
        raise _fault(path, "", "points", f"`points` must cover the {in_groups:g} of the groups.")
    if "validator" in fields and not (path.parent / fields["validator"]).is_file():
        raise _fault(path, "", "validator", f"There is no file {fields['validator']}.")
    if "function" in fields:
        _refuse_wrong_function(path, fields)
    entries = [(f"cases.{name}", e, CASE_KEYS) for name, e in fields.get("cases", {}).items()]
    for name, entry, keys in entries + [("pack", e, PACK_KEYS) for e in fields.get("pack", [])]:
        # An entry may carry notes of its author's own, which `validate` points out.
        _refuse_wrong_keys(
            path, name, {key: value for key, value in entry.items() if key in keys}, keys
        )
    return fields
