"""A package's limits, as keys of `event.toml`."""

import math
import re
from typing import Any

from wintergames.execution.spec import Limits
from wintergames.importing.package import Package

MOST_SECONDS, LEAST_MB, MOST_MB, MOST_OUTPUT_MB = 3600, 16, 65536, 256
"""The ranges that `event.toml` takes."""


def _domjudge_time_limit(package: Package) -> float:
    """Return the time limit in DOMjudge's files, or 0. The legacy format has no key for it."""
    text = package.text(".timelimit") if ".timelimit" in package.files else ""
    found = re.search(r"\d+(\.\d+)?", text or package.domjudge_setting("timelimit"))
    return float(found[0]) if found else 0


def _within_range(seconds: float) -> float:
    seconds = min(max(round(seconds, 2), 0.01), MOST_SECONDS)
    return int(seconds) if seconds == int(seconds) else seconds


def stated_limits(package: Package) -> dict[str, Any]:
    """Return a key for each limit that the package states."""
    limits = package.problem.table("limits")
    keys = {}
    if seconds := limits.number("time_limit", 0, MOST_SECONDS) or _domjudge_time_limit(package):
        keys["time_limit"] = _within_range(seconds)
    if megabytes := limits.number("memory", 0, MOST_MB):
        keys["memory_limit"] = max(math.ceil(megabytes), LEAST_MB)
    if (output := limits.number("output", Limits.output_mb, MOST_OUTPUT_MB)) != Limits.output_mb:
        keys["output_limit"] = max(math.ceil(output), 1)
    return keys


def time_multiplier(package: Package) -> float:
    """Return how many times the slowest accepted run the time limit is to be."""
    limits = package.problem.table("limits")
    factor = limits.number("time_multiplier", 5 if package.is_legacy else 2)
    return max(limits.table("time_multipliers").number("ac_to_time_limit", factor), 1)


def inferred_time_limit(package: Package, slowest: float) -> float:
    """Apply the format's rule: a multiple of the slowest accepted run, rounded up."""
    step = package.problem.table("limits").number("time_resolution", 1) or 1
    return _within_range(math.ceil(slowest * time_multiplier(package) / step) * step)
