"""A likely cause is true or absent, and hosts change no verdict.

`validate` runs every wrong program on every case, and every model answer, in fresh processes.
"""

import ast
from random import Random

import pytest

from platforms import require
from support import EVENTS, LANGUAGES, Trial, find_event, run_trials
from wintergames.catalog.stored import stored_cases
from wintergames.execution.spec import Limits
from wintergames.judging.causes.mistakes import likely_cause
from wintergames.judging.inputs.cases import GeneratedCases
from wintergames.judging.kinds import kind_of
from wintergames.judging.kinds.function import Function
from wintergames.judging.kinds.text import Text
from wintergames.judging.results import Verdict, smallest_failure
from wintergames.languages.program import mistake_of, model_answers, user_program, wrong_programs

WITH_KNOWN_MISTAKES = [e for e in EVENTS if isinstance(kind_of(e), Text | Function)]
SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Lt: ast.LtE, ast.Gt: ast.GtE, ast.Eq: ast.NotEq}


class NoInputs:
    """Generated inputs can only rule a cause out, so going without is the harder test."""

    def all(self, original):
        return []


def results_of(judge, event, program, cases=None, **how):
    trials = [Trial(event, case, program) for case in cases or stored_cases(event)]
    return run_trials(judge, trials, **how)


@pytest.mark.parametrize("event", WITH_KNOWN_MISTAKES, ids=lambda event: event.id)
def test_a_known_wrong_program_gets_its_own_mistake_or_none_and_a_host_agrees(
    judge, event, monkeypatch
):
    if event.time_zone:
        require("a time zone for each program")
    run, results = judge.run, {}

    def run_once(runnable, case):
        key = runnable.program.source, case.name
        return results.get(key) or results.setdefault(key, run(runnable, case))

    monkeypatch.setattr(judge, "run", run_once)
    programs, random = wrong_programs(event, LANGUAGES), Random(event.id)
    cases = [case for case in stored_cases(event) if not case.large]
    grades = {each: results_of(judge, event, each, cases, confirm=False) for each in programs}
    for program, warm in grades.items():
        assert {r.verdict for r in warm} <= {Verdict.PASS, Verdict.WRONG_ANSWER}, program
        failure = smallest_failure(warm)
        cause = likely_cause(judge, NoInputs(), failure, warm) if failure else ""
        if cause.startswith("Likely cause"):
            assert cause == f"Likely cause: {mistake_of(program)}"
    samples = 0 if "drawn" in event.defines else 2  # By chance, a wrong draw can look right.
    for sample in random.sample([results[key] for key in sorted(results)], samples):
        assert run(sample.runnable.fresh(), sample.case).verdict is sample.verdict


def with_a_planted_fault(source, random):
    """The source with one number off by one, or with one operator swapped."""
    tree, plants = ast.parse(source), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and type(node.value) is int:
            plants.append((node, "value", node.value + random.choice([-1, 1])))
        elif isinstance(node, ast.BinOp) and type(node.op) in SWAPS:
            plants.append((node, "op", SWAPS[type(node.op)]()))
        elif isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
            plants.append((node, "ops", [SWAPS[type(node.ops[0])](), *node.ops[1:]]))
    setattr(*random.choice(plants))
    return ast.unparse(tree)


@pytest.mark.parametrize("name", ["pairing-off", "double-dice", "bowling", "simon-says", "jacks"])
def test_a_planted_fault_is_blamed_only_on_a_mistake_that_does_just_the_same(judge, write, name):
    event, random, wrong_answers = find_event(name), Random(name), 0
    known = {mistake_of(each): each for each in wrong_programs(event, LANGUAGES)}
    unseen = [
        generated.case for generated in GeneratedCases(judge, event, 7).all(original=False)[:40]
    ]
    source = model_answers(event, LANGUAGES)[0].source.read_text(encoding="utf-8")
    for _ in range(6):
        program = user_program(write("a.py", with_a_planted_fault(source, random)))
        results = results_of(judge, event, program, confirm=False, limits=Limits(seconds=1))
        if not (failure := smallest_failure(results)):
            continue
        wrong_answers += failure.verdict is Verdict.WRONG_ANSWER
        cause = likely_cause(judge, GeneratedCases(judge, event, 0), failure, results)
        if cause == "Likely cause: your program prints nothing.":
            assert not any(result.answer.text for result in results)
        elif cause:
            blamed = known[cause.removeprefix("Likely cause: ")]
            ours, theirs = (
                results_of(judge, event, p, unseen, confirm=False) for p in (program, blamed)
            )
            assert [r.answer for r in ours] == [r.answer for r in theirs]
    assert wrong_answers
