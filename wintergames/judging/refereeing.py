"""Let an event's referee play against a program on a terminal.

A dialogue's case is no input, but the referee's orders: the number of games, which becomes the
program's argument, and perhaps a seed for the referee's moves. An empty case is one game with no
argument.
"""

import re
import time
from concurrent.futures import CancelledError
from dataclasses import replace
from random import Random

from wintergames.catalog.case import Case
from wintergames.catalog.loading import fault_in
from wintergames.catalog.rules import UNEXPECTED, RuleError
from wintergames.errors import InputError
from wintergames.judging import endings
from wintergames.judging.launching import Launcher
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.running.outcome import LimitError, Limits
from wintergames.running.terminal import ProgramEndedError, Terminal

EXTRA_SECONDS_A_GAME = 0.1
ENDED_EARLY = "ended early"


def arguments(case: Case) -> list[str]:
    if not re.fullmatch(r"\s*([1-9][0-9]{0,3}(\s+\S+)?)?\s*", case.text):
        raise InputError(f"Case {case.name}: a dialogue's case is a number of games, up to 9999.")
    return case.text.split()[:1]


def broken_rules(trial: Trial, error: Exception) -> Result:
    """A fault of the event's is none of the program's."""
    fault = fault_in(trial.event.rules_file or trial.event.home, error)
    return trial.result(Verdict.NOT_RUN, f"The event's rules are broken ({fault}).")


def _ended_early(trial: Trial, terminal: Terminal, games: int) -> Result:
    reason = f"It ended in game {terminal.game} of {games}, before {terminal.awaited}."
    if terminal.game > 1:
        reason += " It must play as many games as its first argument asks for."
    return replace(trial.result(Verdict.WRONG_ANSWER, reason), rule=ENDED_EARLY)


def _referee(trial: Trial, terminal: Terminal, games: int, limits: Limits) -> tuple[Result, object]:
    referee = trial.event.rules.referee
    assert referee
    try:
        return trial.result(Verdict.PASS), referee(terminal, games, Random(trial.case.text))
    except RuleError as error:
        return replace(trial.result(Verdict.WRONG_ANSWER, error.reason), rule=error.rule), None
    except ProgramEndedError:
        return _ended_early(trial, terminal, games), None
    except LimitError as error:
        result = endings.past_limit(trial, error.limit, limits)
        if result.verdict is Verdict.TIMEOUT:
            reason = f"Time ran out in game {terminal.game}, waiting for {terminal.awaited}."
            result = replace(result, reason=reason)
        return result, None
    except CancelledError:
        raise
    except Exception as error:
        return broken_rules(trial, error), None


def play(trial: Trial, launcher: Launcher) -> tuple[Result, object]:
    """The result, and what the program drew. The first fault is the verdict."""
    orders, limits = arguments(trial.case), launcher.limits(trial.program)
    games = int(orders[0]) if orders else 1
    with launcher.on_terminal(trial, *orders) as child:
        started = time.monotonic()
        child.hold_to(replace(limits, seconds=limits.seconds + games * EXTRA_SECONDS_A_GAME))
        terminal = Terminal(child, patience=limits.seconds)
        result, drawn = _referee(trial, terminal, games, limits)
        if result.rule == UNEXPECTED:  # What the referee read may be a crash's first line.
            terminal.drain()
        if child.status and result.rule in ("", UNEXPECTED, ENDED_EARLY):
            result = endings.crashed(trial, child.status, terminal.transcript)
        seconds, transcript = time.monotonic() - started, terminal.transcript
        return replace(result, seconds=seconds, status=child.status, transcript=transcript), drawn
