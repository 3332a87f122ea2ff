"""`grade`: from a class's downloads to the gradebook and the pages."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from wintergames import archives
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit
from wintergames.errors import ExitCode, InputError, InternalError, UnavailableError, counted
from wintergames.execution.spec import Settings
from wintergames.grading.downloads import Source
from wintergames.grading.entries import Intake, take_in
from wintergames.grading.extras import Extra, read_extras
from wintergames.grading.fingerprints import Fingerprints
from wintergames.grading.handed_in import Collector
from wintergames.grading.marking import Marker
from wintergames.grading.roster import read_roster
from wintergames.grading.standings import Standings
from wintergames.judging.judge import Judge
from wintergames.reports import gradebook
from wintergames.reports.console import print_line, print_status, progress
from wintergames.reports.results_folder import RESULTS, VERDICTS, ResultsFolder, holds_results


@dataclass(frozen=True)
class Request:
    sources: Sequence[str]
    events: Sequence[str] = ()
    out: Path = Path("results")
    seed: int = 0
    sandbox: bool = True
    roster: str = ""
    marks: str = ""
    partial: bool = False
    again: bool = False


def _source(kit: Kit, text: str, chosen: Sequence[Event], *, is_first: bool) -> Source:
    """`EVENT=PATH` is for that event alone, unless there is such a file."""
    name, sign, rest = text.partition("=")
    path, events = Path(text), chosen
    if sign and not path.exists() and Path(name).name == name:
        path, events = Path(rest).expanduser(), [kit.catalog.find(name)]
    if not (text and path.is_dir()) and not archives.is_zip(path):
        raise InputError(f"There is no folder {path}, and no zip of that name.")
    return Source(path, events, "" if is_first else f"{path.resolve().name}/")


def _intake(kit: Kit, request: Request, sources: Sequence[Source], scratch: Path) -> Intake:
    roster = read_roster(Path(request.roster)) if request.roster else None
    paths = [source.path.resolve() for source in sources]
    earlier = (
        each for path in paths if path.is_dir() for each in path.iterdir() if holds_results(each)
    )
    sheets = (Path(name).resolve() for name in (request.roster, request.marks) if name)
    own = {request.out.resolve(), *earlier, *paths, *sheets, *kit.catalog.users_folders}
    intake = take_in(sources, Collector(scratch, own), kit.catalog, kit.languages, roster)
    if not intake.entries:
        folder = sources[0].path
        gradebook.show_other_files(intake, with_documents=True)
        raise InputError(
            f"There is no entry in {folder}. An entry is {folder / 'PERSON/EVENT.EXT'}, or a "
            "person's only program with one --event. Events of your own need --games."
        )
    return intake


def _extras(kit: Kit, request: Request, intake: Intake) -> list[Extra]:
    """A term's file may have marks for events that --event leaves out."""
    extras = read_extras(Path(request.marks), intake, kit.catalog) if request.marks else []
    return [extra for extra in extras if extra.event in intake.events or not request.events]


def _quiet_judge(kit: Kit, settings: Settings) -> Judge:
    try:
        return Judge(settings, kit.languages)
    except InternalError:
        raise
    except UnavailableError as error:
        raise UnavailableError(
            f"{error}\nNothing was run. With --no-sandbox, the entries run with all your rights."
        ) from error


def grade(kit: Kit, request: Request) -> ExitCode:
    started, selected = time.monotonic(), kit.select(request.events)
    sources = [
        _source(kit, text, selected if request.events else [], is_first=place == 0)
        for place, text in enumerate(request.sources)
    ]
    paths = [source.path.resolve() for source in sources]
    results = ResultsFolder(request.out, paths, request.seed, again=request.again)
    with TemporaryDirectory(prefix="wintergames-unpacked-") as scratch:
        intake = _intake(kit, request, sources, Path(scratch))
        extras = _extras(kit, request, intake)
        hidden = (*filter(Path.is_dir, paths), Path(scratch), results.folder, *kit.catalog.folders)
        settings = replace(kit.settings, sandbox=request.sandbox, hidden=hidden)
        with _quiet_judge(kit, settings) as judge, progress("Grading", len(intake.entries)) as step:
            print_status(f"Judging the entries of {counted(len(intake.people), 'entrant')}...")
            fingerprint = Fingerprints(judge, request.seed, kit.catalog.folders).of
            tallies = Marker(judge, request.seed, results, fingerprint).mark(intake.entries, step)
    standings = Standings.of(intake, tallies, extras, partial=request.partial)
    results.write(intake, standings)
    gradebook.show_other_files(intake)
    gradebook.show_doubts(intake)
    if results.earlier_cells is not None:
        gradebook.show_changes(results.earlier_cells, standings.cells)
    gradebook.show_standings(standings, time.monotonic() - started)
    if results.reused:
        print_line(f"Reused {counted(results.reused, 'verdict')}. --again judges all anew.")
    print_line(f"Wrote the gradebook, the scoreboard and everyone's feedback to {request.out}.")
    print_line(f"Keep {RESULTS} and {VERDICTS} to yourself: they show the secret cases.", "dim")
    return standings.exit_code
