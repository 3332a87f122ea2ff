"""Make inputs from an event's strategy, and shrink one that fails. A seed repeats both."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from typing import Any, NamedTuple

from wintergames import places
from wintergames.catalog.case import Case, File
from wintergames.catalog.manifest import stays_inside
from wintergames.catalog.rules import Rules
from wintergames.catalog.rules_process import RulesFile, call

BATCH = 250
"""Hypothesis remembers every input of a run, so many short runs keep memory flat."""


class Generated(NamedTuple):
    """A generated case, with what it takes to make it again for shrinking."""

    case: Case
    batch: str
    """The seed of the run of Hypothesis that made it."""


class _Stop(BaseException):
    """Ends a run of Hypothesis, which would take an ordinary exception for a finding."""


@cache
def _make_seeds_repeat() -> None:
    """Stop Hypothesis from mixing in constants from whichever modules happen to be loaded.

    No setting does that, so this sets two private names, which tests/test_generating.py guards.
    """
    from hypothesis.configuration import set_hypothesis_home_dir
    from hypothesis.internal.conjecture import providers
    from hypothesis.internal.constants_ast import Constants

    set_hypothesis_home_dir(places.cache() / "hypothesis")
    vars(providers)["_get_local_constants"] = Constants
    providers.CONSTANTS_CACHE.cache.clear()


@cache
def _let_shrinking_drop_items() -> None:
    """Let Hypothesis drop any item from the middle of a list when it shrinks.

    By itself it drops only an item that took fewer than five choices. This adds a pass to its
    private shrinker, which tests/test_generating.py guards too.
    """
    from hypothesis.internal.conjecture.shrinker import Shrinker, ShrinkPass
    from hypothesis.lowlevel.lowlevel import _ONE_FROM_MANY_LABEL

    def shrink_with_our_pass(shrinker: Any) -> None:
        def drop_an_item(chooser: Any) -> None:
            item = chooser.choose(shrinker.spans_by_label.get(_ONE_FROM_MANY_LABEL, []))
            shrinker.consider_new_nodes(shrinker.nodes[: item.start] + shrinker.nodes[item.end :])

        shrinker.fixate_shrink_passes([ShrinkPass(drop_an_item), *shrinker.shrink_passes])

    setattr(Shrinker, "greedy_shrink", shrink_with_our_pass)  # noqa: B010 (mypy forbids `=`.)


def _is_a_case(case: object) -> bool:
    if not (isinstance(case, Case) and isinstance(case.text, str)):
        return False
    are_files = all(isinstance(f, File) and isinstance(f.data, bytes) for f in case.files.values())
    case.text.encode()  # A lone surrogate cannot be given to a program.
    return are_files and all(map(stays_inside, [*case.files, *case.folders]))


def _explore(rules: Rules, batch: str) -> None:
    """Run Hypothesis once with the seed `batch`, and shrink the first input that fails.

    This runs in the rules' worker. It asks the kit whether each input fails, and stops if the
    answer is None.
    """
    from hypothesis import Phase, Verbosity, find, settings
    from hypothesis.errors import NoSuchExample

    from wintergames.catalog.rules_worker import ask

    def fails(case: object) -> bool:
        if not _is_a_case(case):
            raise TypeError(f"`inputs` must yield a Case of text, as as_case() does, not {case!r}")
        if (answer := ask(case)) is None:
            raise _Stop
        return bool(answer)

    _make_seeds_repeat()
    _let_shrinking_drop_items()
    options = settings(
        max_examples=BATCH,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink],
        verbosity=Verbosity.quiet,
    )
    if rules.inputs is not None:
        with suppress(NoSuchExample, _Stop):
            find(rules.inputs, fails, settings=options, random=Random(batch))


def generate(
    rules: RulesFile, seed: int, wanted: int, keep: Callable[[Case], bool] = lambda _: True
) -> Iterator[Generated]:
    """Yield `wanted` different inputs that `keep` accepts, or all that the strategy has."""
    seen: set[int] = set()
    new: list[Case] = []

    def collect(case: Case) -> bool | None:
        if len(seen) < wanted and keep(case) and case.fingerprint not in seen:
            seen.add(case.fingerprint)
            new.append(case)
        return False if len(seen) < wanted else None

    for number in count():
        batch = f"{seed}/{rules.home.name}/{number}"
        call(rules, _explore, batch, answer=collect)
        yield from (Generated(case, batch) for case in new)
        if not new or len(seen) >= wanted:
            return
        new.clear()


def shrink(
    rules: RulesFile, found: Generated, fails: Callable[[Case], bool], seconds: float
) -> Case:
    """Return the smallest input that `fails`, of those found from `found` within `seconds`.

    Hypothesis shrinks only what it has just made, so its run is replayed up to `found`.
    """
    smallest, deadline = found.case, time.monotonic() + seconds
    known: dict[int, bool] = {}

    def fails_once_found(case: Case) -> bool | None:
        """Tell Hypothesis whether a case fails. All that come before `found` pass unrun."""
        nonlocal smallest
        if case.fingerprint == found.case.fingerprint:
            known[case.fingerprint] = True
        elif known and case.fingerprint not in known:
            if time.monotonic() > deadline:
                return None
            known[case.fingerprint] = fails(case)
            if known[case.fingerprint] and case.size <= smallest.size:
                smallest = case
        return known.get(case.fingerprint, False)

    call(rules, _explore, found.batch, answer=fails_once_found)
    return smallest
