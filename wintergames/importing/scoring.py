"""The points of a scoring problem and of its groups, as keys of `event.toml`."""

import math
from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple

from wintergames.errors import InputError, listed
from wintergames.importing.cases import Data
from wintergames.importing.package import Package

WAYS: dict[str, Callable[[list[float]], float]] = {"sum": sum, "avg": fmean, "min": min, "max": max}
ALL_OR_NOTHING = ("min", "pass-fail")


class Score(NamedTuple):
    most: float
    way: str
    """How it is made from the scores of the group's parts."""


def _parts(data: Data, group: str) -> dict[str, bool]:
    """Its own cases and its subgroups, each with whether it is a subgroup."""
    names = (case.name for case in data.cases if case.name.startswith(f"{group}/"))
    paths = (name.removeprefix(f"{group}/").partition("/") for name in names)
    return {f"{group}/{first}": bool(rest) for first, _, rest in paths}


def _legacy_score(data: Data, group: str) -> Score:
    """What the default grader gives to a program that passes everything."""
    flags = data.nearest(group, "grader_flags").words("grader_flags")
    way = next((flag for flag in reversed(flags) if flag in WAYS), "sum")
    a_case = data.nearest(group, "accept_score").number("accept_score", 1.0)
    parts = _parts(data, group).items()
    scores = [_legacy_score(data, name).most if is_group else a_case for name, is_group in parts]
    return Score(WAYS[way](scores or [0]), way)


def _declared_score(data: Data, group: str, default: Score) -> Score:
    """The drafts of 2023 have these keys under `scoring`."""
    own, draft = data.group(group), data.group(group).table("scoring")
    if "unbounded" in (own.text("max_score"), draft.text("score")):
        raise InputError(f"{own.place}: a score without a bound cannot be judged here.")
    return Score(
        own.number("max_score", draft.number("score", default.most)),
        own.text("score_aggregation") or draft.text("aggregation") or default.way,
    )


def _declared_scores(data: Data, groups: list[str]) -> dict[str, Score]:
    """Groups that name no score share what the others leave."""
    whole = _declared_score(data, "secret", Score(100, "sum"))
    scores = {group: _declared_score(data, group, Score(-1, "pass-fail")) for group in groups}
    unnamed = [group for group in groups if scores[group].most < 0]
    left = max(whole.most - sum(max(score.most, 0) for score in scores.values()), 0)
    scores |= {group: scores[group]._replace(most=left / len(unnamed)) for group in unnamed}
    if groups and whole.way == "sum":
        whole = whole._replace(most=sum(score.most for score in scores.values()))
    return {"secret": whole, **scores}


def scoring_keys(package: Package, data: Data) -> dict[str, Any]:
    if "scoring" not in package.problem.words("type"):
        return {}
    groups = [name for name, is_group in _parts(data, "secret").items() if is_group]
    if package.is_legacy:
        scores = {group: _legacy_score(data, group) for group in ["secret", *groups]}
    else:
        scores = _declared_scores(data, groups)
    whole = scores.pop("secret")
    if whole.way != "sum" or not groups:
        if whole.way not in ALL_OR_NOTHING:
            package.left_out.append(
                "Points for single cases: the event is all or nothing, unless you use "
                "`grade --partial`."
            )
        return {"points": math.ceil(round(whole.most, 2))}

    if gradual := [
        group
        for group, score in scores.items()
        if score.way not in ALL_OR_NOTHING and len(_parts(data, group)) > 1
    ]:
        package.left_out.append(
            f"Points for a part of {listed(gradual)}: a group earns its points only if all its "
            "cases pass."
        )
    for group in groups:
        own = data.group(group)
        if needed := own.words("require_pass") + own.table("scoring").words("require_pass"):
            package.left_out.append(f"The rule that {group} scores only after {listed(needed)}.")
    # Rounded down, so that the groups never add up to more than the whole.
    points = {group: math.floor(round(scores[group].most * 100, 6)) / 100 for group in groups}
    return {
        "points": math.ceil(round(whole.most, 2)),
        "groups": {
            group.removeprefix("secret/"): {"points": int(most) if most.is_integer() else most}
            for group, most in points.items()
        },
    }
