"""`check`: every model answer on every stored case, and each held against the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import answer_file, cases_named, stored_cases
from wintergames.catalog.user_files import pack_cases
from wintergames.errors import InputError, listed
from wintergames.judging.compare import comparable
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, Verdict
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import Program, model_answers

COMPLETE = ("python", "fsharp", "java", "perl", "powershell")
"""The languages with a model answer to every built-in event that asks for a program."""


@dataclass
class Plan:
    """What a check will run, and what it cannot."""

    trials: list[Trial] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    """For each event whose rules or cases cannot be read, the cause."""
    without_models: list[Event] = field(default_factory=list)
    missing_references: list[str] = field(default_factory=list)
    """A sentence on each model answer that a built-in event should have, and lacks."""
    spare_slow_languages: bool = True


def chosen_models(event: Event, languages: Languages, names: Sequence[str]) -> list[Program]:
    """The event's model answers in the languages named; all of them if none is."""
    wanted = [languages.find(name) for name in names]
    return [m for m in model_answers(event, languages) if m.language in wanted or not wanted]


def plan_check(
    events: Sequence[Event],
    languages: Languages,
    language_names: Sequence[str] = (),
    case_names: Sequence[str] = (),
    pack: Path | None = None,
) -> Plan:
    plan = Plan(spare_slow_languages=not case_names)
    official = pack_cases(events, pack) if pack else {}
    models = {event: chosen_models(event, languages, language_names) for event in events}
    cases: dict[Event, list[Case]] = {}
    for event in events:
        try:
            if models[event]:
                kind_of(event)  # This finds rules that are broken.
            cases[event] = stored_cases(event) + official.get(event, [])
        except InputError as error:
            plan.broken.append(str(error))
    if cases:
        cases_named([case for some in cases.values() for case in some], case_names)
    for event, some in cases.items():
        wanted = [case for case in some if case.name in case_names or not case_names]
        plan.trials += [Trial(event, case, model) for case in wanted for model in models[event]]
        if not models[event]:
            plan.without_models.append(event)
        elif event.has_cleaner:
            asked = list(map(languages.find, language_names)) or languages.with_references
            plan.missing_references += [
                f"Not checked, for want of a model answer in {language.title}: {event.id}."
                for language in asked
                if language.id in COMPLETE and not language.solution(event.id).is_file()
            ]
    return plan


def too_large_for(program: Program, case: Case) -> bool:
    return case.large and program.language is not None and program.language.time_factor > 1


def refused_examples(event: Event, cases: Iterable[Case]) -> Iterator[Result]:
    """Where a checker decides, a stored output is only an example, but it must be a right one."""
    kind = kind_of(event)
    for case in cases:
        if kind.stores_examples and case.expected and not case.name.startswith("pack:"):
            stored = Program(answer_file(event, case.name), None, label="fixture")
            assessed = kind.assess(Trial(event, case, stored), case.expected)
            if not assessed.passed:
                note = f"The stored example is wrong: {places.shown(stored.source)}."
                yield replace(assessed, note=note)
            if assessed.is_the_events_fault:  # The next may hang the checker again.
                return


def _languages(results: Iterable[Result]) -> str:
    return listed(result.program.language_title for result in results)


def _by_majority(judge: Judge, results: Sequence[Result]) -> list[Result]:
    """With no stored answer, the commonest is taken for right; of equals, the first program's."""
    event, case = results[0].event, results[0].case
    kind = kind_of(event)
    answers = [result.answer for result in results if result.passed and result.answer]
    if not kind.needs_the_answer or not answers:
        return list(results)
    votes = Counter(comparable(event, case, answer) for answer in answers)
    commonest = max(answers, key=lambda answer: votes[comparable(event, case, answer)])
    case = replace(case, expected=commonest)

    def again(result: Result) -> Result:
        if not (result.passed and result.answer):
            return result
        return result.assessed(judge.assess(Trial(event, case, result.program), result.answer))

    return list(map(again, results))


def run_together(judge: Judge, trials: Sequence[Trial], *, confirm: bool = True) -> list[Result]:
    """Run programs on one case that has no stored answer, and hold them against each other."""
    results = _by_majority(judge, [judge.run(trial, confirm=confirm) for trial in trials])
    if confirm and kind_of(trials[0].event).needs_the_answer and any(r.failed for r in results):
        pairs = zip(trials, results, strict=True)
        return _by_majority(
            judge, [r if r.verdict.past_a_limit else judge.run(t, fresh=True) for t, r in pairs]
        )
    return results


def _against_the_case(ran: Sequence[Result]) -> str:
    event, case = ran[0].event, ran[0].case
    stored = event.home / f"{case.name}.in"
    if not stored.exists():
        return f"None of {_languages(ran)} passes: suspect the input."
    suspects = f"{places.shown(answer_file(event, case.name))} or {stored.name}"
    answers = {result.answer and comparable(event, case, result.answer) for result in ran}
    if len(answers) == 1 and all(result.verdict is Verdict.WRONG_ANSWER for result in ran):
        return f"All {len(ran)} languages agree against the fixture: suspect {suspects}."
    return f"None of the {len(ran)} languages passes: suspect the fixture, {suspects}."


def culprit(results: Sequence[Result]) -> str:
    """Who is to blame for the failures among one case's results. Only equal answers agree."""
    passing = [result for result in results if result.passed]
    failing = [r for r in results if r.failed and r.verdict is not Verdict.BUILD_ERROR]
    if len(passing) + len(failing) < 2 or not failing:
        return ""
    if not passing:
        return _against_the_case(failing)
    if len(failing) == 1 and len(passing) > 1:
        source = places.shown(failing[0].program.source)
        return (
            f"{_languages(failing)} is the odd one out: {_languages(passing)} agree. See {source}."
        )
    camps: dict[object, list[Result]] = defaultdict(list)
    for result in failing:
        answer = result.answer if result.verdict is Verdict.WRONG_ANSWER else None
        side = comparable(result.event, result.case, answer) if answer else result.program
        camps[side].append(result)
    sides = " against ".join(map(_languages, [*camps.values(), passing]))
    return f"The languages are split: {sides}."


def _slow_first(batch: Sequence[Trial]) -> tuple[bool, str]:
    """So that no core idles at the end."""
    language = batch[0].program.language
    return not (language and language.slow), batch[0].program.language_id


def _is_unanswered(trial: Trial) -> bool:
    """Whether only the other languages can tell its answer."""
    return kind_of(trial.event).needs_the_answer and not trial.case.expected


def _batches(trials: Sequence[Trial], *, warm: bool) -> list[list[Trial]]:
    """What one job runs in a row. A program's cases stay together, so that one host loads it."""
    batches: dict[object, list[Trial]] = defaultdict(list)
    for trial in trials:
        event, case, program = trial.event, trial.case, trial.program
        if _is_unanswered(trial):
            batches[event, case.name].append(trial)
        elif warm and kind_of(event).fits_a_host and program.language:
            batches[event, program].append(trial)
        else:
            batches[event, case.name, program].append(trial)
    return sorted(batches.values(), key=_slow_first)


def _run_all(judge: Judge, plan: Plan, advance: Callable[[], None]) -> list[Result]:
    def run(batch: list[Trial]) -> list[Result]:
        coming = run_together(judge, batch) if _is_unanswered(batch[0]) else map(judge.run, batch)
        results = []
        for result in coming:
            results.append(result)
            advance()
        return results

    spared = plan.spare_slow_languages
    due = [t for t in plan.trials if not (spared and too_large_for(t.program, t.case))]
    finished = {
        (result.event, result.case.name, result.program): result
        for results in judge.map(run, _batches(due, warm=not judge.settings.fresh))
        for result in results
    }
    reason = "It exists for its size, and this language is slow."
    return [
        finished.get((t.event, t.case.name, t.program)) or t.result(Verdict.LEFT_OUT, reason)
        for t in plan.trials
    ]


def run_check(
    judge: Judge,
    plan: Plan,
    advance: Callable[[], None] = lambda: None,
    flags: Sequence[str] = (),
) -> list[Result]:
    """`flags` are those that a command needs to repeat a trial."""
    by_case = defaultdict(list)
    for result in _run_all(judge, plan, advance):
        by_case[result.event, result.case.name].append(result)
    results = []
    for group in by_case.values():
        note, refused = culprit(group), refused_examples(group[0].event, [group[0].case])
        for result in [*group, *(example for example in refused if example.failed)]:
            if result.failed:
                language = ["--lang", result.program.language_id] if result.program.language else []
                selection = ["--event", result.event.id, *language, "--case", result.case.name]
                repeat = result.event.command("check", *selection, *flags)
                own = "" if result.verdict is Verdict.BUILD_ERROR else result.note or note
                result = replace(result, note=own, repeat=repeat)
            results.append(result)
    return results
