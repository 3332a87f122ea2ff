"""Seat a program at a terminal with an event's referee.

A dialogue's case is no input, but the referee's orders: the number of games, which becomes the
program's argument, and perhaps a seed for the referee's moves. An empty case is one game with no
argument.
"""

import re
import time
from dataclasses import replace
from random import Random

from wintergames.catalog.case import Case
from wintergames.errors import InputError
from wintergames.judging.assess import broke, crashed, past_limit
from wintergames.judging.results import Result, Verdict
from wintergames.judging.rules import SAME_TWICE, RuleError
from wintergames.running.outcome import Command, LimitError, Limits
from wintergames.running.runner import Runner
from wintergames.running.terminal import ProgramEndedError, Terminal

EXTRA_SECONDS_A_GAME = 0.1
ENDED_EARLY = "ended early"
UNEXPECTED = "unexpected line"
"""A referee's label for a line that is no move of the game at all."""


def arguments(case: Case) -> list[str]:
    if not re.fullmatch(r"\s*([1-9][0-9]{0,3}(\s+\S+)?)?\s*", case.text):
        raise InputError(f"Case {case.name}: a dialogue's case is a number of games, up to 9999.")
    return case.text.split()[:1]


def play(trial: Result, command: Command, runner: Runner, limits: Limits) -> Result:
    result, drawn = _play_once(trial, command, runner, limits)
    if result.passed and drawn is not None:
        second, drawn_again = _play_once(trial, command, runner, limits)
        if second.failed:
            return second
        if drawn_again == drawn:
            return broke(result, SAME_TWICE)
    return result


def _play_once(
    trial: Result, command: Command, runner: Runner, limits: Limits
) -> tuple[Result, object]:
    referee, games, drawn = trial.event.rules.referee, int(*arguments(trial.case)) or 1, None
    assert referee
    with runner.start(command, trial.case, trial.event.folder, terminal=True) as (child, _):
        started = time.monotonic()
        child.hold_to(replace(limits, seconds=limits.seconds + games * EXTRA_SECONDS_A_GAME))
        terminal = Terminal(child, patience=limits.seconds)
        try:
            drawn = referee(terminal, games, Random(trial.case.text))
            result = replace(trial, verdict=Verdict.PASS)
        except RuleError as error:
            result = broke(trial, error)
        except ProgramEndedError:
            reason = f"It ended in game {terminal.game} of {games}, before {terminal.awaited}."
            result = broke(trial, RuleError(ENDED_EARLY, reason))
        except LimitError as error:
            result = past_limit(trial, error.limit, limits)
            if error.limit.is_time:
                reason = f"Time ran out in game {terminal.game}, waiting for {terminal.awaited}."
                result = replace(result, reason=reason)
        if result.rule == UNEXPECTED:  # What the referee heard may be a crash's first line.
            terminal.drain()
        if child.status and result.rule in ("", UNEXPECTED, ENDED_EARLY):
            result = crashed(trial, child.status)
        seconds = time.monotonic() - started
        return replace(
            result, seconds=seconds, status=child.status, transcript=terminal.transcript
        ), drawn
