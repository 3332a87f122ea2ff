"""`check` and `report`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wintergames import places
from wintergames.cli.arguments import Kit, report_path
from wintergames.errors import ExitCode, counted, listed
from wintergames.judging.checking import plan_check, run_check
from wintergames.judging.judge import Settings
from wintergames.judging.results import Result, exit_code
from wintergames.reports.console import print_line, print_warning, progress
from wintergames.reports.exports import write_json, write_junit
from wintergames.reports.verdicts import show_check


@dataclass(frozen=True)
class Selection:
    events: Sequence[str]
    languages: Sequence[str]
    cases: Sequence[str]
    pack: str


def _run(kit: Kit, selection: Selection, settings: Settings) -> tuple[list[Result], ExitCode]:
    started, events = time.monotonic(), kit.select(selection.events)
    pack = Path(selection.pack) if selection.pack else None
    plan = plan_check(events, kit.languages, selection.languages, selection.cases, pack)
    for cause in plan.broken:
        print_warning(f"Left out: {cause}")
    results = []
    if plan.trials:
        flags = [*(["--pack", selection.pack] if pack else []), *settings.flags()]
        with kit.judge(settings) as judge, judge.prepared(plan.trials):
            print_line(f"Running {counted(len(plan.trials), 'case')}, {settings.jobs} at a time.")
            with progress("Checking", len(plan.trials)) as advance:
                results = run_check(judge, plan, advance, flags)
        show_check(results, time.monotonic() - started)
    if plan.without_models:
        where = f" in {listed(selection.languages)}" if selection.languages else ""
        ids = listed(event.id for event in plan.without_models)
        print_line(f"Not checked, for want of a model answer{where}: {ids}.", "yellow")

    code = exit_code(results) if results else ExitCode.NOT_RUN
    incomplete = plan.broken or (kit.catalog.broken and not selection.events)
    return results, ExitCode.BAD_INPUT if incomplete and code is not ExitCode.FAILED else code


def check(
    kit: Kit, selection: Selection, settings: Settings, json: Path | None, junit: Path | None
) -> ExitCode:
    results, code = _run(kit, selection, settings)
    if json:
        write_json(results, json, code)
    if junit:
        write_junit(results, junit)
    return code


def report(kit: Kit, selection: Selection, settings: Settings, out: str) -> ExitCode:
    from wintergames.practice.scorecard import scorecard
    from wintergames.reports.html import write_html

    path = report_path(out) or Path("report.html")
    card = scorecard(kit.progress_file().read(), kit.catalog.events, kit.languages)
    results, code = _run(kit, selection, settings)
    write_html(kit.catalog.select(selection.events), kit.languages, results, card, path)
    print_line(f"The report is in {places.shown(path)}.")
    return code
