"""`events`, `show`, `start`, `hint`, `solution` and `progress`."""

from collections.abc import Sequence

from wintergames import places
from wintergames.catalog.event import find_event
from wintergames.languages.language import find_language, select_languages
from wintergames.practice import attempts
from wintergames.practice.progress import ProgressFile
from wintergames.reports import learning
from wintergames.reports.console import print_line, print_warning


def progress_file() -> ProgressFile:
    return ProgressFile(attempts.practice_folder(), print_warning)


def events() -> None:
    learning.show_events(progress_file().read())
    print_line(f"\nRead one with: {places.command('show', 'EVENT')}", "dim")


def show(name: str) -> None:
    event = find_event(name)
    learning.show_statement(event)
    learning.show_common_rules()
    print_line(f"\nStart it with: {places.command('start', event.id, '--lang', 'python')}", "dim")


def start(name: str, lang: str) -> None:
    event, language = find_event(name), find_language(lang)
    path = places.shown(attempts.attempt_path(event, language))
    if attempts.start(event, language):
        print_line(f"Wrote {path}", "green")
    else:
        print_line(f"You already have {path}, so it was left as it is.")
    print_line(f"Edit it, then: {places.command('judge', event.id, path, '--watch')}")


def hint(name: str) -> None:
    event = find_event(name)
    learning.show_hints(event, progress_file().take_hint(event))


def solution(name: str, langs: Sequence[str]) -> None:
    learning.show_solutions(find_event(name), select_languages(langs))


def progress() -> None:
    learning.show_scorecard(progress_file().read())
