"""`check`: run every model answer on every stored case, and hold each against the others."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.stored import cases_named, stored_cases
from wintergames.catalog.user_files import pack_cases
from wintergames.errors import InputError
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.models import refused_examples
from wintergames.judging.results import CANNOT_RUN, Result, Verdict
from wintergames.judging.voting import culprit, run_together, too_large_for
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, chosen_models
from wintergames.languages.runnable import Runnable

COMPLETE = ("python", "fsharp", "java", "perl", "powershell")
"""The languages with a model answer to every built-in event that asks for a program."""


@dataclass
class Plan:
    """What a check will run, and what it cannot."""

    models: dict[Event, list[Program]] = field(default_factory=dict)
    cases: dict[Event, list[Case]] = field(default_factory=dict)
    broken: list[str] = field(default_factory=list)
    """For each event whose rules or cases cannot be read, the cause."""
    without_models: list[Event] = field(default_factory=list)
    missing_references: list[str] = field(default_factory=list)
    """A sentence on each model answer that a built-in event should have, and lacks."""
    spares_slow_languages: bool = True

    @property
    def runs(self) -> int:
        return sum(len(self.models[event]) * len(cases) for event, cases in self.cases.items())

    def build(self, judge: Judge) -> dict[Event, list[Runnable]]:
        """Compile all the model answers together, and return them."""
        models = {e: [judge.build(e, model) for model in self.models[e]] for e in self.cases}
        judge.precompile((model, self.cases[e]) for e in models for model in models[e])
        return models


def plan_check(
    events: Sequence[Event],
    languages: Languages,
    language_names: Sequence[str] = (),
    case_names: Sequence[str] = (),
    pack: Path | None = None,
) -> Plan:
    """Plan a check of the named languages and cases, or else all. `pack` adds the official data."""
    plan = Plan(spares_slow_languages=not case_names)
    official = pack_cases(events, pack) if pack else {}
    plan.models = {event: chosen_models(event, languages, language_names) for event in events}
    cases: dict[Event, list[Case]] = {}
    for event in events:
        try:
            if plan.models[event]:
                kind_of(event)  # This finds rules that are broken.
            cases[event] = stored_cases(event) + official.get(event, [])
        except InputError as error:
            plan.broken.append(str(error))
    if cases:
        cases_named([case for some in cases.values() for case in some], case_names)

    asked = list(map(languages.find, language_names)) or languages.with_references
    for event, some in cases.items():
        wanted = [case for case in some if case.name in case_names or not case_names]
        if not plan.models[event]:
            plan.without_models.append(event)
            continue
        if wanted:
            plan.cases[event] = wanted
        plan.missing_references += [
            f"Not checked, for want of a model answer in {language.title}: {event.id}."
            for language in (asked if event.has_cleaner else [])
            if language.id in COMPLETE and not language.solution(event.id).is_file()
        ]
    return plan


def setup_errors(runnables: Sequence[Runnable]) -> list[Result]:
    """Build the programs, and return a result for each that cannot even start."""
    errors = []
    for runnable in runnables:
        try:
            runnable.build()
        except CANNOT_RUN as error:
            errors.append(Result.stopped(runnable, Case(), error))
    return errors


Job = tuple[list[Runnable], list[Case]]
"""What one worker runs in a row: one program on its cases, or several programs on one case."""


def _jobs(plan: Plan, models: dict[Event, list[Runnable]]) -> list[Job]:
    """Split the check into jobs. Slow languages go first, so that no core idles at the end."""
    jobs: list[Job] = []
    for event, cases in plan.cases.items():
        # Where a case has no stored answer, only the other languages can tell what is right.
        needs_a_vote = kind_of(event).needs_the_answer
        jobs += [(models[event], [case]) for case in cases if needs_a_vote and not case.expected]
        for model in models[event]:
            own = [case for case in cases if case.expected or not needs_a_vote]
            own = [c for c in own if not (plan.spares_slow_languages and too_large_for(model, c))]
            # A program's cases stay together if that lets one warm host load it once.
            is_warm = model.uses_host and not model.toolchain.settings.fresh
            jobs += [([model], own)] if is_warm else [([model], [case]) for case in own]

    def slow_first(job: Job) -> tuple[bool, str]:
        program = job[0][0].program
        return not (program.language and program.language.slow), program.language_id

    return sorted(jobs, key=slow_first)


def run_check(
    judge: Judge,
    plan: Plan,
    models: dict[Event, list[Runnable]],
    advance: Callable[[], None] = lambda: None,
    flags: Sequence[str] = (),
) -> list[Result]:
    """Run the plan with its built `models`. `flags` go into the commands that repeat a failure."""

    def run(job: Job) -> list[Result]:
        (model, *others), cases = job
        if not others:
            return judge.run_cases(model, cases, report=lambda _: advance())
        results = run_together(judge, [model, *others], cases[0])
        for _ in results:
            advance()
        return results

    finished: dict[tuple[Event, str], dict[Program, Result]] = defaultdict(dict)
    for results in judge.workers.map(run, _jobs(plan, models)):
        for result in results:
            finished[result.event, result.case.name][result.program] = result

    results = []
    for event, cases in plan.cases.items():
        for case in cases:
            ran, reason = (
                finished[event, case.name],
                "It exists for its size, and this language is slow.",
            )
            group = [
                ran.get(model.program) or Result(model, case, Verdict.LEFT_OUT, reason)
                for model in models[event]
            ]
            note, refused = culprit(group), refused_examples(judge, event, [case])
            group += [example for example in refused if example.failed]
            results += [_explained(r, note, flags) if r.failed else r for r in group]
    return results


def _explained(failure: Result, note: str, flags: Sequence[str]) -> Result:
    """Add to a failure who is to blame for it, and the command that repeats it."""
    event, program = failure.event, failure.program
    language = ["--lang", program.language_id] if program.language else []
    selection = ["--event", event.id, *language, "--case", failure.case.name]
    note = "" if failure.verdict is Verdict.BUILD_ERROR else failure.note or note
    return replace(failure, note=note, repeat=event.command("check", *selection, *flags))
