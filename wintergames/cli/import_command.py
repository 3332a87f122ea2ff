"""`import`."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from wintergames import places
from wintergames.catalog.catalog import Catalog, folders_in_environment
from wintergames.catalog.event import load_event
from wintergames.catalog.stored import input_files, is_secret
from wintergames.cli.arguments import Kit
from wintergames.errors import InputError, InternalError, UnavailableError, counted, listed
from wintergames.judging.judge import Judge
from wintergames.languages.lookup import Languages
from wintergames.organising.importing.importer import Importer, home_for
from wintergames.organising.importing.package import open_package
from wintergames.reports.console import print_line, print_status, print_wrapped
from wintergames.reports.escaping import visible
from wintergames.toolchain.program import program_files


def _games_folder(kit: Kit, source: Path) -> Path:
    folders = kit.games or folders_in_environment()
    if len(folders) != 1:
        example = places.command("import", str(source), "--games", "my-games")
        raise InputError(f"Name one folder for your events, as in: {example}")
    games = Path(folders[0]).expanduser()
    if games.exists():
        Catalog(games)  # It refuses a folder that can hold no events.
    return games


def _judge(kit: Kit, languages: Languages, games: Path, *, sandbox: bool) -> Judge:
    try:
        settings = replace(kit.settings, sandbox=sandbox, hidden=(games,))
        return Judge(settings, languages, print_status)
    except InternalError:
        raise
    except UnavailableError as error:
        raise UnavailableError(
            f"{error}\nNothing was run. With --no-sandbox, the package's programs run with all "
            "your rights."
        ) from error


def import_package(kit: Kit, source: Path, *, sandbox: bool) -> None:
    games = _games_folder(kit, source)
    home, languages = home_for(source, games), Languages([places.FIXTURES, games])
    with TemporaryDirectory() as scratch:
        package = open_package(source, Path(scratch))
        importer = Importer(package, languages)
        with _judge(kit, languages, games, sandbox=sandbox) as judge:
            importer.write(judge, home)
    event = load_event(home.absolute(), {})
    secret = [is_secret(name) for name in input_files(event)]
    parts = [
        counted(secret.count(False), "visible case"),
        counted(secret.count(True), "secret case"),
        *[counted(len(event.groups), "group")] * bool(event.groups),
        *["a validator"] * bool(event.validator),
        counted(len(program_files(home / "solutions")), "model answer"),
    ]
    print_wrapped(f"Wrote {places.shown(home)}, with {listed(parts)}.", "green")
    print_line(f"Read it with: {event.command('show', event.id)}")
    print_line("\nLeft out:" if package.left_out else "\nNothing was left out.", "bold")
    for sentence in dict.fromkeys(package.left_out):
        print_wrapped(f"- {visible(sentence)}", indent="  ")
