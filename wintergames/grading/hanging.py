"""Spot an entry that never ends, without waiting out the time limit on every case."""

from dataclasses import replace

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade, Result, Trial, Verdict
from wintergames.toolchain.program import Program

SHARE_OF_THE_LIMIT = 0.2


def grade_if_hanging(
    judge: Judge, event: Event, program: Program, cases: list[Case]
) -> Grade | None:
    """The grade of a program that ends on no visible case in a share of the time limit, nor on the
    example in all of it. Any other program gets None, and is owed the whole limit on every case.
    """
    limits = judge.settings.limits
    short = replace(limits, seconds=limits.seconds * SHARE_OF_THE_LIMIT)

    def briefly(case: Case) -> Result:
        return judge.run(Trial(event, case, program), fresh=True, limits=short)

    example = example_of(cases)
    if example is None:
        return None
    trial = Trial(event, example, program)
    if judge.run(trial, confirm=False, limits=short).verdict is not Verdict.TIMEOUT:
        return None
    others = list(judge.map(briefly, [c for c in cases if c is not example and not c.secret]))
    if any(result.verdict is not Verdict.TIMEOUT for result in others):
        return None
    failure = judge.run(trial, fresh=True)
    if failure.verdict is not Verdict.TIMEOUT:
        return None
    secret = judge.map(briefly, [case for case in cases if case.secret])
    return Grade([failure, *others, *secret], failure=failure)
