"""`new` and `validate`."""

from collections.abc import Sequence
from pathlib import Path

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.catalog import Catalog, folders_in_environment
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit
from wintergames.errors import ExitCode, InputError, counted
from wintergames.judging.judge import Settings
from wintergames.judging.programs import model_answers
from wintergames.judging.results import Trial
from wintergames.organising import validation
from wintergames.organising.contents import Finding, error
from wintergames.organising.scaffold import new_event
from wintergames.reports.console import print_line, print_wrapped
from wintergames.reports.escaping import visible


def new(event_id: str, games: Sequence[str]) -> None:
    folders = games or folders_in_environment()
    if len(folders) != 1:
        example = places.command("new", event_id, "--games", "my-games")
        raise InputError(f"Name one folder for your events, as in: {example}")
    home = Path(folders[0]).expanduser() / event_id
    if home.parent.exists():
        Catalog(folders)  # It refuses a folder that can hold no events.
    files = new_event(event_id, home.parent)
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
    else:
        print_line(f"✓ {visible(name)}", "green")
    for finding in findings:
        label, style = ("Error", "red") if finding.is_error else ("Advice", "yellow")
        print_wrapped(f"{label}: {visible(finding.sentence)}", style, indent="  ")


def validate(kit: Kit, names: Sequence[str], settings: Settings, *, strict: bool) -> ExitCode:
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
    with kit.judge(settings) as judge, judge.prepared(trials):
        for event in events:
            found = validation.validate(judge, kit.catalog, event)
            _show(event.id, found)
            findings += found
    errors = sum(finding.is_error for finding in findings)
    pieces = len(findings) - errors
    print_line(
        f"\n{counted(len(events) + len(broken), 'event')}: {counted(errors, 'error')}, "
        f"{counted(pieces, 'piece')} of advice.",
        "bold",
    )
    return ExitCode.FAILED if errors or (strict and pieces) else ExitCode.PASSED
