"""`events`, `show`, `start`, `hint`, `solution` and `progress`."""

import sys
from collections.abc import Sequence

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit
from wintergames.errors import InputError, listed
from wintergames.judging.checking import chosen_models
from wintergames.languages.language import Language
from wintergames.practice import attempts
from wintergames.practice.progress import scorecard
from wintergames.practice.topics import as_typed, on_topic
from wintergames.reports import study
from wintergames.reports.console import print_bytes, print_line


def events(kit: Kit, topic: str) -> None:
    chosen = on_topic(kit.select(), topic)
    print(study.event_list(chosen, kit.progress_file().read(), kit.languages))
    if topic:
        practise = places.command("practice", "--topic", as_typed(topic), *kit.games_flags)
        print_line(f"Work through them with: {practise}", "dim")
    else:
        print(study.topic_list(chosen), end="")
        narrow = places.command("events", "--topic", "TOPIC", *kit.games_flags)
        print_line(f"List one topic with: {narrow}", "dim")
    print_line(f"Read one with: {places.command('show', 'EVENT', *kit.games_flags)}", "dim")


def show(kit: Kit, name: str) -> None:
    event = kit.catalog.find(name)
    print(study.statement(event) + study.common_rules(event))
    print_line(f"Start it with: {event.command('start', event.id, '--lang', 'python')}", "dim")


def write_starter(event: Event, language: Language, *, quietly: bool = False) -> None:
    path = places.shown(attempts.attempt_path(event, language))
    is_new, has_new_samples = attempts.start(event, language), attempts.lay_samples(event)
    if not quietly:
        left = f"You already have {path}, so it was left as it is."
        print_line(f"Wrote {path}" if is_new else left, "green" if is_new else "")
    if has_new_samples:
        samples = places.shown(attempts.samples_folder(event))
        try_it = event.command("run", event.id, "--file", path, "--dir", samples)
        print_line(f"Wrote sample files to {samples}. Try them with: {try_it}")


def start(kit: Kit, name: str, lang: str) -> None:
    event, language = kit.catalog.find(name), kit.languages.find(lang)
    if not attempts.has_begun():
        print(study.common_rules(event).lstrip("\n"))
    write_starter(event, language)
    path = places.shown(attempts.attempt_path(event, language))
    print_line(f"Edit it, then: {event.command('judge', event.id, path, '--watch')}")


def hint(kit: Kit, name: str) -> None:
    event = kit.catalog.find(name)
    study.show_hints(event, kit.progress_file().take_hint(event), kit.languages)


def solution(kit: Kit, name: str, langs: Sequence[str], *, raw: bool) -> None:
    event = kit.catalog.find(name)
    models = chosen_models(event, kit.languages, langs)
    if not models:
        raise InputError(
            f"{event.id} has no model answer{f' in {listed(langs)}' if langs else ''}."
        )
    if raw and len(models) > 1:
        choices = ", ".join(model.language_id for model in models)
        raise InputError(f"--raw prints one answer. Choose it with --lang, from {choices}.")
    if raw or (len(models) == 1 and not sys.stdout.isatty()):
        print_bytes(models[0].source.read_bytes())
    else:
        study.show_solutions(event, models, whole=not sys.stdout.isatty())


def progress(kit: Kit) -> None:
    study.show_scorecard(scorecard(kit.progress_file().read(), kit.select(), kit.languages))
