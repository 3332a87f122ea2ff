"""The cleaner for `folder-permissions`."""

import re
from collections.abc import Sequence
from itertools import islice

from common.errors import note, quote
from common.exact import python_only
from common.text import Field, each_line, matching, require_count, require_distinct, short

NAME = r"[^\s:/|]+"
FOLDER = r"[^\s:/|]++(?: ++[^\s:/|]++)*+"
RIGHT = re.compile(rf"({NAME}) *: *([RWrw])(?:[\s,;]+|$)")


def clean_permissions() -> None:
    lines = (short(line).trimmed() for line in each_line())
    what = "lines (the department, its teams and the audit group)"
    first, second, third = require_count(islice(lines, 3), what, 3)
    department = _name(first, "the department's name")
    if department == "Everyone":
        raise first.is_not("a department other than Everyone")
    auditors = _name(third, "the audit group's name")
    listed, paths, rows = [], [], []
    for line in lines:
        if line.text.count("|") != 1:
            raise line.is_not("a path, '|' and the folder's rights")
        path, rights = (line.holding(text).trimmed() for text in line.text.split("|"))
        listed.append(path)
        paths.append(_path(path, department))
        rows.append(f"{paths[-1]}|{_rights(rights)}")
    require_distinct(listed, paths, "folder")
    print(department, " ".join(_teams(second, department, paths)), auditors, *rows, sep="\n")


def _name(field: Field, what: str) -> str:
    return matching(field, NAME, f"{what}, with no space, colon, slash or '|'")


def _teams(line: Field, department: str, paths: Sequence[str]) -> list[str]:
    """A name may hold a comma, but does so only if a listed folder shows it."""
    folders = {name for path in paths for name in path.split("/")[1:2]}
    teams: list[str] = []
    for word in line.text.split():
        is_listed = f"{department}_{word}" in folders
        teams += [word] if is_listed else re.findall("[^,;]+", word)
    if teams != line.text.split():
        note(f"{line.where()}: read the teams as {quote(' '.join(teams))}")
    fields = [line.holding(team) for team in teams or [""]]
    for field in fields:
        if _name(field, "a team's name") in ("Open", "Management", "Everyone", department):
            raise field.error(f"a team cannot be named {quote(field.text)}")
    require_distinct(fields, teams, "team")
    return teams


def _path(field: Field, department: str) -> str:
    """A name may hold a backslash, so those divide only a path that is wrong without that."""
    text = field.text
    if text.split("/")[0] != department:
        text = text.replace("\\", "/")
    top, *names = text.removeprefix("./").removesuffix("/").split("/")
    if top != department or not all(re.fullmatch(FOLDER, name) for name in names):
        raise field.is_not(f"a path that starts with {quote(department)}, with '/' between names")
    if " " in text:
        python_only(field.where(), "a folder with a space in its name")
    return "/".join([top, *names])


def _rights(field: Field) -> str:
    rights: dict[str, str] = {}
    position = 0
    while position < len(field.text):
        if not (right := RIGHT.match(field.text, position)):
            raise field.holding(field.text[position:]).is_not("a right such as Pay:R or Pay:W")
        if right[1] in rights:
            raise field.error(f"the group {quote(right[1])} is there twice")
        rights[right[1]] = right[2].upper()
        position = right.end()
    return " ".join(f"{group}:{letter}" for group, letter in rights.items())
