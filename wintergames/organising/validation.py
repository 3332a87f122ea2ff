"""`validate`: what is wrong with an event, or missing from it. These checks run its programs."""

import sys
from collections.abc import Iterator, Sequence
from itertools import chain

from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.catalog import Catalog
from wintergames.catalog.event import Event
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.errors import ExitCode, InputError
from wintergames.judging.fuzzing import fuzz
from wintergames.judging.inputs.generating import generate
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.models import refused_examples, stored_answer, try_model, validators_fault
from wintergames.judging.results import Verdict
from wintergames.keys_and_signals import join_command
from wintergames.languages.program import model_answers, user_program, wrong_programs
from wintergames.languages.runnable import Runnable
from wintergames.organising.contents import check_contents
from wintergames.organising.findings import Finding, advice, error, not_run, style

INPUTS_TRIED = 12


def _copied_alone(judge: Judge, model: Runnable) -> Runnable:
    """Copy a built-in Python solution, which must run anywhere with nothing of the kit in reach."""
    copy = model.with_source(model.program.source.read_bytes()).program.source
    command = join_command([sys.executable, "-I", "-X", "utf8", "{}"])
    return judge.build(model.event, user_program(copy, command))


def _check_models(
    judge: Judge, event: Event, cases: Sequence[Case], models: Sequence[Runnable]
) -> Iterator[Finding]:
    """Check that the event has its model answers, and that they pass its cases."""
    if not models:
        yield advice("Put a model answer in solutions/, so that the stored answers are checked.")
    for language in judge.languages.with_references if event.has_cleaner else []:
        if language.time_factor == 1 and not language.solution(event.id).is_file():
            yield style(f"Write {places.shown(language.solution(event.id))}.")
    for model in models:
        name = places.shown(model.program.source)
        its_cases, how = cases, ""
        if event.has_cleaner and model.program.language_id == "python":
            model, how = _copied_alone(judge, model), ", copied alone and run with `python -I`,"
        elif event.built_in:  # `check` runs the rest.
            its_cases = [example_of(cases) or cases[0]]
        result = try_model(judge, model.fresh(), its_cases)
        if result.failed:
            see = event.command("check", "--event", event.id, "--case", result.case.name, "--fresh")
            yield error(f"{name}{how} fails the case {result.case.name}. See how with: {see}")
        elif result.is_the_events_fault:
            yield error(f"{name} could not be run. {result.reason}")
        elif not result.passed:
            yield not_run(result.reason)


def _check_stored_answers(
    judge: Judge, event: Event, cases: Sequence[Case], models: Sequence[Runnable]
) -> Iterator[Finding]:
    """Check that the checker accepts the stored answers. With no model, try the validator too."""
    for result in refused_examples(judge, event, cases):
        yield error(f"The checker refuses the stored answer of {result.case.name}. {result.reason}")
    if not models and (fault := validators_fault(judge, event, cases[0])):
        yield error(fault.reason) if fault.is_the_events_fault else not_run(fault.reason)


def _check_wrong_programs(judge: Judge, event: Event, cases: Sequence[Case]) -> Iterator[Finding]:
    """Check that each program in wrong/ fails some case, and fails only by wrong answers."""
    for program in wrong_programs(event, judge.languages):
        runnable = judge.build(event, program).fresh()
        judge.precompile([(runnable, cases)])
        results = judge.run_cases(runnable, cases)
        name = f"wrong/{program.source.name}"
        others = [r for r in results if r.verdict not in (Verdict.PASS, Verdict.WRONG_ANSWER)]
        if all(result.passed for result in results):
            yield error(f"{name} passes every stored case. Add a case that catches its mistake.")
        elif others and others[0].verdict is Verdict.NOT_RUN and not others[0].is_the_events_fault:
            yield not_run(others[0].reason)
        elif others:
            yield advice(
                f"{name} should give wrong answers, but on {others[0].case.name} its verdict is "
                f"{others[0].verdict.words}. {others[0].reason}"
            )


def _generated_cases(event: Event, seed: int, count: int = INPUTS_TRIED) -> list[Case]:
    return [generated.case for generated in generate(event.rules, seed, count)]


def _check_generator(
    judge: Judge, event: Event, cases: Sequence[Case], models: Sequence[Runnable]
) -> Iterator[Finding]:
    """Check that `inputs` in rules.py yields cases, the same for one seed, that can be judged."""
    kind = kind_of(event)
    if "inputs" not in event.defines:
        if kind.takes_generated_inputs:
            yield style("Add rules.py with `inputs`, so that `judge` tries generated inputs too.")
        return
    first = _generated_cases(event, seed=0)
    if not first:
        yield error("`inputs` in rules.py yields nothing. Loosen its filters.")
    elif _generated_cases(event, seed=0) != first:
        yield error("`inputs` differs between runs. Take all chance from Hypothesis's strategies.")
    elif event.built_in and _generated_cases(event, seed=1) == first:
        yield style("`inputs` gives the same for every seed. Let it yield more.")
    elif kind.comparison.needs_a_model and not models:
        yield advice("No generated input is used until solutions/ has a model answer for them.")
    elif kind.takes_generated_inputs:
        yield from _try_generated_inputs(judge, event, cases[0], models)


def _try_generated_inputs(
    judge: Judge, event: Event, stored_case: Case, models: Sequence[Runnable]
) -> Iterator[Finding]:
    """Check that the models pass generated inputs, and that the event's code copes with those."""
    count = INPUTS_TRIED if event.built_in else max(event.generated, 1)
    fuzzed = fuzz(judge, event, models[:1] if event.built_in else models, count, seed=0)
    if fuzzed.failure:
        see = event.command("fuzz", "--event", event.id, "--seed", "0")
        yield error(f"A model answer fails on a generated input. See it with: {see}")
    # With no model, a stored answer stands in: the checker may refuse it, but must not break.
    unanswered = [] if models else _generated_cases(event, seed=0, count=count)
    stand_in = stored_answer(judge, event, stored_case)
    answer = stored_case.expected or Answer("")
    results = (kind_of(event).assess(stand_in, case, answer) for case in unanswered)
    for result in chain(fuzzed.not_run, results):
        if result.is_the_events_fault:
            yield error(f"On a generated input: {result.reason}")
            break


def validate(judge: Judge, catalog: Catalog, event: Event) -> list[Finding]:
    """Run every check on the event. Returns the errors, and then the advice."""
    findings: list[Finding] = []
    try:
        cases = stored_cases(event)
        findings += check_contents(event, cases, catalog, judge.languages)
        models = [judge.build(event, model) for model in model_answers(event, judge.languages)]
        findings += _check_stored_answers(judge, event, cases, models)
        findings += _check_models(judge, event, cases, models)
        findings += _check_wrong_programs(judge, event, cases)
        findings += _check_generator(judge, event, cases, models)
    except InputError as fault:
        findings.append(error(str(fault)))
    return sorted(findings, key=lambda finding: not finding.is_error)


def chosen_events(
    catalog: Catalog, names: Sequence[str]
) -> tuple[list[Event], dict[str, list[Finding]]]:
    """Return the named events, or else the user's own, and an error for each broken folder."""
    wanted = [name.lower() for name in names]
    broken = {
        home.name: [error(cause)]
        for home, cause in catalog.broken.items()
        if home.name.lower() in wanted or not names
    }
    if not names:
        return catalog.own_events, broken
    sound = [name for name in wanted if name not in map(str.lower, broken)]
    return catalog.select(sound) if sound else [], broken


def exit_code(findings: Sequence[Finding], *, strict: bool) -> ExitCode:
    """Return the exit code of `validate`. With `strict`, advice fails it too."""
    if any(each.is_error or (strict and not each.was_not_run) for each in findings):
        return ExitCode.FAILED
    return ExitCode.NOT_RUN if any(each.was_not_run for each in findings) else ExitCode.PASSED
