"""Turn an entry's grade into what its author is told, as JSON can hold it."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from wintergames.grading.entries import Entry
from wintergames.judging.comparisons import needs_judging_code
from wintergames.judging.replay import LONGEST_CODE, replay_code
from wintergames.judging.results import Grade, Result
from wintergames.keys_and_signals import join_command
from wintergames.reports.exports import json_entry
from wintergames.reports.failures import Failed
from wintergames.reports.summary import (
    ON_SECRET_CASES,
    notes_on_passes,
    reasons_not_run,
    review,
    secret_failures,
)

FOR_THE_ORGANISER = (
    "That is no fault of yours: something was missing or broken where it was graded. Tell the "
    "organiser, who has the details and can grade it again."
)
WITHHELD = "The events that you were given lack the code that judges an answer"
SECRET = "You do not have the secret cases"
TOO_LARGE = "The input is too large for a command line"


def _why_not_judged(entry: Entry, shown: Sequence[Result]) -> str:
    """Say only what the author can mend. The rest may tell of the organiser's machine."""
    ran = [r for r in shown if r.status is not None and not r.is_the_events_fault]
    return entry.problem or " ".join(reasons_not_run(ran)) or FOR_THE_ORGANISER


def _flags_to_repeat(entry: Entry, failure: Result | None) -> tuple[list[str], str]:
    """Return the flags that make `judge` show this failure on the handout, or why none can."""
    event = entry.event
    if event.hand_out_rules is False and needs_judging_code(event):
        return [], WITHHELD
    if failure is None:
        return [], SECRET
    if not failure.case.is_generated:
        return ["--case", failure.case.name], ""
    code = replay_code(failure.case)
    return (["--replay", code], "") if len(code) <= LONGEST_CODE else ([], TOO_LARGE)


def _feedback(entry: Entry, grade: Grade, flags: Sequence[str]) -> dict[str, Any]:
    """Return the values that `feedback.html` shows. They name no secret case."""
    shown = [result for result in grade.results if not result.case.secret]
    selection, cannot_show = _flags_to_repeat(entry, grade.failure)
    described = grade.failure and Failed(grade.failure, also=grade.also_failed).described()
    name = entry.file.inside.name.removesuffix(".txt")
    words = ["wintergames", "judge", entry.event.id, name, *flags]
    if not entry.event.built_in:
        words += ["--games", "HANDOUT"]
    if described and described.is_cut:
        words.append("--full")
    return {
        "failure": described and asdict(described),
        "secret_failures": secret_failures(grade),
        "on_secret_cases": ON_SECRET_CASES,
        "skipped": sum(result.was_skipped for result in grade.stored),
        "generated": grade.generated,
        "not_judged": _why_not_judged(entry, shown),
        "can_be_mended": bool(entry.problem),
        "notes": notes_on_passes(shown),
        "review": review(grade.remarks),
        "command": join_command(words + selection),
        "selection": selection[0] if selection else "",
        "cannot_show": cannot_show,
        "save_as": name if name != entry.file.inside.name else "",
        "has_handout": not entry.event.built_in,
    }


def describe(
    entry: Entry, grade: Grade, flags: Sequence[str]
) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    """Return the organiser's results and the author's feedback. `flags` repeat the limits."""
    return list(map(json_entry, grade.results)), _feedback(entry, grade, flags)
