"""Acl, Cacl, Toil and Trouble: rights are a dictionary by group, so their order cannot matter."""

import sys
from collections.abc import Iterator, Mapping, Sequence

Rights = dict[str, str]


def plan_for(department: str, teams: Sequence[str], auditors: str) -> dict[str, Rights]:
    """The rights that each folder of the plan should have.

    >>> plan = plan_for("HR", ["Pay", "Audit"], "Audit")
    >>> plan["HR/HR_Pay/Private"], plan["HR/HR_Audit/Private"]
    ({'Pay': 'W', 'Audit': 'R'}, {'Audit': 'W'})
    """
    prefix = f"{department}/{department}"
    plan = {
        department: {department: "R"},
        f"{prefix}_Open": {"Everyone": "R", department: "W"},
        f"{prefix}_Management": {f"{department}_Management": "W"},
    }
    for team in teams:
        plan[f"{prefix}_{team}"] = {department: "R"}
        plan[f"{prefix}_{team}/Shared"] = {department: "R", team: "W"}
        plan[f"{prefix}_{team}/Private"] = {team: "W"}
        plan[f"{prefix}_{team}/Lead"] = {f"{team}_lead": "W"}
    for rights in plan.values():
        rights.setdefault(auditors, "R")
    return plan


def wanted(path: str, plan: Mapping[str, Rights]) -> Rights:
    """The rights of the nearest folder of the plan, going up a whole name at a time.

    >>> wanted("HR/Private2/2014", {"HR": {"HR": "R"}, "HR/Private": {"Pay": "W"}})
    {'HR': 'R'}
    """
    while path not in plan:
        path, _ = path.rsplit("/", maxsplit=1)
    return plan[path]


def spelled(rights: Rights) -> str:
    """The rights, sorted by group.

    >>> spelled({"Pay2": "R", "Pay": "W"}), spelled({})
    ('Pay:W Pay2:R', 'none')
    """
    return " ".join(f"{group}:{rights[group]}" for group in sorted(rights)) or "none"


def fixes(folders: Mapping[str, Rights], plan: Mapping[str, Rights]) -> Iterator[str]:
    """A line for each folder that is missing or wrong, sorted by path."""
    for path in sorted(folders.keys() | plan.keys()):
        want = wanted(path, plan)
        if path not in folders:
            yield f"{path}: missing; want {spelled(want)}"
        elif folders[path] != want:
            yield f"{path}: has {spelled(folders[path])}; want {spelled(want)}"


def main() -> None:
    department, teams, auditors, *listed = sys.stdin.read().splitlines()
    folders = {}
    for line in listed:
        path, rights = line.split("|")
        folders[path] = dict(right.split(":") for right in rights.split())

    report = list(fixes(folders, plan_for(department, teams.split(), auditors)))
    print(*report, f"Folders to fix: {len(report)}", sep="\n")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
