"""What an event's module tells the judge."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wintergames.catalog.case import Case

if TYPE_CHECKING:
    from random import Random

    from hypothesis.strategies import SearchStrategy

    from wintergames.running.terminal import Terminal
    from wintergames.toolchain.program import Program


class RuleError(Exception):
    """An answer breaks a rule.

    `rule` is a short label, the same for every answer that goes wrong in this way.
    `reason` tells the learner what happened, in a sentence.
    """

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(reason)
        self.rule = rule
        self.reason = reason


SAME_TWICE = RuleError(
    "same twice",
    "Two runs drew exactly the same. Is nothing shuffled, or is the seed fixed, or taken from a "
    "clock in whole seconds?",
)


@dataclass(frozen=True)
class Rules:
    inputs: SearchStrategy[Case]
    """Yields valid inputs only, and favours the edges."""

    check: Callable[[Case, list[str]], None] | None = None
    """For many right answers: raises RuleError unless the output's lines are one of them."""

    drawn: Callable[[Case, list[str]], object] | None = None
    """For random answers: the part of a valid output that a second run must change.

    It gives None when the case is so small that two fair runs could well agree.
    """

    referee: Callable[[Terminal, int, Random], object] | None = None
    """For a dialogue: plays that many games, and raises RuleError at the first broken rule.

    It gives what the program drew, as `drawn` does.
    """

    own_source: Callable[[Case, bytes, Program], tuple[bytes, str]] | None = None
    """For a program that reads itself: the source to run for this case, and its answer."""

    @property
    def one_answer(self) -> bool:
        """Whether all right programs print the same."""
        return not (self.check or self.referee or self.own_source)
