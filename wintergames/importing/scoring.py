"""Turn a package's rules for groups and scores into the `[scoring]` tables of `event.toml`."""

import math
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any, Literal

import msgspec

from wintergames.catalog.manifest import ROOT, Scoring
from wintergames.errors import InputError
from wintergames.importing.cases import GROUP_FILES, PackageData
from wintergames.importing.package import Package
from wintergames.judging.score_tree import COMBINE, scores

SAMPLE, SECRET = "sample", "secret"
VERDICT_MODES = ("worst_error", "first_error", "no_errors", "always_accept")
ANY_ACCEPTED, IGNORE_SAMPLE = "accept_if_any_accepted", "ignore_sample"
AGGREGATIONS = ("pass-fail", "sum", "min")


def _folders(data: PackageData) -> list[str]:
    """List every folder that has a case somewhere in it, with `data/` itself."""
    return sorted({str(each) for case in data.cases for each in PurePosixPath(case.name).parents})


def _last_of(flags: list[str], modes: Iterable[str]) -> str:
    """Return the last flag that is one of `modes`, since that one counts, or "" if none is."""
    return next((flag for flag in reversed(flags) if flag in modes), "")


def _legacy_accept(flags: list[str]) -> Literal["always", "any", "all"]:
    """Return how many of a folder's parts must pass for the default grader to accept it."""
    if _last_of(flags, VERDICT_MODES) == "always_accept":
        return "always"
    return "any" if ANY_ACCEPTED in flags else "all"


def _legacy_table(data: PackageData, folder: str) -> Scoring:
    """Describe what the default grader does with a folder, which inherits each setting."""
    with_flags = data.nearest(folder, "grader_flags")
    flags = with_flags.words("grader_flags")
    if unknown := {*flags} - {*COMBINE, *VERDICT_MODES, ANY_ACCEPTED, IGNORE_SAMPLE}:
        raise with_flags.fault("grader_flags", f"has no flag {min(unknown)!r}")
    with_reject_score = data.nearest(folder, "reject_score")
    if with_reject_score.text("reject_score").strip("+-0."):
        problem = "gives points for a failed case, which the kit cannot do"
        raise with_reject_score.fault("reject_score", problem)
    stops = data.nearest(folder, "on_reject").text("on_reject") != "continue"
    if folder == ROOT and IGNORE_SAMPLE in flags:
        return Scoring(accept="always", stops_at_failure=stops)

    ignores_sample = IGNORE_SAMPLE in data.group(ROOT).words("grader_flags")
    points = data.nearest(folder, "accept_score").number("accept_score", 1.0)
    return Scoring(
        case_points=0
        if folder == ROOT or (ignores_sample and folder.startswith(SAMPLE))
        else points,
        combine=_last_of(flags, COMBINE) or "sum",  # type: ignore[arg-type]
        accept=_legacy_accept(flags),
        stops_at_failure=stops,
    )


class DeclaredScores:
    """The tables for the newer versions, whose groups declare what they are worth."""

    def __init__(self, package: Package, data: PackageData) -> None:
        self._package, self._data = package, data
        # In the drafts every folder is a group, and one that names no score shares what is left.
        self._is_a_draft = package.version.startswith("2023")
        self._groups = [
            folder
            for folder in _folders(data)
            if folder.startswith(f"{SECRET}/")
            if self._is_a_draft or any(f"data/{folder}/{f}" in package.files for f in GROUP_FILES)
        ]
        self.tables = {ROOT: Scoring(accept="always")}
        if SAMPLE in _folders(data):
            self.tables[SAMPLE] = Scoring()
        declared = self._declared_maximum(SECRET)
        self.maximum = 100 if declared is None else declared
        self._add(SECRET, self.maximum)

    def _declared_maximum(self, group: str) -> float | None:
        """Return the score that a group says it is worth, or None if it may leave that out."""
        own, draft = self._data.group(group), self._data.group(group).table("scoring")
        if "unbounded" in (own.text("max_score"), draft.text("score")):
            raise InputError(f"{own.place}: a score without a bound cannot be judged here.")
        maximum = own.number("max_score", draft.number("score", None))
        if maximum is None and group != SECRET and not self._is_a_draft:
            raise own.fault("max_score", "is missing, so the group's score has no bound")
        return maximum

    def _aggregation(self, group: str) -> str:
        """Return how a group combines the scores of its parts: pass-fail, sum or min."""
        own = self._data.group(group)
        way = own.text("score_aggregation") or own.table("scoring").text("aggregation")
        if way and way not in AGGREGATIONS:
            raise own.fault("score_aggregation", "takes pass-fail, sum or min")
        return way or ("sum" if group == SECRET else "pass-fail")

    def _requires(self, group: str) -> list[str]:
        """Return the groups that must pass for this one to score."""
        own = self._data.group(group)
        names = own.words("require_pass") + own.table("scoring").words("require_pass")
        names = [name for name in names if name != SAMPLE or SAMPLE in self.tables]
        for name in names:
            if name not in self.tables or self.tables[name].accept != "all":
                raise own.fault(
                    "require_pass", f"names {name}, which is no earlier pass-fail group"
                )
        return names

    def _parts(self, group: str) -> tuple[list[str], int]:
        """Return the group's own subgroups, and the number of cases that are in none of them."""
        below = [each for each in self._groups if each.startswith(f"{group}/")]
        prefixes = tuple(f"{each}/" for each in below)
        names = (case.name for case in self._data.cases if case.name.startswith(f"{group}/"))
        cases = sum(not name.startswith(prefixes) for name in names)
        return [each for each in below if not each.startswith(prefixes)], cases

    def _add(self, group: str, maximum: float, *, is_in_pass_fail: bool = False) -> None:
        """Add the tables of a group that is worth `maximum`, and of the groups within it."""
        way = "pass-fail" if is_in_pass_fail else self._aggregation(group)
        subgroups, cases = self._parts(group)
        requires = self._requires(group)
        if subgroups and cases and not self._is_a_draft:
            place = f"{self._package.place}/data/{group}"
            raise InputError(f"{place} has both groups and cases, which its format forbids.")
        declared = {
            each: None if way == "pass-fail" else self._declared_maximum(each) for each in subgroups
        }
        share = maximum
        # In a sum, the cases and the groups that declare no score share what the others leave.
        sharing = cases + list(declared.values()).count(None)
        if way == "sum" and sharing:
            share = max(maximum - sum(filter(None, declared.values())), 0) / sharing
        for subgroup, own in declared.items():
            self._add(subgroup, share if own is None else own, is_in_pass_fail=way == "pass-fail")
        self.tables[group] = Scoring(
            case_points=share if cases else 0,
            combine="sum" if way == "sum" else "min",
            accept="always" if way == "sum" or (way == "min" and subgroups) else "all",
            requires=requires,
        )


def _as_keys(table: Scoring) -> dict[str, Any]:
    """Return the keys of `table` that differ from their defaults."""
    keys, defaults = msgspec.to_builtins(table), msgspec.to_builtins(Scoring())
    if table.case_points % 1 == 0:
        keys["case_points"] = int(table.case_points)
    return {key: value for key, value in keys.items() if value != defaults[key]}


def _require_every_case_to_count(data: PackageData) -> None:
    """Raise InputError if a pass-fail problem's grader would accept a program that fails a case."""
    for folder in _folders(data):
        settings = data.group(folder)
        if {*settings.words("grader_flags")} & {"always_accept", ANY_ACCEPTED, IGNORE_SAMPLE}:
            problem = "lets a program pass that fails a case, which the kit cannot do"
            raise settings.fault("grader_flags", problem)


def scoring_keys(package: Package, data: PackageData) -> dict[str, Any]:
    """Return `points` and `scoring`. A pass-fail problem needs neither."""
    if "scoring" not in package.problem.words("type"):
        _require_every_case_to_count(data)
        return {}
    if package.is_legacy:
        tables = {folder: _legacy_table(data, folder) for folder in _folders(data)}
        maximum = math.inf
    else:
        declared = DeclaredScores(package, data)
        tables, maximum = declared.tables, declared.maximum
    best = scores(tables, {case.name: True for case in data.cases})[ROOT].points
    if best > maximum + 0.005:
        raise InputError(
            f"{package.place}: its groups are worth {float(best):g} points, and data/secret only "
            f"{maximum:g}."
        )
    keys = {name: _as_keys(table) for name, table in sorted(tables.items())}
    return {"points": math.ceil(round(best, 2)), "scoring": keys}
