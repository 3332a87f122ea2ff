"""Judge a dialogue: the event's referee plays against the program on a terminal."""

import re
import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from wintergames.catalog.case import Case
from wintergames.catalog.rules import (
    UNEXPECTED,
    ProgramEndedError,
    RuleError,
    Rules,
    Ruling,
    Terminal,
)
from wintergames.catalog.rules_process import SECONDS, call
from wintergames.errors import BuildError, InputError
from wintergames.execution.conversation import Conversation
from wintergames.execution.spec import LimitError
from wintergames.judging.endings import crashed, diagnosed, past_limit
from wintergames.judging.kinds.kind import Kind
from wintergames.judging.results import Result, Verdict
from wintergames.languages.runnable import Runnable

EXTRA_SECONDS_A_GAME = 0.1
ENDED_EARLY = "ended early"


def _refereed(rules: Rules, games: int, seed: str) -> Ruling:
    """Run the referee for `games` games and return its ruling. This runs in the rules' worker."""
    from wintergames.catalog.rules_worker import ask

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


def _ruling(runnable: Runnable, case: Case, terminal: Conversation, games: int) -> Result:
    """Serve the referee's requests from `terminal`, and turn its ruling into a result."""

    def answer(method: str, *arguments: object) -> object:
        return getattr(terminal, method)(*arguments)

    try:
        ruling = call(runnable.event.rules, _refereed, games, case.text, answer=answer)
    except LimitError as error:
        reason = f"Time ran out in game {terminal.game}, waiting for {terminal.awaited}."
        result = past_limit(runnable, case, error.limit)
        return replace(result, reason=reason) if result.verdict is Verdict.TIMEOUT else result
    if ruling.rule == ENDED_EARLY and not ruling.reason:
        reason = f"It ended in game {terminal.game} of {games}, before {terminal.awaited}."
        if terminal.game > 1:
            reason += " It must play as many games as its first argument asks for."
        ruling = ruling._replace(reason=reason)
    return Result.ruled(runnable, case, ruling)


class Dialogue(Kind):
    """A case's text is no input, but the referee's orders.

    They are the number of games, which becomes the program's argument, and perhaps a seed for the
    referee's moves. An empty case is one game, and the program gets no argument.
    """

    input_label = ""
    starter = "dialogue"

    def prepare(self, runnable: Runnable) -> Runnable:
        return runnable.fresh()

    def check_case(self, case: Case) -> None:
        if not re.fullmatch(r"\s*([1-9][0-9]{0,3}(\s+\S+)?)?\s*", case.text):
            raise InputError(
                f"Case {case.name}: a dialogue's case is a number of games, up to 9999."
            )

    def with_arguments(self, case: Case) -> Case:
        """Return the case as the program is started on it."""
        self.check_case(case)
        return replace(case, arguments=case.arguments or tuple(case.text.split()[:1]))

    def attempt(self, runnable: Runnable, case: Case) -> Result:
        """Play the games. The first fault decides: a crash counts if no rule was broken before."""
        if self.event.withheld:
            return Result.withheld(runnable, case)
        try:
            runnable.build()
        except BuildError as error:
            return diagnosed(Result.stopped(runnable, case, error))
        with runnable.interact(self.with_arguments(case)) as session:
            started, limits = time.monotonic(), runnable.limits
            games = int(next(iter(case.text.split()), 1))
            session.enforce_limits(
                replace(limits, seconds=limits.seconds + games * EXTRA_SECONDS_A_GAME)
            )
            terminal = Conversation(session, patience=limits.seconds)
            result = _ruling(runnable, case, terminal, games)
            if result.rule == UNEXPECTED:  # The unexpected line may begin the report of a crash.
                terminal.drain()
            if session.status and result.rule in ("", UNEXPECTED, ENDED_EARLY):
                result = crashed(runnable, case, session.status, terminal.transcript)
            seconds, transcript = time.monotonic() - started, terminal.transcript
        return diagnosed(
            replace(result, seconds=seconds, status=session.status, transcript=transcript)
        )
