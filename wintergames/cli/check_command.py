"""`check` and `report`."""

import time
from collections.abc import Sequence
from pathlib import Path

from wintergames import places
from wintergames.cli.arguments import Kit, report_path
from wintergames.errors import ExitCode, counted, listed
from wintergames.judging.checking import plan_check, run_check
from wintergames.judging.results import Result, exit_code
from wintergames.practice.progress import scorecard
from wintergames.reports.console import print_line, print_warning, progress
from wintergames.reports.exports import write_json, write_junit
from wintergames.reports.verdicts import show_check

Names = Sequence[str]


def _run(
    kit: Kit, events: Names, langs: Names, cases: Names, pack: str, *, full: bool = False
) -> tuple[list[Result], ExitCode, list[str]]:
    """With a sentence on each thing that was not checked."""
    started, settings = time.monotonic(), kit.settings
    plan = plan_check(kit.select(events), kit.languages, langs, cases, Path(pack) if pack else None)
    for cause in plan.broken:
        print_warning(f"Left out: {cause}")
    results = []
    if plan.trials:
        flags = [*(["--pack", pack] if pack else []), *settings.flags()]
        with kit.judge() as judge, judge.prepared(plan.trials):
            print_line(f"Running {counted(len(plan.trials), 'case')}, {settings.jobs} at a time.")
            with progress("Checking", len(plan.trials)) as advance:
                results = run_check(judge, plan, advance, flags)
        show_check(results, time.monotonic() - started, full=full)
    lacking = plan.missing_references
    if plan.without_models:
        where = f" in {listed(langs)}" if langs else ""
        ids = listed(event.id for event in plan.without_models)
        lacking = [f"Not checked, for want of a model answer{where}: {ids}.", *lacking]
    for sentence in lacking:
        print_line(sentence, "yellow")

    code = exit_code(results) if results else ExitCode.NOT_RUN
    broken = plan.broken + ([] if events else list(kit.catalog.broken.values()))
    code = ExitCode.BAD_INPUT if broken and code is not ExitCode.FAILED else code
    return results, code, [f"Not checked: {cause}" for cause in broken] + lacking


def check(
    kit: Kit,
    events: Names,
    langs: Names,
    cases: Names,
    pack: str,
    json: str,
    junit: str,
    *,
    full: bool,
) -> ExitCode:
    json_path, junit_path = report_path(json), report_path(junit)
    results, code, _ = _run(kit, events, langs, cases, pack, full=full)
    if json_path:
        write_json(results, json_path, code)
    if junit_path:
        write_junit(results, junit_path)
    return code


def report(kit: Kit, events: Names, langs: Names, pack: str, out: str) -> ExitCode:
    from wintergames.reports.html import write_html

    path = report_path(out) or Path("report.html")
    card = scorecard(kit.progress_file().read(), kit.catalog.events, kit.languages)
    results, code, unchecked = _run(kit, events, langs, (), pack)
    write_html(kit.catalog.select(events), kit.languages, results, unchecked, card, path)
    print_line(f"The report is in {places.shown(path)}.")
    return code
