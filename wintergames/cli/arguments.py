"""Flags arrive as text, so that a bad one gets a message of ours and exit code 2."""

import re
from pathlib import Path

from wintergames.errors import InputError
from wintergames.judging.judge import Settings, default_jobs
from wintergames.running.outcome import Limits


def whole_number(flag: str, text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text) or not lowest <= int(text) <= highest:
        raise InputError(f"--{flag} takes a whole number from {lowest} to {highest}, not {text!r}.")
    return int(text)


def seed_number(text: str) -> int:
    return whole_number("seed", text, 0, 2**64 - 1)


def settings(
    *,
    fresh: bool = False,
    jobs: str = "",
    time_limit: str = "",
    offline: bool = False,
    sandbox: bool = False,
) -> Settings:
    limits = Limits()
    if time_limit:
        if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", time_limit) or not float(time_limit):
            raise InputError(f"--time-limit takes seconds, such as 2 or 0.5, not {time_limit!r}.")
        limits = Limits(seconds=float(time_limit))
    workers = whole_number("jobs", jobs, 1, 64) if jobs else default_jobs()
    return Settings(fresh, workers, offline, limits, sandbox=sandbox)


def optional_path(text: str) -> Path | None:
    return Path(text) if text and text != "-" else None


def report_path(text: str) -> Path | None:
    """Checked now, so that a long run does not end with nowhere to write."""
    if not text:
        return None
    path = Path(text)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file for the report.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
