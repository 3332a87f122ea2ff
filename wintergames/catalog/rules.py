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
    """A checker's or a referee's decision on a run. For a pass, `rule` is None."""

    rule: str | None
    reason: str
    drawn: str | None = None

    @classmethod
    def passing(cls, drawn: object) -> Ruling:
        return cls(None, "", None if drawn is None else repr(drawn))


class ProgramEndedError(Exception):
    """A referee awaits a line, and the program has ended."""


class Terminal:
    """The terminal on which a referee plays against a program."""

    def __init__(self, ask: Callable[..., Any], seconds: float) -> None:
        """`ask` calls the kit's real terminal. The referee gets `seconds` of processor time."""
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
        """Return the next line that is not blank, or the prompt `or_prompt` if that comes first.

        `awaited` says what the referee expects, for messages. Raises ProgramEndedError if the
        program has ended.
        """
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
        """Yield the lines that the program prints until it exits."""
        with suppress(ProgramEndedError):
            while True:
                yield self.read_line("the program to exit after its last game", or_prompt)


@dataclass(frozen=True)
class Source:
    """The source of a program that reads itself, and what its language can take."""

    text: str
    comment: str
    """The sign that starts a comment line, or "" if it is not known."""
    takes_byte_order_mark: bool
    takes_carriage_returns: bool


@dataclass(frozen=True)
class Rules:
    """An event's own code for generating inputs and judging answers. Every part is optional."""

    inputs: SearchStrategy[Case] | None = None
    """A strategy for generated cases. It yields only valid inputs, and favours edge cases."""

    check: Callable[..., object] | None = None
    """A checker, for an event with many right answers.

    It takes the case, the output's lines and, if it has a third parameter, the stored answer's
    lines. It raises RuleError or returns False if the output is wrong.
    """

    drawn: Callable[[Case, list[str]], object] | None = None
    """For random answers, beside `check`: returns the part of an output that must vary by run.

    It returns None when the case is so small that two fair runs could well agree.
    """

    referee: Callable[[Terminal, int, Random], object] | None = None
    """A referee, for a dialogue. It takes a terminal, a number of games and a random generator.

    It plays the games, and raises RuleError at the first broken rule. It returns what the program
    drew, as `drawn` does.
    """

    own_source: Callable[[Case, Source], tuple[str, str]] | None = None
    """For a program that reads itself: returns the source to run for a case, and its answer."""

    @property
    def reads_expected(self) -> bool:
        """Whether `check` requires a third argument, the stored answer's lines."""
        parameters = signature(self.check).parameters.values() if self.check else ()
        needed = (p for p in parameters if p.default is p.empty)
        return sum(p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) for p in needed) == 3
