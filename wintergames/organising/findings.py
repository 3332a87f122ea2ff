"""What `validate` says about an event."""

from typing import NamedTuple


class Finding(NamedTuple):
    """An error makes verdicts wrong or impossible. Advice makes the event better."""

    is_error: bool
    sentence: str


def error(sentence: str) -> Finding:
    return Finding(True, sentence)


def advice(sentence: str) -> Finding:
    return Finding(False, sentence)
