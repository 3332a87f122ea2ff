"""Make inputs from an event's strategy, and shrink one that fails. A seed repeats both."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.loading import fault_in
from wintergames.errors import InputError

BATCH = 250
"""Hypothesis remembers every input of a run, so many short runs keep memory flat."""


class Generated(NamedTuple):
    case: Case
    batch: str
    """The seed of the run of Hypothesis that made it."""


class _Stop(BaseException):
    """Ends a run of Hypothesis, which would take an ordinary exception for a finding."""


@cache
def _make_seeds_repeat() -> None:
    """Hypothesis mixes in constants from whichever modules are loaded, and no setting stops it.

    So this sets two private names, which tests/test_generating.py guards.
    """
    from hypothesis.configuration import set_hypothesis_home_dir
    from hypothesis.internal.conjecture import providers
    from hypothesis.internal.constants_ast import Constants

    set_hypothesis_home_dir(places.cache() / "hypothesis")
    vars(providers)["_get_local_constants"] = Constants
    providers.CONSTANTS_CACHE.cache.clear()


def _explore(event: Event, batch: str, fails: Callable[[Case], bool]) -> None:
    """One run of Hypothesis. It shrinks the first input that fails, until `fails` stops it."""
    from hypothesis import Phase, Verbosity, find, settings
    from hypothesis.errors import NoSuchExample

    strategy, rules_file = event.rules.inputs, event.rules_file
    if strategy is None or rules_file is None:
        return
    _make_seeds_repeat()
    options = settings(
        max_examples=BATCH,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        verbosity=Verbosity.quiet,
    )
    not_the_strategys: list[Exception] = []

    def visit(case: object) -> bool:
        if not isinstance(case, Case) or not isinstance(case.text, str):
            raise TypeError(f"`inputs` must yield a Case of text, as as_case() does, not {case!r}")
        try:
            return fails(case)
        except Exception as error:
            not_the_strategys.append(error)
            raise _Stop from error

    try:
        with suppress(NoSuchExample, _Stop):
            find(strategy, visit, settings=options, random=Random(batch))
    except Exception as error:
        raise InputError(fault_in(rules_file, error)) from error
    if not_the_strategys:
        raise not_the_strategys[0]


def generate(
    event: Event, seed: int, wanted: int, keep: Callable[[Case], bool] = lambda _: True
) -> Iterator[Generated]:
    """So many different inputs, or all that the strategy has."""
    seen: set[int] = set()
    new: list[Case] = []

    def collect(case: Case) -> bool:
        if len(seen) >= wanted:
            raise _Stop
        if keep(case) and case.fingerprint not in seen:
            seen.add(case.fingerprint)
            new.append(case)
        return False

    for number in count():
        batch = f"{seed}/{event.id}/{number}"
        _explore(event, batch, collect)
        yield from (Generated(case, batch) for case in new)
        if not new or len(seen) >= wanted:
            return
        new.clear()


def shrink(event: Event, found: Generated, fails: Callable[[Case], bool], seconds: float) -> Case:
    """The smallest failing input that turns up in that time.

    Hypothesis shrinks only what it has just made, so its run is replayed up to the input found.
    """
    smallest, deadline = found.case, time.monotonic() + seconds
    known: dict[int, bool] = {}

    def fails_once_found(case: Case) -> bool:
        nonlocal smallest
        if case.fingerprint == found.case.fingerprint:
            known[case.fingerprint] = True
        elif known and case.fingerprint not in known:
            if time.monotonic() > deadline:
                raise _Stop
            known[case.fingerprint] = fails(case)
            if known[case.fingerprint] and case.size <= smallest.size:
                smallest = case
        return known.get(case.fingerprint, False)

    _explore(event, found.batch, fails_once_found)
    return smallest
