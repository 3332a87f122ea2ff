"""`handout` and `grade`."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wintergames import places
from wintergames.cli.arguments import Kit
from wintergames.cli.author_commands import own_events
from wintergames.errors import ExitCode, InputError, UnavailableError, counted, listed
from wintergames.execution.spec import Settings
from wintergames.grading.entries import Entry, EntryFinder, Intake
from wintergames.grading.marking import Marker
from wintergames.judging.judge import Judge
from wintergames.judging.results import Grade
from wintergames.organising.handout import plan_handout, write_handout
from wintergames.reports import gradebook
from wintergames.reports.console import print_line, print_status, print_warning, progress
from wintergames.reports.results_folder import RESULTS, ResultsFolder, holds_results


def handout(kit: Kit, out: Path, names: Sequence[str]) -> None:
    selected = kit.select(names)
    events = selected if names else own_events(kit)
    if not events:
        make = places.command("new", "my-event", *kit.games_flags)
        raise InputError(f"There is no event to hand out. Make one with: {make}")
    handouts = [plan_handout(event) for event in events]
    write_handout(handouts, kit.catalog.users_folders, out)
    for each in handouts:
        if each.code:
            print_warning(
                f"Entrants can read {listed(each.code)} of {each.event.id}, which judging needs. "
                "Make sure that nothing there gives an answer away."
            )
    if built_in := [event.id for event in events if event.built_in]:
        print_warning(f"Every copy of the kit has the model answers to {listed(built_in)}.")
    print_line(f"Wrote {counted(len(events), 'event')} for entrants to {out}.", "green")
    print_line(f"They begin with: {places.command('show', events[0].id, '--games', str(out))}")


def _find_entries(kit: Kit, folder: Path, names: Sequence[str], out: Path) -> Intake:
    selected = kit.select(names)
    finder = EntryFinder(folder, kit.catalog, kit.languages, selected if names else [])
    earlier_results = filter(holds_results, folder.resolve().iterdir())
    intake = finder.find(skipped={out, *earlier_results, *kit.catalog.users_folders})
    if not intake.entries:
        gradebook.show_other_files(intake)
        raise InputError(
            f"There is no entry in {folder}. An entry is {folder / 'PERSON/EVENT.EXT'}, or "
            f"{folder / 'PERSON.EXT'} with one --event. Events of your own need --games."
        )
    return intake


def _quiet_judge(kit: Kit, settings: Settings) -> Judge:
    try:
        return Judge(settings, kit.languages)
    except UnavailableError as error:
        raise UnavailableError(
            f"{error}\nNothing was run. With --no-sandbox, the entries run with all your rights."
        ) from error


def grade(
    kit: Kit, folder: Path, names: Sequence[str], out: Path, seed: int, *, sandbox: bool
) -> ExitCode:
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}.")
    started, results = time.monotonic(), ResultsFolder(out, folder)
    intake = _find_entries(kit, folder, names, results.folder)
    hidden = (folder.resolve(), results.folder, *kit.catalog.folders)
    settings = replace(kit.settings, sandbox=sandbox, hidden=hidden)
    with _quiet_judge(kit, settings) as judge, progress("Grading", len(intake.entries)) as advance:

        def on_grade(entry: Entry, grade: Grade) -> None:
            results.keep(entry, grade)
            advance()

        print_status(f"Judging the entries of {counted(len(intake.people), 'entrant')}...")
        standings = Marker(judge, seed, on_grade).mark(intake)
    results.write(intake, standings, seed)
    gradebook.show_other_files(intake)
    gradebook.show_standings(standings, time.monotonic() - started)
    print_line(f"Wrote the gradebook, the scoreboard and everyone's feedback to {out}.")
    print_line(f"Keep {RESULTS} to yourself: it shows the secret cases.", "dim")
    return standings.exit_code
