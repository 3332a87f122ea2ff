"""Reads a header that numbers a ballot's columns, such as `Voter,2nd choice,1st choice`."""

import re
from collections.abc import Sequence

CHOICE = "(?:choice|rank|preference|pref|pick|place|vote|candidate)"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
RANK = rf"(?:{'|'.join(ORDINALS)}|\d+(?:st|nd|rd|th))"


def rank_of(label: str) -> int | None:
    """Return the rank that `label` names, such as 2 for `2nd choice`, `Choice 2` or `Second`."""
    rest = re.sub(rf"{CHOICE}|[\W_]", "", label.lower())
    if rest in ORDINALS:
        return ORDINALS.index(rest) + 1
    number = re.fullmatch("([0-9]{1,4})(st|nd|rd|th)?", rest)
    return int(number[1]) if number else None


def ranked_columns(labels: Sequence[str]) -> list[int]:
    """Return the positions in `labels` of the first choice, the second, and so on.

    The list is empty unless the labels number two or more columns from 1, with no gap.
    """
    ranked = []
    for at, label in enumerate(labels):
        if (rank := rank_of(label)) is not None:
            ranked.append((rank, at))
        elif re.search(rf"\b({CHOICE}s?|last$)\b", label, re.IGNORECASE):
            return []  # A choice with no number can be neither placed nor left out.
    ranked.sort()
    if len(ranked) < 2 or [rank for rank, _ in ranked] != list(range(1, len(ranked) + 1)):
        return []
    return [at for _, at in ranked]
