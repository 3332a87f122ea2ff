"""Generate inputs until one makes a program fail, then shrink it."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import inf
from random import Random
from typing import Any

from hypothesis import Phase, Verbosity, find, settings
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import NoSuchExample
from hypothesis.internal.conjecture import providers

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result
from wintergames.toolchain.program import Program

BATCH = 250
"""Hypothesis remembers every input of a run, so many short runs keep memory flat."""


class _Enough(BaseException):
    """Ends a run of Hypothesis, which would take an ordinary exception for a finding."""


@dataclass(frozen=True)
class Budget:
    inputs: int
    seconds: float = inf
    shrink_seconds: float = 60


def explore(
    event: Event, seed: str, fails: Callable[[Case], Any], most: int = BATCH
) -> Case | None:
    """One run of Hypothesis: the smallest input that fails, if it finds one and is not stopped."""
    set_hypothesis_home_dir(places.cache() / "hypothesis")
    # Hypothesis mixes in constants from whichever modules are loaded, so a seed would not repeat.
    vars(providers)["is_local_module_file"] = lambda _: False
    options = settings(
        max_examples=most,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        verbosity=Verbosity.quiet,
    )
    with suppress(NoSuchExample, _Enough):
        return find(event.rules.inputs, fails, settings=options, random=Random(seed))
    return None


class Search:
    """Inputs run in the judge's pool while Hypothesis makes the next ones.

    So Hypothesis hears of no failure at first. To shrink one, its run is replayed up to that input.
    """

    def __init__(
        self,
        judge: Judge,
        event: Event,
        programs: Sequence[Program],
        budget: Budget,
        advance: Callable[[], None] = lambda: None,
    ) -> None:
        self._judge, self._event, self._programs = judge, event, programs
        self._budget, self._advance = budget, advance
        self._seen: set[int] = set()
        self._running: deque[Future[list[Result]]] = deque()
        self._deadline = time.monotonic() + budget.seconds
        self.tried = 0
        self.failure: list[Result] = []
        """Every program's result on the smallest input found that fails one of them."""

    def run(self, seed: int) -> None:
        for batch in count():
            batch_seed, before = f"{seed}/{self._event.id}/{batch}", len(self._seen)
            explore(self._event, batch_seed, self._launch)
            self._collect(leave=0)
            if self.failure:
                self._shrink(batch_seed)
            if self._done() or len(self._seen) == before:
                return

    def _trials(self, case: Case) -> list[Result]:
        return [Result(self._event, case, program) for program in self._programs]

    def _done(self) -> bool:
        spent = len(self._seen) >= self._budget.inputs or time.monotonic() > self._deadline
        return spent or bool(self.failure)

    def _launch(self, case: Case) -> bool:
        if case.fingerprint not in self._seen:
            self._seen.add(case.fingerprint)
            trials = self._trials(case)
            self._running.append(self._judge.pool.submit(self._judge.run_together, trials))
            self._collect(leave=2 * self._judge.settings.jobs)
        if self._done():
            raise _Enough
        return False

    def _collect(self, leave: int) -> None:
        """In order, so that the same seed finds the same failure."""
        while len(self._running) > leave and not self.failure:
            results = self._running.popleft().result()
            self.tried += 1
            self._advance()
            if any(result.failed for result in results):
                self.failure = results
                for future in self._running:
                    future.cancel()

    def _shrink(self, batch_seed: str) -> None:
        smallest = found = self.failure[0].case
        known: dict[int, bool] = {}
        deadline = time.monotonic() + self._budget.shrink_seconds

        def fails(case: Case) -> bool:
            nonlocal smallest
            if case.fingerprint == found.fingerprint:
                known[case.fingerprint] = True
            elif not known:  # Still replaying the inputs that passed.
                return False
            elif case.fingerprint not in known:
                if time.monotonic() > deadline:
                    raise _Enough
                results = self._judge.run_together(self._trials(case), confirm=False)
                known[case.fingerprint] = any(result.failed for result in results)
                if known[case.fingerprint] and case.size <= smallest.size:
                    smallest = case
            return known[case.fingerprint]

        shrunk = explore(self._event, batch_seed, fails) or smallest
        shrunk = min(shrunk, smallest, key=lambda case: case.size)
        if shrunk.fingerprint != found.fingerprint:
            confirmed = self._judge.run_together(self._trials(shrunk))
            if any(result.failed for result in confirmed):
                self.failure = confirmed
