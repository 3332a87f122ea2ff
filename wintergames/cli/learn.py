"""The commands for someone who practises."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wintergames.cli.declaring import Names, command
from wintergames.errors import ExitCode, InputError, listed

if TYPE_CHECKING:
    from wintergames.cli.kit import Kit


@command(
    "games no_sandbox",
    event="Begin at this event, and not at the first unsolved one.",
    topic="Only the events on this topic, such as dates. `events` lists the topics.",
)
def practice(kit: Kit, lang: str = "python", event: str = "", topic: str = "") -> None:
    """Work through the events, with a verdict at each save."""
    from wintergames.cli.guided import guide

    guide(kit, kit.languages.find(lang), event, topic)


@command(
    "games",
    topic="Only the events on this topic, such as dates or regular-expressions.",
    full="Show each event's title too, and cut nothing.",
)
def events(kit: Kit, topic: str = "", full: bool = False) -> None:
    """List the events, their topics, and what you have solved."""
    from wintergames.practice.topics import as_typed, on_topic
    from wintergames.reports import study
    from wintergames.reports.console import print_line

    chosen = on_topic(kit.select(), topic)
    print(study.event_list(chosen, kit.progress_file().read(), kit.languages, full=full))
    if topic:
        practise = kit.command("practice", "--topic", as_typed(topic))
        print_line(f"Work through them with: {practise}", "dim")
    else:
        print(study.topic_list(chosen), end="")
        print_line(f"List one topic with: {kit.command('events', '--topic', 'TOPIC')}", "dim")
    print_line(f"Read one with: {kit.command('show', 'EVENT')}", "dim")


@command("games")
def show(kit: Kit, event: str) -> None:
    """Show an event's statement."""
    from wintergames.reports import study
    from wintergames.reports.console import print_line

    found = kit.catalog.find(event)
    print(study.statement(found) + study.common_rules(found))
    print_line(f"Start it with: {found.command('start', found.id, '--lang', 'python')}", "dim")


@command("games")
def start(kit: Kit, event: str, lang: str = "python") -> None:
    """Write a starter for an event, under practice/."""
    from wintergames import places
    from wintergames.practice import attempts
    from wintergames.reports import study
    from wintergames.reports.console import print_line

    found, language = kit.catalog.find(event), kit.languages.find(lang)
    if not attempts.has_begun():
        print(study.common_rules(found).lstrip("\n"))
    path = places.shown(attempts.attempt_path(found, language))
    if attempts.start(found, language):
        print_line(f"Wrote {path}", "green")
    else:
        print_line(f"You already have {path}, so it was left as it is.")
    if attempts.write_samples(found):
        study.show_samples(found, language)
    if found.network and language.id == "powershell":
        print_line(f"Open a PowerShell on the sample network: {found.command('network', found.id)}")
    print_line(f"Edit it, then: {found.command('judge', found.id, path, '--watch')}")


@command("games offline", dir="The network's folder. Default: the samples under practice/.")
def network(kit: Kit, event: str, dir: str = "") -> int:
    """Open a PowerShell on an event's simulated network."""
    from wintergames.cli.network_console import open_console

    return open_console(kit, kit.catalog.find(event), dir)


@command(
    "games offline no_sandbox",
    lang="The language of the model answer to run. Default: Python, or else the first.",
    file="Run this program of your own, and not a model answer.",
    case="Take the input from the stored case of this name.",
    arg="An argument for your program's command line. Repeat it for more.",
    raw="Give your program the input as it is, and not in the statement's form.",
)
def run(
    kit: Kit,
    event: str,
    lang: str = "",
    file: str = "",
    command: str = "",
    input: str = "",
    case: str = "",
    dir: str = ".",
    arg: Names = (),
    raw: bool = False,
) -> int:
    """Run a model answer or your own program on any input, or play."""
    from wintergames.cli.running import Run

    return Run(kit.catalog.find(event), lang, file, command, input, case, dir, arg, raw).on(kit)


@command(
    "games sandbox no_sandbox fresh time_limit offline",
    file="Your program. Its extension or its shebang says how to run it.",
    watch="Judge again at each save, until Ctrl-C.",
    case="Only the stored case of this name, and no score. Repeat it for more.",
    original="Only inputs within the source problem's range, and no score.",
    seed="Another seed for the generated inputs. Default: 0.",
    score="Whether a pass goes on your scorecard. Use --no-score for other people's work.",
    replay="Only the input that a feedback page gives as this word, and no score.",
)
def judge(
    kit: Kit,
    event: str,
    file: str,
    command: str = "",
    watch: bool = False,
    case: Names = (),
    original: bool = False,
    seed: str = "0",
    score: bool = True,
    json: str = "",
    full: bool = False,
    replay: str = "",
) -> int:
    """Judge your program, and show the smallest input that breaks it."""
    from wintergames.cli.judging import Attempt
    from wintergames.cli.kit import report_path, seed_number
    from wintergames.judging.evaluation import Scope
    from wintergames.judging.replay import replayed_case
    from wintergames.languages.program import user_program

    if Path(event).is_file() and not Path(file).is_file():
        raise InputError(f"The event comes first: {kit.command('judge', file, event)}")
    found, program = kit.catalog.find(event), user_program(Path(file), command, kit.languages)
    scope = Scope(seed_number(seed), case, original, replayed_case(replay) if replay else None)
    attempt = Attempt(kit, found, program, command, scope, score, report_path(json), full)
    if watch:
        from wintergames.cli.watching import watch_attempt

        return watch_attempt(attempt)
    with kit.judge() as the_judge:
        return attempt.judged_by(the_judge)


@command("games")
def hint(kit: Kit, event: str) -> None:
    """Give an event's next hint."""
    from wintergames.reports import study

    found = kit.catalog.find(event)
    study.show_hints(found, kit.progress_file().take_hint(found), kit.languages)


@command("games", raw="Print one answer's whole file. A pipe gets that anyway.")
def solution(kit: Kit, event: str, lang: Names = (), raw: bool = False) -> None:
    """Show an event's model answers."""
    from wintergames.languages.program import chosen_models
    from wintergames.reports.console import print_bytes
    from wintergames.reports.solutions import show_solutions

    found = kit.catalog.find(event)
    if not (models := chosen_models(found, kit.languages, lang)):
        raise InputError(f"{found.id} has no model answer{f' in {listed(lang)}' if lang else ''}.")
    if raw and len(models) > 1:
        choices = ", ".join(model.language_id for model in models)
        raise InputError(f"--raw prints one answer. Choose it with --lang, from {choices}.")
    if raw or (len(models) == 1 and not sys.stdout.isatty()):
        print_bytes(models[0].source.read_bytes())
    else:
        show_solutions(found, models, whole=not sys.stdout.isatty())


@command("games")
def progress(kit: Kit) -> None:
    """Show your scorecard."""
    from wintergames.practice.scorecard import scorecard
    from wintergames.reports import study

    study.show_scorecard(scorecard(kit.progress_file().read(), kit.select(), kit.languages))


@command(
    file="Measure this fair-shuffle program instead.",
    full="Show the whole maps, with a row for each of the 52 cards.",
)
def fairness(kit: Kit, file: str = "", command: str = "", full: bool = False) -> int:
    """Show how fair a shuffle is."""
    from wintergames.judging.results import exit_code
    from wintergames.languages.program import user_program
    from wintergames.practice.shuffles import measure
    from wintergames.reports import fairness as report

    if not (file or command):
        report.show_methods(full=full)
        return ExitCode.PASSED
    if not file:
        raise InputError("--command says how to run a file: name the file with --file.")
    program = user_program(Path(file), command, kit.languages)
    with kit.judge(fresh=True) as the_judge:
        decks, results = measure(the_judge, kit.catalog.find("fair-shuffle"), program)
    report.show_measured(decks, results, full=full)
    return exit_code(results)
