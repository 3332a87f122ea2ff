"""The keys of `event.toml`. docs/event-format.md explains each to authors."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta, field

from wintergames.catalog.function import Call, is_list, loosely, parse_calls
from wintergames.catalog.network import ClassFile, Network
from wintergames.catalog.schema import Count, Flag, Table, Text, Texts, converted, fault, read_toml

ROOT = "."
"""The name of the `[scoring]` table for the whole event."""
VALIDATOR_FOLDER = "validator"
MOST_GENERATED, MOST_DAYS = 10_000, 40_000
POSIX_ZONE = re.compile(r"([A-Za-z]{3,}|<[\w+-]+>)[+-]?\d[\w:,./<>+-]*")
"""A time zone that is spelled out, as in `EST5EDT`."""
INSIDE = r"(?!/)(?!(.*/)?\.\.(/|\Z))(?!.*[^/]{256})[^\0]*\Z"
"""A relative path that does not lead out of its folder."""
COMPARISON_KEYS = {"tokens", "ignore_case", "ordered", "tolerance", "validator", "function"}
PROGRAM_KEYS = {"input", "tokens", "validator", "args", "exit_code"}
TIMES = "a table of paths with times such as 2014-01-26T00:00:00Z"
ZONES = 'a zone that this machine knows, such as "Europe/Berlin"'


def _between(kind: str, lowest: float, highest: float) -> Meta:
    return Meta(ge=lowest, le=highest, description=f"{kind} from {lowest:g} to {highest:g}")


InsidePath = Annotated[str, Meta(pattern=rf"(?s)\A{INSIDE}")]
Paths = Annotated[list[InsidePath], Meta(description="a list of paths inside the current folder")]
Name = Annotated[str, Meta(pattern=r"\A[^\W\d][\w-]*\Z", description="a name in quotes")]
Names = Annotated[
    Name | Annotated[dict[str, Name], Meta(min_length=1)],
    Meta(description="a name in quotes, or a table of names by language"),
]


def stays_inside(path: object) -> bool:
    return isinstance(path, str) and bool(re.match(INSIDE, path, re.DOTALL))


class Folder(Table, frozen=True):
    """The `[folder]` table, which says how programs use their current folder."""

    needs: Paths = field(default_factory=list)
    """The files, and the folders (with a final slash), that must be there."""
    optional: Paths = field(default_factory=list)
    """The paths that `run` copies if they exist. `servers/*/` also follows links to folders."""
    reads: Paths = field(default_factory=lambda: ["*"])
    """The files whose content `run` copies. The program sees the other files as empty."""
    verbatim: Annotated[bool | Paths, Meta(description="true or false, or a list of paths")] = False
    """The user's files that `run` copies byte for byte. It converts the others to UTF-8."""
    writes: Flag = False
    """Whether a program's changes to files and folders are judged."""
    replaces: Paths = field(default_factory=list)
    """The only files of a user's that `run` may overwrite."""
    by_line: Paths = field(default_factory=list)
    """The written files that are compared like output, and not byte for byte."""
    as_xml: Paths = field(default_factory=list)
    """The written files that are compared as parsed XML."""
    as_json: Paths = field(default_factory=list)
    """The written files that are compared as parsed JSON."""
    left_alone: Paths = field(default_factory=list)
    """The files of those three kinds that must stay byte-identical if the answer leaves them."""

    @property
    def needed_folders(self) -> tuple[str, ...]:
        return tuple(need for need in self.needs if need.endswith("/"))

    @property
    def verbatim_patterns(self) -> list[str]:
        return ["*"] if self.verbatim is True else self.verbatim or []


class FunctionTable(Table, frozen=True):
    """The `[function]` table, which makes the event ask for functions or for a class."""

    name: Names = ""
    class_name: Names = field(default="", name="class")
    calls: Annotated[dict[str, Names], Meta(description="a table of calls, with their names")] = {}
    """The name that a call has in a language, where that is not the call's own."""
    types: Annotated[
        dict[str, Literal["date", "datetime", "int-keys"]],
        Meta(description='a table of arguments, each "date", "datetime" or "int-keys"'),
    ] = {}
    error_text: Flag = False
    """Whether an error's message must contain the text that its case has."""
    pipeline: Name = ""
    """The parameter that must also work from a pipeline, in a language that has one."""

    def name_in(self, language_id: str, call: str = "") -> str:
        """Return the name that the table gives its function, or the `call`, in a language."""
        if not call:
            return _in_language(self.name, language_id)
        names = self.calls.get(call, "")
        return names if isinstance(names, str) else names.get(language_id, "")

    def class_in(self, language_id: str) -> str:
        return _in_language(self.class_name, language_id)

    @property
    def loose_types(self) -> dict[str, str]:
        """`types`, by names that match in any spelling."""
        return {loosely(name): kind for name, kind in self.types.items()}

    def parse_calls(self, text: str) -> list[Call]:
        """Read a case's input as its calls. Raises ValueError, which names the line."""
        calls = parse_calls(text, self.loose_types, has_class=bool(self.class_name))
        if not (is_list(calls) or self.name):
            raise ValueError("line 1: it must be a list of calls, since [function] has no `name`")
        return calls


def _in_language(names: str | dict[str, str], language_id: str) -> str:
    """Return a language's name from `names`. One not listed takes Python's, or the first."""
    names = {"": names} if isinstance(names, str) else names
    return names.get(language_id) or names.get("python") or next(iter(names.values()))


class AccessTable(Table, frozen=True):
    """The `[access]` table: what `run` reads when a user's input is an Access file."""

    name: Text
    columns: Texts


class Group(Table, frozen=True):
    """A `[groups.NAME]` table: what the cases under `secret/NAME/` earn together."""

    points: Annotated[float, _between("a number", 0, 10**6)]


class Scoring(Table, frozen=True):
    """A `[scoring."FOLDER"]` table: how a folder's score follows from its cases and subfolders."""

    case_points: Annotated[float, _between("a number", 0, 10**6)] = 0
    """What each of its own cases earns by passing."""
    combine: Annotated[
        Literal["sum", "avg", "min", "max"], Meta(description='"sum", "avg", "min" or "max"')
    ] = "sum"
    accept: Annotated[
        Literal["all", "any", "always"], Meta(description='"all", "any" or "always"')
    ] = "all"
    """How many of its parts must be accepted. A folder that is not accepted scores 0."""
    stops_at_failure: Flag = False
    """Whether the parts after the first one that is not accepted are left out."""
    requires: Texts = field(default_factory=list)
    """The earlier folders that must be accepted, for this one to be scored at all."""


class CaseKeys(TypedDict, total=False):
    """A `[cases.NAME]` table. It may also hold notes of its author's, which are dropped."""

    about: Text
    beyond: Annotated[Text | Texts, Meta(description="text in quotes, or a list of texts")]
    large: Flag
    args: Texts
    validator_args: Texts
    exit_code: Annotated[int, _between("a whole number", 0, 255)]
    folders: Paths
    new_folders: Paths
    removed_folders: Paths
    ages: Annotated[
        dict[str, Annotated[float, Meta(ge=-MOST_DAYS, le=MOST_DAYS)]],
        Meta(description=f"a table of paths with their ages in days, up to {MOST_DAYS}"),
    ]
    modified: Annotated[dict[str, datetime], Meta(description=TIMES)]


class PackKeys(TypedDict, total=False):
    """A `[[pack]]` table: a case that `check --pack` makes from the official files."""

    name: Text
    about: Text
    input: Text
    input_file: Text
    answer: Text
    answer_starts: Text
    files: Paths


class Manifest(Table, frozen=True, eq=False, dict=True):
    """The top level of `event.toml`. Every key is optional."""

    title: Text = ""
    division: Annotated[Text | Count, Meta(description="text in quotes, or a whole number")] = ""
    number: Count = 0
    """The event's place in its division."""
    alias: Text = ""
    points: Count = 10
    groups: Annotated[dict[str, Group], Meta(description="a table for each group")] = {}
    scoring: Annotated[dict[str, Scoring], Meta(description="a table for each folder")] = {}
    topics: Texts = field(default_factory=list)
    hints: Texts = field(default_factory=list)
    input: Annotated[
        Literal["text", "none", "dialogue"], Meta(description='"text", "none" or "dialogue"')
    ] = "text"
    function: FunctionTable | None = None
    tokens: Flag = False
    ignore_case: Flag = False
    ordered: Annotated[bool | Literal["items"], Meta(description='true, false or "items"')] = True
    tolerance: Annotated[float, _between("a number", 0, 1000)] | None = None
    validator: Annotated[
        str,
        Meta(
            pattern=rf"(?s)\A(?={VALIDATOR_FOLDER}/){INSIDE}",
            description='a program in the folder validator/, such as "validator/check.py"',
        ),
    ] = ""
    """The program that rules on an output in place of a comparison."""
    default_validator: Flag = False
    """Whether outputs are compared as a problem package's default validator does."""
    validator_args: Texts = field(default_factory=list)
    time_limit: Annotated[float, _between("a number of seconds", 0.01, 3600)] | None = None
    memory_limit: Annotated[int, _between("a whole number of megabytes", 16, 65536)] | None = None
    output_limit: Annotated[int, _between("a whole number of megabytes", 1, 256)] | None = None
    time_zone: Annotated[Text, Meta(description=ZONES)] = ""
    """The zone that programs run in, if not the machine's."""
    generated: Annotated[int, _between("a whole number", 0, MOST_GENERATED)] = 200
    """How many generated inputs a program is judged on."""
    imported: Flag = False
    """Whether the event's own programs are a stranger's, and so run in the sandbox."""
    hand_out_rules: Flag | None = None
    """Whether a handout includes the code that judges an answer. None until the author says."""
    withheld: Annotated[
        Literal["", "checker", "referee", "own_source"], Meta(description="what `handout` wrote")
    ] = ""
    """In a handout, the kind of judging code that stayed with the author."""
    folder: Folder = field(default_factory=Folder)
    network: Network | None = None
    access: AccessTable | None = None
    cases: Annotated[dict[str, CaseKeys], Meta(description="[cases.NAME] tables")] = {}
    """What the file says about each case. The cases themselves are files."""
    pack: Annotated[list[PackKeys], Meta(description="[[pack]] tables")] = []


def _is_zone(name: str) -> bool:
    from zoneinfo import ZoneInfo

    with suppress(LookupError, OSError, ValueError):
        return bool(POSIX_ZONE.fullmatch(name) or ZoneInfo(name))
    return False


def _check_named_tables(path: Path, values: dict[str, Any]) -> None:
    """Check each `[cases.NAME]` and the like by itself, so that an error can name it."""
    schemas = {"cases": CaseKeys, "groups": Group, "scoring": Scoring, "pack": PackKeys}
    for key, schema in schemas.items():
        tables = values.get(key)
        named = tables.items() if isinstance(tables, dict) else ()
        listed = [("", table) for table in tables] if isinstance(tables, list) else []
        for name, table in (*named, *listed):
            if isinstance(table, dict):
                converted(table, schema, path, f"{key}.{name}".rstrip("."))
    match values:
        case {"network": {"classes": dict(classes)}}:
            for name, table in classes.items():
                if isinstance(table, dict):
                    converted(table, ClassFile, path, f"network.classes.{name}")


def _check_consistency(path: Path, manifest: Manifest, values: dict[str, Any]) -> None:
    """Check what depends on several keys, or on the machine."""
    in_groups = round(sum(group.points for group in manifest.groups.values()), 2)
    if in_groups > manifest.points:
        raise fault(path, "", "points", f"`points` must cover the {in_groups:g} of the groups.")
    if manifest.groups and manifest.scoring:
        raise fault(path, "", "scoring", "An event has [groups] or [scoring], and not both.")
    for name, scoring in manifest.scoring.items():
        if not all(each in manifest.scoring and each < name for each in scoring.requires):
            problem = "`requires` takes the names of [scoring] tables that sort before this one."
            raise fault(path, f"scoring.{name}", "requires", problem)
    if manifest.default_validator and (key := min(values.keys() & COMPARISON_KEYS, default="")):
        raise fault(path, "", key, f"`{key}` does not go with `default_validator`.")
    if manifest.validator and not (path.parent / manifest.validator).is_file():
        raise fault(path, "", "validator", f"There is no file {manifest.validator}.")
    if manifest.time_zone and not _is_zone(manifest.time_zone):
        raise fault(path, "", "time_zone", f"`time_zone` takes {ZONES}.")
    if manifest.function and not values["function"].keys() & {"name", "class", "calls"}:
        raise fault(path, "", "function", "[function] needs `name`, `class` or `calls`.")
    cases = {f"cases.{name}": keys for name, keys in manifest.cases.items()}
    for name, keys in cases.items():
        if not all(1901 < time.year < 2400 for time in keys.get("modified", {}).values()):
            raise fault(path, name, "modified", f"`modified` takes {TIMES}.")
    for name, table in {"": values, **cases}.items():
        if manifest.function and (key := min(table.keys() & PROGRAM_KEYS, default="")):
            raise fault(path, name, key, f"`{key}` is for programs, and not for a [function].")


def read_manifest(path: Path) -> tuple[Manifest, set[str]]:
    """Read and check the file. Returns it with the names of the keys that it sets."""
    values = read_toml(path)
    _check_named_tables(path, values)
    manifest = converted(values, Manifest, path, "")
    _check_consistency(path, manifest, values)
    return manifest, set(values)
