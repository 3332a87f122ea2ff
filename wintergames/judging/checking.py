"""`check`: every language on every case."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import as_completed
from dataclasses import replace

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.judging.assess import assess_answer
from wintergames.judging.crosscheck import culprit
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result
from wintergames.languages.language import Language
from wintergames.toolchain.program import Program, solution


def trials_for(
    cases: Mapping[Event, Sequence[Case]], languages: Sequence[Language]
) -> list[Result]:
    return [
        Result(event, case, solution(event.id, language))
        for event in cases
        for case in cases[event]
        for language in languages
    ]


def _by_case(results: Sequence[Result]) -> list[list[Result]]:
    groups = defaultdict(list)
    for result in results:
        groups[result.event, result.case.name].append(result)
    return list(groups.values())


def _broken_example(trial: Result) -> Iterator[Result]:
    """Where a checker decides, a stored output is only an example, but it must be a right one."""
    event, case = trial.event, trial.case
    if event.rules.check and case.expected:
        stored = Program(event.home / f"{case.name}.out", None, label="fixture")
        result = assess_answer(Result(event, case, stored), case.expected)
        if result.failed:
            yield replace(
                result, note=f"The stored example is wrong: {places.shown(stored.source)}."
            )


def _slow_first(trial: Result) -> tuple[bool, str]:
    language = trial.program.language
    return not (language and language.slow), trial.program.language_id


def _run_all(judge: Judge, trials: Sequence[Result], advance: Callable[[], None]) -> list[Result]:
    futures, alone = [], []
    for group in _by_case(trials):
        if group[0].event.rules.one_answer and not group[0].case.expected:
            futures.append(judge.pool.submit(judge.run_together, group))
        else:
            alone += group
    for trial in sorted(alone, key=_slow_first):
        futures.append(judge.pool.submit(lambda one: [judge.run(one)], trial))
    finished = {}
    for future in as_completed(futures):
        for result in future.result():
            finished[result.event, result.case.name, result.program] = result
            advance()
    return [finished[trial.event, trial.case.name, trial.program] for trial in trials]


def check(
    judge: Judge,
    trials: Sequence[Result],
    advance: Callable[[], None] = lambda: None,
    flags: Sequence[str] = (),
) -> list[Result]:
    """Run prepared trials. `flags` are those that a command needs to repeat one."""
    results = []
    for group in _by_case(_run_all(judge, trials, advance)):
        note = culprit(group)
        for result in [*group, *_broken_example(group[0])]:
            if result.failed:
                language = ["--lang", result.program.language_id] if result.program.language else []
                selection = ["--event", result.event.id, *language, "--case", result.case.name]
                repeat = places.command("check", *selection, *flags)
                result = replace(result, note=result.note or note, repeat=repeat)
            results.append(result)
    return results
