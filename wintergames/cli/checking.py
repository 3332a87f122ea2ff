"""`check` and `report`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wintergames import places
from wintergames.catalog.event import select_events
from wintergames.catalog.fixtures import stored_cases
from wintergames.catalog.pack import pack_cases
from wintergames.cli.arguments import report_path
from wintergames.errors import InputError, unknown
from wintergames.judging import checking
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.results import Result, exit_code
from wintergames.languages.language import select_languages
from wintergames.reports.console import print_line, print_status, progress
from wintergames.reports.files import write_json, write_junit
from wintergames.reports.terminal import show_check
from wintergames.reports.text import counted


@dataclass(frozen=True)
class Selection:
    events: Sequence[str]
    languages: Sequence[str]
    cases: Sequence[str]
    pack: str

    def trials(self) -> list[Result]:
        events, languages = select_events(self.events), select_languages(self.languages)
        official = pack_cases(events, Path(self.pack)) if self.pack else {}
        cases = {event: stored_cases(event) + official.get(event, []) for event in events}
        if empty := [event.id for event in events if not cases[event]]:
            raise InputError(f"{empty[0]} has no stored case. Add one with `record`.")
        trials = checking.trials_for(cases, languages)
        names = {trial.case.name for trial in trials}
        if missing := [name for name in self.cases if name not in names]:
            raise unknown("case", missing[0], names)
        return [trial for trial in trials if not self.cases or trial.case.name in self.cases]


def _run(selection: Selection, settings: Settings) -> list[Result]:
    started, trials = time.monotonic(), selection.trials()
    flags = [*(["--pack", selection.pack] if selection.pack else []), *settings.flags()]
    with Judge(settings, print_status) as judge:
        judge.prepare(trials)
        print_line(f"Running {counted(len(trials), 'case')}, {settings.jobs} at a time.")
        with progress("Checking", len(trials)) as advance:
            results = checking.check(judge, trials, advance, flags)
    show_check(results, time.monotonic() - started)
    return results


def check(selection: Selection, settings: Settings, json: Path | None, junit: Path | None) -> int:
    results = _run(selection, settings)
    if json:
        write_json(results, json)
    if junit:
        write_junit(results, junit)
    return exit_code(results)


def report(selection: Selection, settings: Settings, out: str) -> int:
    from wintergames.cli.learning import progress_file
    from wintergames.practice.scorecard import scorecard
    from wintergames.reports.html import write_html

    path = report_path(out) or Path("report.html")
    card = scorecard(progress_file().read())
    results = _run(selection, settings)
    write_html(results, card, path)
    print_line(f"The report is in {places.shown(path)}.")
    return exit_code(results)
