"""A package's limits, as keys of `event.toml`."""

import math
import re
from typing import Any

from wintergames.execution.spec import Limits
from wintergames.importing.package import Package

LONGEST, LEAST_MB, MOST_MB = 3600, 16, 65536
"""What `event.toml` takes."""


def _time_beside(package: Package) -> float:
    """The legacy format has no key for it, so judges keep it in files of their own."""
    places = {".timelimit": r"\s*", "domjudge-problem.ini": r"(?m)^\s*timelimit\s*=\W*"}
    for name, before in places.items():
        text = package.text(name) if name in package.files else ""
        if found := re.search(before + r"(\d+(\.\d+)?)", text):
            return float(found[1])
    return 0


def _within_range(seconds: float) -> float:
    seconds = min(max(round(seconds, 2), 0.01), LONGEST)
    return int(seconds) if seconds == int(seconds) else seconds


def stated_limits(package: Package) -> dict[str, Any]:
    limits, keys = package.problem.table("limits"), {}
    if seconds := limits.number("time_limit", 0, LONGEST) or _time_beside(package):
        keys["time_limit"] = _within_range(seconds)
    if megabytes := limits.number("memory", 0, MOST_MB):
        keys["memory_limit"] = max(math.ceil(megabytes), LEAST_MB)
    if (output := limits.number("output", Limits.output_mb)) != Limits.output_mb:
        package.left_out.append(f"The output limit of {output:g} MB: it is {Limits.output_mb} MB.")
    return keys


def inferred_time_limit(package: Package, slowest: float) -> float:
    """As the format has it: a multiple of the slowest accepted run, rounded up."""
    limits = package.problem.table("limits")
    factor = limits.number("time_multiplier", 5 if package.is_legacy else 2)
    factor = limits.table("time_multipliers").number("ac_to_time_limit", factor)
    step = limits.number("time_resolution", 1) or 1
    return _within_range(math.ceil(slowest * max(factor, 1) / step) * step)
