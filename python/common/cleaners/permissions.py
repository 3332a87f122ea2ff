"""The cleaner for `folder-permissions`."""

import re
from collections.abc import Sequence
from itertools import islice

from common.errors import note, quote
from common.exact import python_only
from common.text import (
    COUNT_LIMIT,
    Field,
    each_line,
    require_count,
    require_distinct,
    require_match,
    require_short,
)

NAME = r"[^\s:/|]+"
FOLDER = r"[^\s:/|]++(?: ++[^\s:/|]++)*+"
RIGHT = re.compile(rf"({NAME}) *: *([RWrw])(?:[\s,;]+|$)")


def clean_permissions() -> None:
    """Print the department, its teams, the audit group, and each folder with its rights."""
    lines = (require_short(line).trimmed() for line in each_line())
    what = "lines (the department, its teams and the audit group)"
    first, second, third = require_count(islice(lines, 3), what, 3, COUNT_LIMIT)
    department = _parse_name(first, "the department's name")
    if department == "Everyone":
        raise first.unexpected("a department other than Everyone")
    auditors = _parse_name(third, "the audit group's name")
    listed, paths, rows = [], [], []
    for line in lines:
        if line.text.count("|") != 1:
            raise line.unexpected("a path, '|' and the folder's rights")
        path, rights = (line.with_text(text).trimmed() for text in line.text.split("|"))
        listed.append(path)
        paths.append(_parse_path(path, department))
        rows.append(f"{paths[-1]}|{_parse_rights(rights)}")
    require_distinct(listed, paths, "folder")
    print(department, " ".join(_parse_teams(second, department, paths)), auditors, *rows, sep="\n")


def _parse_name(field: Field, what: str) -> str:
    """Parse the name of a department, team or group. A refusal calls it `what`."""
    return require_match(field, NAME, f"{what}, with no space, colon, slash or '|'")


def _parse_teams(line: Field, department: str, paths: Sequence[str]) -> list[str]:
    """Parse the teams' names.

    A comma or semicolon separates two teams, unless one of `paths` has a team's folder with it in
    its name.
    """
    folders = {name for path in paths for name in path.split("/")[1:2]}
    teams: list[str] = []
    for word in line.text.split():
        is_listed = f"{department}_{word}" in folders
        teams += [word] if is_listed else re.findall("[^,;]+", word)
    if teams != line.text.split():
        note(f"{line.where()}: read the teams as {quote(' '.join(teams))}")
    fields = [line.with_text(team) for team in teams or [""]]
    for field in fields:
        if _parse_name(field, "a team's name") in ("Open", "Management", "Everyone", department):
            raise field.error(f"a team cannot be named {quote(field.text)}")
    require_distinct(fields, teams, "team")
    return teams


def _parse_path(field: Field, department: str) -> str:
    """Parse a folder's path, which must start with `department`.

    A name may hold a backslash, so backslashes separate names only if the path is invalid
    otherwise.
    """
    text = field.text
    if text.split("/")[0] != department:
        text = text.replace("\\", "/")
    top, *names = text.removeprefix("./").removesuffix("/").split("/")
    if top != department or not all(re.fullmatch(FOLDER, name) for name in names):
        raise field.unexpected(
            f"a path that starts with {quote(department)}, with '/' between names"
        )
    if " " in text:
        python_only(field.where(), "a folder with a space in its name")
    return "/".join([top, *names])


def _parse_rights(field: Field) -> str:
    """Rewrite rights such as `HR: r, Audit:R` in the statement's form, `HR:R Audit:R`."""
    rights: dict[str, str] = {}
    position = 0
    while position < len(field.text):
        if not (right := RIGHT.match(field.text, position)):
            raise field.with_text(field.text[position:]).unexpected(
                "a right such as Pay:R or Pay:W"
            )
        if right[1] in rights:
            raise field.error(f"the group {quote(right[1])} is there twice")
        rights[right[1]] = right[2].upper()
        position = right.end()
    return " ".join(f"{group}:{letter}" for group, letter in rights.items())
