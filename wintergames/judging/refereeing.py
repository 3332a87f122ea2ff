"""Let an event's referee, in the rules' worker, play against a program on a terminal."""

import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from wintergames.catalog.rules import (
    UNEXPECTED,
    ProgramEndedError,
    RuleError,
    Rules,
    Ruling,
    Terminal,
)
from wintergames.catalog.rules_process import SECONDS, call
from wintergames.catalog.rules_worker import ask
from wintergames.execution.session import Session
from wintergames.execution.spec import LimitError, Limits
from wintergames.execution.terminal import Conversation
from wintergames.judging.results import Result, Trial, Verdict

EXTRA_SECONDS_A_GAME = 0.1
ENDED_EARLY = "ended early"


def _refereed(rules: Rules, games: int, seed: str) -> Ruling:
    """This runs in the rules' worker."""
    assert rules.referee
    terminal = Terminal(ask, SECONDS + games * EXTRA_SECONDS_A_GAME)
    try:
        drawn = rules.referee(terminal, games, Random(seed))
        if isinstance(drawn, RuleError):
            raise drawn
    except RuleError as error:
        return Ruling(str(error.rule), str(error.reason))
    except ProgramEndedError:
        return Ruling(ENDED_EARLY, "")
    if isinstance(drawn, Iterator):  # A generator has not even begun to play.
        raise TypeError("`referee` must return, and not yield.")
    if drawn is False:
        return Ruling("refused", "The referee refuses this play.")
    return Ruling.passing(None if drawn is True else drawn)


def _result(trial: Trial, terminal: Conversation, games: int, limits: Limits) -> Result:
    def answer(method: str, *arguments: object) -> object:
        return getattr(terminal, method)(*arguments)

    try:
        ruling = call(trial.event.rules, _refereed, games, trial.case.text, answer=answer)
    except LimitError as error:
        reason = f"Time ran out in game {terminal.game}, waiting for {terminal.awaited}."
        result = trial.past_limit(error.limit, limits)
        return replace(result, reason=reason) if result.verdict is Verdict.TIMEOUT else result
    if ruling.rule == ENDED_EARLY and not ruling.reason:
        reason = f"It ended in game {terminal.game} of {games}, before {terminal.awaited}."
        if terminal.game > 1:
            reason += " It must play as many games as its first argument asks for."
        ruling = ruling._replace(reason=reason)
    return trial.ruled(ruling)


def play(trial: Trial, session: Session, limits: Limits) -> Result:
    """The first fault is the verdict."""
    started, games = time.monotonic(), int(next(iter(trial.case.text.split()), 1))
    session.hold_to(replace(limits, seconds=limits.seconds + games * EXTRA_SECONDS_A_GAME))
    terminal = Conversation(session, patience=limits.seconds)
    result = _result(trial, terminal, games, limits)
    if result.rule == UNEXPECTED:  # What the referee read may be a crash's first line.
        terminal.drain()
    if session.status and result.rule in ("", UNEXPECTED, ENDED_EARLY):
        result = trial.crashed(session.status, terminal.transcript, limits)
    seconds, transcript = time.monotonic() - started, terminal.transcript
    return replace(result, seconds=seconds, status=session.status, transcript=transcript)
