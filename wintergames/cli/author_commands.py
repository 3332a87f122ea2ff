"""`new`, `record` and `validate`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wintergames import places
from wintergames.catalog import stored
from wintergames.catalog.case import Answer, Case, read_tree
from wintergames.catalog.catalog import Catalog, folders_in_environment
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit
from wintergames.cli.run_command import cleaned, read_case
from wintergames.errors import ExitCode, InputError, counted
from wintergames.judging.checking import culprit, run_together
from wintergames.judging.judge import Judge
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Trial, exit_code
from wintergames.organising import validation
from wintergames.organising.contents import EVENT_ID, Finding, error
from wintergames.reports.console import print_line, print_status, print_wrapped
from wintergames.reports.escaping import harmless, visible
from wintergames.reports.verdicts import show_disagreement, show_obstacles
from wintergames.saving import save_all
from wintergames.toolchain.program import model_answers

TEMPLATES = places.PACKAGE / "organising/templates"


def new_event(event_id: str, games: Path, template: str = "text") -> list[Path]:
    """Write the event into the folder of events, and give its files."""
    if not EVENT_ID.fullmatch(event_id) or len(event_id) > 60:
        raise InputError(
            f"An event's id is short, in lower case with hyphens, like word-count; {event_id!r} "
            "is not."
        )
    home = games / event_id
    if home.exists() and any(home.iterdir()):
        raise InputError(f"{places.shown(home)} is there already. Choose another id.")
    title = event_id.replace("-", " ").title()
    files = {
        home / name: data.replace(b"@TITLE@", title.encode())
        for name, data in read_tree(TEMPLATES / template).items()
        if "__pycache__" not in name
    }
    save_all(files, overwrite=False)
    return list(files)


def new(event_id: str, games: Sequence[str], template: str) -> None:
    folders = games or folders_in_environment()
    if len(folders) != 1:
        example = places.command("new", event_id, "--games", "my-games")
        raise InputError(f"Name one folder for your events, as in: {example}")
    home = Path(folders[0]).expanduser() / event_id
    if home.parent.exists():
        Catalog(folders)  # It refuses a folder that can hold no events.
    files = new_event(event_id, home.parent, template)
    event = Kit(folders).catalog.find(event_id)
    print_line(f"Wrote {places.shown(home)}, an event that works as it stands:", "green")
    print_wrapped(" ".join(str(path.relative_to(home)) for path in files), "dim", indent="  ")
    print_line(f"Make it yours, then: {event.command('validate', '--event', event_id)}")


def own_events(kit: Kit) -> list[Event]:
    """The user's events; or the built-in ones, if the user names no folder."""
    folders = kit.catalog.users_folders or kit.catalog.folders
    return [event for event in kit.catalog if event.home.parent in folders]


def _show(name: str, findings: Sequence[Finding]) -> None:
    if any(finding.is_error for finding in findings):
        print_line(f"✗ {visible(name)}", "bold red")
    elif any(finding.is_an_obstacle for finding in findings):
        print_line(f"? {visible(name)}: not all of it could be run", "yellow")
    else:
        print_line(f"✓ {visible(name)}", "green")
    for finding in (finding for finding in findings if not finding.is_an_obstacle):
        label, style = ("Error", "red") if finding.is_error else ("Advice", "yellow")
        print_wrapped(f"{label}: {visible(finding.sentence)}", style, indent="  ")


def validate(kit: Kit, names: Sequence[str], *, strict: bool) -> ExitCode:
    wanted = [name.lower() for name in names]
    broken = {
        home.name: cause
        for home, cause in kit.catalog.broken.items()
        if home.name.lower() in wanted or not names
    }
    others = [name for name in wanted if name not in map(str.lower, broken)]
    events = kit.catalog.select(others) if others else [] if names else own_events(kit)
    if not (events or broken):
        make = places.command("new", "my-event", *kit.games_flags)
        raise InputError(f"There is no event to validate. Make one with: {make}")
    findings = []
    for name, cause in broken.items():
        findings.append(error(cause))
        _show(name, findings[-1:])
    trials = [Trial(e, Case(), model) for e in events for model in model_answers(e, kit.languages)]
    with kit.judge() as judge, judge.prepared(trials):
        for event in events:
            found = validation.validate(judge, kit.catalog, event)
            found = [finding for finding in found if strict or not finding.is_style]
            _show(event.id, found)
            findings += found
    errors = sum(finding.is_error for finding in findings)
    obstacles = [finding.sentence for finding in findings if finding.is_an_obstacle]
    pieces = len(findings) - errors - len(obstacles)
    for sentence in dict.fromkeys(obstacles):
        print_line(f"\nNot run: {visible(sentence)}", "yellow")
    print_line(
        f"\n{counted(len(events) + len(broken), 'event')}: {counted(errors, 'error')}, "
        f"{counted(pieces, 'piece')} of advice.",
        "bold",
    )
    if errors or (strict and pieces):
        return ExitCode.FAILED
    return ExitCode.NOT_RUN if obstacles else ExitCode.PASSED


def _in_the_statements_form(judge: Judge, trial: Trial) -> Case:
    """An input that needs no cleaning stays as it is, since its layout may be what it tests."""
    advice = "change it: a stored case is for every language"
    clean, note = cleaned(judge, trial.event, trial.case, if_inexact=advice)
    if clean == trial.case:
        return clean
    expected = judge.run(replace(trial, case=clean)).answer
    if not note and judge.run(replace(trial, case=replace(trial.case, expected=expected))).passed:
        return trial.case
    sys.stderr.write(harmless(note))
    print_status("The input is stored in the statement's form.")
    return clean


def record(kit: Kit, event_name: str, wanted: Case, input_file: str, folder: str) -> int:
    """`wanted` is the case without its input."""
    event, name = kit.catalog.find(event_name), wanted.name
    stored.check_new_name(event, name)
    if event.function and (wanted.arguments or wanted.exit_code):
        raise InputError("--arg and --exit-code are for programs, and not for a function.")
    if not wanted.about or not wanted.about.isprintable():
        raise InputError("Say in one sentence what the case tests, with --about.")
    models, home = model_answers(event, kit.languages), places.shown(event.home)
    if not models:
        raise InputError(
            f"{event.id} has no model answer to give the case's answer. Put one in "
            f"{home}/solutions/, or write {name}.in and {name}.out yourself."
        )
    given = read_case(event, input_file, folder)
    case = replace(wanted, text=given.text, files=given.files, folders=given.folders)
    with kit.judge(fresh=True) as judge:
        if kind_of(event).takes_generated_inputs:
            case = _in_the_statements_form(judge, Trial(event, case, models[0]))
        trials = [Trial(event, case, model) for model in models]
        with judge.prepared(trials):
            obstacles = judge.obstacles(trials)
            results = obstacles or run_together(judge, trials)
    if code := exit_code(results):
        if obstacles:
            show_obstacles(obstacles)
        else:
            show_disagreement([replace(result, note=culprit(results)) for result in results])
        print_line("Nothing was recorded: every model answer must run, and all agree.", "bold red")
        return code
    stored.store(event, case, results[0].answer or Answer(results[0].transcript + "\n"))
    agreement = f"All {len(results)} languages agree. " if results[1:] else ""
    print_line(f"{agreement}Recorded {home}/{name}.in and its answer.", "green")
    return ExitCode.PASSED
