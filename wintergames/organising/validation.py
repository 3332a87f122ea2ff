"""`validate`: what is wrong with an event, or missing from it. These checks run its programs."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain

from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import InputError
from wintergames.judging.checking import refused_examples
from wintergames.judging.fuzzing import fuzz
from wintergames.judging.inputs.generating import generate
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.keys_and_signals import join_command
from wintergames.organising.contents import Finding, advice, check_contents, error, style
from wintergames.toolchain.program import Program, model_answers, user_program, wrong_programs

INPUTS_TRIED = 12


def _in_real_processes(
    judge: Judge, event: Event, program: Program, cases: Sequence[Case]
) -> list[Result]:
    trials = [Trial(event, case, program) for case in cases]
    results = []
    run = partial(judge.run, fresh=True)
    with judge.prepared(trials), closing(judge.map(run, trials)) as finished:
        for result in finished:
            results.append(result)
            if result.is_the_events_fault:  # The next may hang the checker again.
                break
    return results


def _obstacle(result: Result) -> Finding:
    return Finding(False, result.reason, is_an_obstacle=True)


def _copied_alone(judge: Judge, model: Program) -> Program:
    """A built-in Python solution must run from any folder, with nothing of the kit in reach."""
    copy = judge.copy_of(model, model.source.read_bytes())
    return user_program(copy.source, join_command([sys.executable, "-I", "-X", "utf8", "{}"]))


def _models(
    judge: Judge, event: Event, cases: Sequence[Case], models: Sequence[Program]
) -> Iterator[Finding]:
    if not models:
        yield advice("Put a model answer in solutions/, so that the stored answers are checked.")
    for language in judge.languages.with_references if event.has_cleaner else []:
        if language.time_factor == 1 and not language.solution(event.id).is_file():
            yield style(f"Write {places.shown(language.solution(event.id))}.")
    for model in models:
        program, its_cases, how = model, cases, ""
        if event.has_cleaner and model.language_id == "python":
            program, how = _copied_alone(judge, model), ", copied alone and run with `python -I`,"
        elif event.built_in:  # `check` runs the rest.
            its_cases = [example_of(cases) or cases[0]]
        results = _in_real_processes(judge, event, program, its_cases)
        result = next((result for result in results if not result.passed), None)
        name = places.shown(model.source)
        if result and result.failed:
            see = event.command("check", "--event", event.id, "--case", result.case.name, "--fresh")
            yield error(f"{name}{how} fails the case {result.case.name}. See how with: {see}")
        elif result and result.is_the_events_fault:
            yield error(f"{name} could not be run. {result.reason}")
        elif result:
            yield _obstacle(result)


def _stored_examples(event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    for result in refused_examples(event, cases):
        yield error(f"The checker refuses the stored answer of {result.case.name}. {result.reason}")


def validators_trouble(judge: Judge, event: Event, case: Case) -> Result | None:
    """Its stored answer need be no right output, so the validator may refuse it, but not break."""
    trial = Trial(event, case, Program(event.home, None))
    result = judge.assess(trial, case.expected or Answer(""))
    return result if result.verdict is Verdict.NOT_RUN else None


def _wrong(judge: Judge, event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    for program in wrong_programs(event, judge.languages):
        results = _in_real_processes(judge, event, program, cases)
        name = f"wrong/{program.source.name}"
        others = [r for r in results if r.verdict not in (Verdict.PASS, Verdict.WRONG_ANSWER)]
        if all(result.passed for result in results):
            yield error(f"{name} passes every stored case. Add a case that catches its mistake.")
        elif others and others[0].verdict is Verdict.NOT_RUN and not others[0].is_the_events_fault:
            yield _obstacle(others[0])
        elif others:
            yield advice(
                f"{name} should give wrong answers, but on {others[0].case.name} its verdict is "
                f"{others[0].verdict.words}. {others[0].reason}"
            )


def _generator(
    judge: Judge, event: Event, cases: Sequence[Case], models: Sequence[Program]
) -> Iterator[Finding]:
    kind = kind_of(event)
    if "inputs" not in event.defines:
        if kind.takes_generated_inputs:
            yield style("Add rules.py with `inputs`, so that `judge` tries generated inputs too.")
        return

    def inputs(seed: int, wanted: int = INPUTS_TRIED) -> list[Case]:
        return [generated.case for generated in generate(event.rules, seed, wanted)]

    first, wanted = inputs(0), INPUTS_TRIED if event.built_in else max(event.generated, 1)
    if not first:
        yield error("`inputs` in rules.py yields nothing. Loosen its filters.")
    elif inputs(0) != first:
        yield error("`inputs` differs between runs. Take all chance from Hypothesis's strategies.")
    elif event.built_in and inputs(1) == first:
        yield style("`inputs` gives the same for every seed. Let it yield more.")
    elif kind.needs_a_model and not models:
        yield advice("No generated input is used until solutions/ has a model answer for them.")
    elif kind.takes_generated_inputs:
        fuzzed = fuzz(judge, event, models[:1] if event.built_in else models, wanted, seed=0)
        if fuzzed.failure:
            see = event.command("fuzz", "--event", event.id, "--seed", "0")
            yield error(f"A model answer fails on a generated input. See it with: {see}")
        # With no model, a stored answer stands in: the checker may refuse it, but must not break.
        unanswered = [] if models else inputs(0, wanted)
        trials = (Trial(event, case, Program(event.home, None)) for case in unanswered)
        results = (kind.assess(trial, cases[0].expected or Answer("")) for trial in trials)
        for result in chain(fuzzed.obstacles, results):
            if result.is_the_events_fault:
                yield error(f"On a generated input: {result.reason}")
                break


def validate(judge: Judge, catalog: Catalog, event: Event) -> list[Finding]:
    """The errors, and then the advice."""
    findings: list[Finding] = []
    try:
        cases, models = stored_cases(event), model_answers(event, judge.languages)
        findings += check_contents(event, cases, catalog, judge.languages)
        findings += _stored_examples(event, cases)
        if event.validator and not models and (bad := validators_trouble(judge, event, cases[0])):
            findings.append(error(bad.reason) if bad.is_the_events_fault else _obstacle(bad))
        findings += _models(judge, event, cases, models)
        findings += _wrong(judge, event, cases)
        findings += _generator(judge, event, cases, models)
    except InputError as fault:
        findings.append(error(str(fault)))
    return sorted(findings, key=lambda finding: not finding.is_error)
