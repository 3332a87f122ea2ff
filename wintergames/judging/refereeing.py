"""Judge a dialogue: the event's referee plays against the program on a terminal."""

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
    """Run the referee for `games` games and return its ruling. This runs in the rules' worker."""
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
    if isinstance(drawn, Iterator):  # A referee that yields has not played at all.
        raise TypeError("`referee` must return, and not yield.")
    if drawn is False:
        return Ruling("refused", "The referee refuses this play.")
    return Ruling.passing(None if drawn is True else drawn)


def _result(trial: Trial, terminal: Conversation, games: int, limits: Limits) -> Result:
    """Serve the referee's requests from `terminal`, and turn its ruling into a result."""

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
    """Play the trial's case against the program running in `session`, and return the result.

    The first fault decides the verdict: a crash counts only if no rule was broken before it.
    """
    started, games = time.monotonic(), int(next(iter(trial.case.text.split()), 1))
    session.hold_to(replace(limits, seconds=limits.seconds + games * EXTRA_SECONDS_A_GAME))
    terminal = Conversation(session, patience=limits.seconds)
    result = _result(trial, terminal, games, limits)
    if result.rule == UNEXPECTED:  # The unexpected line may begin the report of a crash.
        terminal.drain()
    if session.status and result.rule in ("", UNEXPECTED, ENDED_EARLY):
        result = trial.crashed(session.status, terminal.transcript, limits)
    seconds, transcript = time.monotonic() - started, terminal.transcript
    return replace(result, seconds=seconds, status=session.status, transcript=transcript)
