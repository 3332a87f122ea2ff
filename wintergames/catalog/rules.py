"""What an event's `rules.py` tells the judge."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from typing import TYPE_CHECKING, Any, NamedTuple

from wintergames.catalog.case import Case

if TYPE_CHECKING:
    from random import Random

    from hypothesis.strategies import SearchStrategy

UNEXPECTED = "unexpected line"
"""A referee's label for a line that is no move of the game, and so may be the start of a crash."""


class RuleError(Exception):
    """An answer breaks a rule.

    `rule` is a short label, the same for every answer that goes wrong in this way.
    `reason` tells the learner what happened, in a sentence.
    """

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(reason)
        self.rule = rule
        self.reason = reason


class Ruling(NamedTuple):
    """What a checker or a referee makes of a run. A pass breaks no rule."""

    rule: str | None
    reason: str
    drawn: str | None = None

    @classmethod
    def passing(cls, drawn: object) -> Ruling:
        return cls(None, "", None if drawn is None else repr(drawn))


class ProgramEndedError(Exception):
    pass


class Terminal:
    """The terminal on which a referee plays against a program."""

    def __init__(self, ask: Callable[..., Any], seconds: float) -> None:
        """`ask` calls the kit's real terminal. The referee gets so much processor time."""
        self._kit, self._until = ask, time.process_time() + seconds
        self.game = 0
        """The number of the current game, from 1."""

    def _ask(self, *question: object) -> Any:
        if time.process_time() > self._until:
            raise SystemExit("the referee never ends")
        return self._kit(*question)

    def new_game(self) -> None:
        """Begin a game. A failure shows the transcript from here on."""
        self.game += 1
        self._ask("new_game")

    def read_line(self, awaited: str, or_prompt: str = "") -> str:
        """The next line that is not blank, or this prompt. `awaited` names it in messages."""
        line: str | None = self._ask("read_line", str(awaited), or_prompt and str(or_prompt))
        if line is None:
            raise ProgramEndedError
        return line

    def wait_for_prompt(self, moves: re.Pattern[str]) -> None:
        """Let the program show a prompt of its own choosing, unless it prints one of `moves`."""
        self._ask("wait_for_prompt", re.compile(moves))

    def send(self, text: str) -> None:
        """Type a line."""
        self._ask("send", str(text))

    def remaining_lines(self, or_prompt: str = "") -> Iterator[str]:
        """The lines that the program prints until it exits."""
        with suppress(ProgramEndedError):
            while True:
                yield self.read_line("the program to exit after its last game", or_prompt)


@dataclass(frozen=True)
class Source:
    """The source of a program that reads itself, and what its language can take."""

    text: str
    comment: str
    """What starts a comment line, or nothing if that is not known."""
    takes_byte_order_mark: bool
    takes_carriage_returns: bool


@dataclass(frozen=True)
class Rules:
    inputs: SearchStrategy[Case] | None = None
    """Yields valid inputs only, and favours the edges."""

    check: Callable[..., object] | None = None
    """For many right answers: raises RuleError, or gives False, unless the lines are one.

    It takes the case and the lines; and, if it has a third parameter, those of the stored answer.
    """

    drawn: Callable[[Case, list[str]], object] | None = None
    """For random answers, beside `check`: the part of an output that a second run must change.

    It gives None when the case is so small that two fair runs could well agree.
    """

    referee: Callable[[Terminal, int, Random], object] | None = None
    """For a dialogue: plays that many games, and raises RuleError at the first broken rule.

    It gives what the program drew, as `drawn` does.
    """

    own_source: Callable[[Case, Source], tuple[str, str]] | None = None
    """For a program that reads itself: the source to run for this case, and its answer."""

    @property
    def reads_expected(self) -> bool:
        parameters = signature(self.check).parameters.values() if self.check else ()
        needed = (p for p in parameters if p.default is p.empty)
        return sum(p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) for p in needed) == 3
