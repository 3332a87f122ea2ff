"""The commands for someone who writes or checks events."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

from wintergames.cli.declaring import Names, command
from wintergames.errors import ExitCode, InputError, counted, listed

if TYPE_CHECKING:
    from wintergames.cli.kit import Kit
    from wintergames.judging.results import Result


@command(
    "games",
    event="The new event's id, such as word-count.",
    games="The folder to write it into.",
    function="Ask for a function, and not for a program that reads text.",
    class_="Ask for a class, whose cases are lists of calls.",
    network="Ask for a function that manages a simulated network.",
)
def new(
    kit: Kit, event: str, function: bool = False, class_: bool = False, network: bool = False
) -> None:
    """Write a small working event, to make your own."""
    from wintergames import places
    from wintergames.catalog.catalog import folder_for_new_events
    from wintergames.organising.new_event import new_event
    from wintergames.reports.console import print_line, print_wrapped

    home = folder_for_new_events(kit.games, "new", event) / event
    chosen = {"network": network, "class": class_, "function": function}
    files = new_event(event, home.parent, next((name for name in chosen if chosen[name]), "text"))
    validate = kit.catalog.find(event).command("validate", "--event", event)
    print_line(f"Wrote {places.shown(home)}, an event that works as it stands:", "green")
    print_wrapped(" ".join(str(path.relative_to(home)) for path in files), "dim", indent="  ")
    print_line(f"Make it yours, then: {validate}")


@command(
    "games offline",
    package="A problem package in the Kattis format: a folder, or a zip.",
    games="The folder to write the event into.",
    sandbox="Whether its programs run in the sandbox. With --no-sandbox they have all your rights.",
)
def import_(kit: Kit, package: str, sandbox: bool = True) -> None:
    """Turn a Kattis problem package into an event."""
    from tempfile import TemporaryDirectory

    from wintergames.catalog.catalog import folder_for_new_events
    from wintergames.catalog.event import load_event
    from wintergames.importing.importer import Importer, home_for
    from wintergames.importing.opening import open_package
    from wintergames.reports.authoring import show_imported

    games = folder_for_new_events(kit.games, "import", package)
    kit.games = [str(games)] if games.exists() else []
    home = home_for(Path(package), games)
    with TemporaryDirectory() as scratch:
        opened = open_package(Path(package), Path(scratch))
        importer = Importer(opened, kit.languages)
        with kit.judge_for_strangers("the package's programs", sandbox=sandbox) as judge:
            importer.write(judge, home)
    show_imported(load_event(home.absolute(), {}), opened.left_out, opened.trials)


@command(
    "games offline no_sandbox",
    event="An event or a division. Repeat it for more. Default: all of yours.",
    strict="Also advise on the style of the built-in events, and fail on any advice.",
)
def validate(kit: Kit, event: Names = (), strict: bool = False) -> int:
    """Say what is wrong with an event, or missing from it."""
    from wintergames.languages.program import model_answers
    from wintergames.organising import validation
    from wintergames.reports.authoring import show_findings, show_validation_summary

    events, findings = validation.chosen_events(kit.catalog, event)
    if not (events or findings):
        make = kit.command("new", "my-event")
        raise InputError(f"There is no event to validate. Make one with: {make}")
    for name, found in findings.items():
        show_findings(name, found)
    with kit.judge() as judge:
        models = ((e, model) for e in events for model in model_answers(e, kit.languages))
        judge.toolchain.precompile(judge.toolchain.runnable(*each) for each in models)
        for each in events:
            found = validation.validate(judge, kit.catalog, each)
            findings[each.id] = [finding for finding in found if strict or not finding.is_style]
            show_findings(each.id, findings[each.id])
    show_validation_summary(findings)
    return validation.exit_code([f for found in findings.values() for f in found], strict=strict)


@command(
    "games no_sandbox",
    name="The new case's name, such as two-pairs, or secret/two-pairs.",
    about="One sentence on what it tests.",
    arg="An argument for the program's command line. Repeat it for more.",
    exit_code="The code that the program must end with. Default: 0.",
)
def record(
    kit: Kit,
    event: str,
    name: str,
    input: str = "",
    about: str = "",
    dir: str = ".",
    arg: Names = (),
    exit_code: str = "0",
) -> int:
    """Store a new case, if all the model answers agree on it."""
    from dataclasses import replace

    from wintergames.catalog.case import Case
    from wintergames.cli.kit import whole_number
    from wintergames.cli.running import read_case
    from wintergames.judging import results
    from wintergames.organising import recording
    from wintergames.reports.authoring import show_recording

    found, code = kit.catalog.find(event), whole_number("exit-code", exit_code, 0, 255)
    case = Case(name=name, about=about.strip(), arguments=tuple(arg), exit_code=code)
    recording.require_recordable(found, case, kit.languages)
    given = read_case(found, input, dir)
    case = replace(case, text=given.text, files=given.files, folders=given.folders)
    with kit.judge(fresh=True) as judge:
        verdicts = recording.record(judge, found, case)
    show_recording(verdicts)
    return results.exit_code(verdicts)


def _check(
    kit: Kit, events: Names, langs: Names, cases: Names, pack: str, *, full: bool = False
) -> tuple[list[Result], ExitCode, list[str]]:
    """Run and show a check. Returns its results, its exit code, and what it could not check."""
    from wintergames.judging.checking import plan_check, run_check
    from wintergames.judging.results import exit_code
    from wintergames.reports.console import print_line, print_warning, progress
    from wintergames.reports.verdicts import show_check

    started, results = time.monotonic(), []
    plan = plan_check(kit.select(events), kit.languages, langs, cases, Path(pack) if pack else None)
    for cause in plan.broken:
        print_warning(f"Left out: {cause}")
    if plan.runs:
        flags = [*(["--pack", pack] if pack else []), *kit.settings.flags()]
        with kit.judge() as judge:
            models = plan.build(judge)
            print_line(f"Running {counted(plan.runs, 'case')}, {kit.settings.jobs} at a time.")
            with progress("Checking", plan.runs) as advance:
                results = run_check(judge, plan, models, advance, flags)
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


@command("games fresh jobs time_limit offline no_sandbox", junit="Write a JUnit XML file.")
def check(
    kit: Kit,
    event: Names = (),
    lang: Names = (),
    case: Names = (),
    pack: str = "",
    json: str = "",
    junit: str = "",
    full: bool = False,
) -> int:
    """Run every model answer on every case, and cross-check them."""
    from wintergames.cli.kit import report_path
    from wintergames.reports.exports import write_json, write_junit

    json_path, junit_path = report_path(json), report_path(junit)
    results, code, _ = _check(kit, event, lang, case, pack, full=full)
    if json_path:
        write_json(results, json_path, code)
    if junit_path:
        write_junit(results, junit_path)
    return code


@command(
    "games fresh jobs time_limit offline no_sandbox",
    cases="How many different inputs to try for each event. Default: 100.",
    seed="Repeat the run that printed this seed.",
)
def fuzz(kit: Kit, event: Names = (), lang: Names = (), cases: str = "100", seed: str = "") -> int:
    """Look for inputs on which the model answers disagree."""
    import secrets

    from wintergames.cli.kit import repeated, seed_number, whole_number
    from wintergames.judging import fuzzing
    from wintergames.reports.authoring import show_fuzzed, show_fuzzing_summary
    from wintergames.reports.console import print_line, print_warning, progress

    inputs, started = whole_number("cases", cases, 1, 10**6), time.monotonic()
    number = seed_number(seed) if seed else secrets.randbelow(10**6)
    programs = {each: fuzzing.rivals(each, kit.languages, lang) for each in kit.select(event)}
    flags = [*repeated("--event", event), *repeated("--lang", lang), *kit.settings.flags()]
    again = kit.command("fuzz", *flags, "--cases", str(inputs), "--seed", str(number))
    titles = dict.fromkeys(each.language_title for some in programs.values() for each in some)
    print_line(f"Fuzzing {', '.join(titles) or 'nothing'} with seed {number}: {again}")

    findings, is_broken = [], bool(kit.catalog.broken and not event)
    with kit.judge() as judge:
        toolchain = judge.toolchain
        toolchain.precompile(toolchain.runnable(e, p) for e in programs for p in programs[e])
        for each, models in programs.items():
            try:
                with progress(each.id, inputs) as advance:
                    runnables = [judge.build(each, model) for model in models]
                    found = fuzzing.fuzz(judge, each, runnables, inputs, number, advance)
            except InputError as error:
                print_warning(f"Left out: {error}")
                is_broken = True
                continue
            findings.append(found)
            saved = None
            if found.failure:
                saved = fuzzing.save_failure(each, found.failure[0].case, number)
            show_fuzzed(each, found, inputs, saved)
    show_fuzzing_summary(findings, time.monotonic() - started)
    return fuzzing.exit_code(findings, is_broken=is_broken)


@command("games offline no_sandbox", out="Where to write the page. Default: report.html.")
def report(
    kit: Kit, out: str = "report.html", event: Names = (), lang: Names = (), pack: str = ""
) -> int:
    """Run a check, and write it up as one HTML page."""
    from wintergames import places
    from wintergames.cli.kit import report_path
    from wintergames.practice.scorecard import scorecard
    from wintergames.reports.console import print_line
    from wintergames.reports.html import write_html

    path = report_path(out) or Path("report.html")
    card = scorecard(kit.progress_file().read(), kit.catalog.events, kit.languages)
    results, code, unchecked = _check(kit, event, lang, (), pack)
    write_html(kit.catalog.select(event), kit.languages, results, unchecked, card, path)
    print_line(f"The report is in {places.shown(path)}.")
    return code
