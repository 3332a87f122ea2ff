"""Work out an entry's points from the verdicts on its cases."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.manifest import ROOT, Scoring
from wintergames.catalog.stored import SECRET
from wintergames.grading.standings import Mark, Status
from wintergames.judging.results import Result, Verdict
from wintergames.judging.score_tree import Score, scores, table_around

TIME_OUTS_BEFORE_SKIPPING = 2
SMALLEST_SHOWN = Fraction(1, 100)


def short_of_full(points: Fraction, worth: Fraction) -> Fraction:
    """Lower a part of `worth` just enough that it is not rounded up to full marks."""
    return min(points, worth - SMALLEST_SHOWN) if 0 < points < worth else points


def _groups_of(event: Event, case_name: str) -> list[str]:
    return [group for group in event.groups if case_name.startswith(f"{SECRET}{group}/")]


def may_skip(event: Event, failures: Sequence[Result], case: Case, *, partial: bool) -> bool:
    """Whether to spare a slow entry a case, which is allowed only if no point depends on it."""
    if sum(result.verdict is Verdict.TIMEOUT for result in failures) < TIME_OUTS_BEFORE_SKIPPING:
        return False
    if event.scoring:
        folder = table_around(event.scoring, case.name)
        has_failed = any(table_around(event.scoring, r.case.name) == folder for r in failures)
        return has_failed and event.scoring.get(folder, Scoring()).accept == "all"
    if not event.groups:
        return not partial
    lost = {group for result in failures for group in _groups_of(event, result.case.name)}
    return lost.issuperset(_groups_of(event, case.name))


def _by_scoring_tables(mark: Mark, event: Event) -> Mark:
    """Give the points that the event's package would, and show them for its secret groups."""
    earned = scores(event.scoring, mark.passes)
    worth = scores(event.scoring, dict.fromkeys(mark.passes, True))
    groups = {
        name.removeprefix(SECRET): (earned.get(name, Score(False)).points, worth[name].points)
        for name in event.scoring
        if name.startswith(SECRET) and name.count("/") == 1 and name in worth
    }
    # Groups would mislead where the total is not their sum, as when a failed sample voids them.
    totals = earned[ROOT].points, worth[ROOT].points
    adds_up = all(sum(each[n] for each in groups.values()) == totals[n] for n in (0, 1))
    return replace(mark, points=earned[ROOT].points, groups=groups if adds_up else {})


def _by_groups(mark: Mark, event: Event) -> Mark:
    """Give each group's points if all its cases pass, and the event's if everything does."""
    is_solved, groups = mark.status is Status.SOLVED, {}
    for group, table in event.groups.items():
        own = [passed for name, passed in mark.passes.items() if group in _groups_of(event, name)]
        worth = Fraction(str(table.points))
        groups[group] = (worth if is_solved or (own and all(own)) else Fraction(0), worth)
    points = event.points if is_solved else sum(earned for earned, _ in groups.values())
    return replace(mark, points=Fraction(points), groups=groups)


def _in_proportion(mark: Mark, event: Event) -> Mark:
    """Give points for each case passed. All the generated inputs count as one more case."""
    generated = [] if mark.generated_passed is None else [mark.generated_passed]
    verdicts = [*mark.passes.values(), *generated]
    return replace(mark, points=event.points * Fraction(sum(verdicts), len(verdicts)))


def scored(mark: Mark, event: Event, *, partial: bool) -> Mark:
    """Return the mark with its status and points, which follow from its results."""
    failed = any(Verdict(result["verdict"]).failed for result in mark.results)
    each_case_counts = partial or bool(event.groups or event.scoring)
    if mark.not_judged and (each_case_counts or not failed):
        return replace(mark, status=Status.NOT_JUDGED, points=Fraction(0))
    status = Status.FAILED if failed else Status.SOLVED
    passed, cases = sum(mark.passes.values()), len(mark.passes)
    mark = replace(mark, status=status, passed=passed, cases=cases, groups={})
    if event.scoring:
        mark = _by_scoring_tables(mark, event)
    elif partial and failed and not event.groups:
        mark = _in_proportion(mark, event)
    else:  # Without groups, this is all or nothing.
        mark = _by_groups(mark, event)
    if failed:
        return replace(mark, points=short_of_full(mark.points, Fraction(event.points)))
    return mark


def penalised(mark: Mark, late_penalty: Fraction) -> Mark:
    """Take this share off a scored mark, if its entry was late."""
    penalty = mark.points * late_penalty if mark.late else Fraction(0)
    return replace(mark, points=mark.points - penalty, penalty=penalty)
