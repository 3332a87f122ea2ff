"""What `validate` finds: errors, advice, and checks that could not be run."""

from typing import NamedTuple


class Finding(NamedTuple):
    """An error makes verdicts wrong or impossible. Advice points to a probable mistake."""

    is_error: bool
    sentence: str
    was_not_run: bool = False
    """The machine kept something from being checked. The event may be sound."""
    is_style: bool = False
    """It is advice on how the built-in events are written, which only `--strict` gives."""


def error(sentence: str) -> Finding:
    return Finding(True, sentence)


def advice(sentence: str) -> Finding:
    return Finding(False, sentence)


def style(sentence: str) -> Finding:
    return Finding(False, sentence, is_style=True)


def not_run(reason: str) -> Finding:
    return Finding(False, reason, was_not_run=True)
