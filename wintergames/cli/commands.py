"""Every command's arguments. Imports wait until a command runs, which keeps `--list` quick."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wintergames.cli.declaring import command

if TYPE_CHECKING:
    from wintergames.cli.arguments import Kit

Names = Sequence[str]


@command("games fresh jobs time_limit offline", junit="Write a JUnit XML file.")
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
    from wintergames.cli import check_command

    return check_command.check(kit, event, lang, case, pack, json, junit, full=full)


@command("games offline", out="Where to write the page. Default: report.html.")
def report(
    kit: Kit, out: str = "report.html", event: Names = (), lang: Names = (), pack: str = ""
) -> int:
    """Run a check, and write it up as one HTML page."""
    from wintergames.cli import check_command

    return check_command.report(kit, event, lang, pack, out)


@command(
    "games offline",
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
    from wintergames.cli.run_command import Request, run

    return run(kit, event, Request(lang, file, command, input, case, dir, arg, raw))


@command(
    "games",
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
    from wintergames.catalog.case import Case
    from wintergames.cli import arguments, author_commands

    code = arguments.whole_number("exit-code", exit_code, 0, 255)
    wanted = Case(name=name, about=about.strip(), arguments=tuple(arg), exit_code=code)
    return author_commands.record(kit, event, wanted, input, dir)


@command(
    "games sandbox fresh time_limit offline",
    file="Your program. Its extension or its shebang says how to run it.",
    watch="Judge again at each save, until Ctrl-C.",
    case="Only the stored case of this name, and no score. Repeat it for more.",
    original="Only inputs within the source problem's range, and no score.",
    seed="Another seed for the generated inputs. Default: 0.",
    score="Whether a pass goes on your scorecard. Use --no-score for other people's work.",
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
) -> int:
    """Judge your program, and show the smallest input that breaks it."""
    from wintergames.cli import arguments, judge_command
    from wintergames.judging.evaluation import Scope

    found, program = judge_command.event_and_program(kit, event, file, command)
    scope = Scope(arguments.seed_number(seed), case, original)
    attempt = judge_command.Attempt(
        found, program, command, scope, score, arguments.report_path(json), full
    )
    if watch:
        return judge_command.watch(kit, attempt)
    with kit.judge() as the_judge:
        return judge_command.judge(the_judge, kit, attempt)


@command(
    "games fresh jobs time_limit offline",
    cases="How many different inputs to try for each event. Default: 100.",
    seed="Repeat the run that printed this seed.",
)
def fuzz(kit: Kit, event: Names = (), lang: Names = (), cases: str = "100", seed: str = "") -> int:
    """Look for inputs on which the model answers disagree."""
    from wintergames.cli import fuzz_command

    return fuzz_command.fuzz(kit, event, lang, cases, seed)


@command(file="Measure this fair-shuffle program instead.")
def fairness(kit: Kit, file: str = "", command: str = "") -> int:
    """Show how fair a shuffle is."""
    from wintergames.cli.fairness_command import compare, measure

    return measure(kit, file, command) if file or command else compare()


@command(
    "games",
    event="The new event's id, such as word-count.",
    games="The folder to write it into.",
    function="Ask for a function, and not for a program that reads text.",
)
def new(kit: Kit, event: str, function: bool = False) -> None:
    """Write a small working event, to make your own."""
    from wintergames.cli import author_commands

    author_commands.new(event, kit.games, "function" if function else "text")


@command(
    "games offline",
    package="A problem package in the Kattis format: a folder, or a zip.",
    games="The folder to write the event into.",
    sandbox="Whether its programs run in the sandbox. With --no-sandbox they have all your rights.",
)
def import_(kit: Kit, package: str, sandbox: bool = True) -> None:
    """Turn a Kattis problem package into an event."""
    from wintergames.cli.import_command import import_package

    import_package(kit, Path(package), sandbox=sandbox)


@command(
    "games offline",
    event="An event or a division. Repeat it for more. Default: all of yours.",
    strict="Also advise on the style of the built-in events, and fail on any advice.",
)
def validate(kit: Kit, event: Names = (), strict: bool = False) -> int:
    """Say what is wrong with an event, or missing from it."""
    from wintergames.cli import author_commands

    return author_commands.validate(kit, event, strict=strict)


@command(
    "games",
    out="The folder to write, for entrants to use with --games.",
    event="An event or a division. Repeat it for more. Default: all of yours.",
)
def handout(kit: Kit, out: str, event: Names = ()) -> None:
    """Copy events for entrants, without secret cases or answers."""
    from wintergames.cli import organiser_commands

    organiser_commands.handout(kit, Path(out), event)


@command(
    "games jobs time_limit offline",
    dir="The entries: a folder or a zip, as downloaded. EVENT=PATH is for that event alone.",
    also="Another folder or zip, such as another week's. Repeat it for more.",
    roster="A CSV file of the class, with a `name` column.",
    marks="A CSV file of your own marks: name, event, points and comment.",
    partial="Give points in proportion to the cases passed.",
    again="Judge every entry anew, and reuse no verdict.",
    event="An event or a division. Repeat it for more. Default: all that somebody entered.",
    out="The folder for the gradebook, the scoreboard and the feedback. Default: results.",
    seed="Another seed for the generated inputs. Default: 0, which entrants have tried.",
    sandbox="Whether entries run in the sandbox. With --no-sandbox they have all your rights.",
)
def grade(
    kit: Kit,
    dir: str,
    event: Names = (),
    out: str = "results",
    seed: str = "0",
    sandbox: bool = True,
    also: Names = (),
    roster: str = "",
    marks: str = "",
    partial: bool = False,
    again: bool = False,
) -> int:
    """Judge everyone's entries, and write a scoreboard."""
    from wintergames.cli.arguments import seed_number
    from wintergames.cli.grade_command import Request, grade

    where = [dir, *also], event, Path(out)
    return grade(kit, Request(*where, seed_number(seed), sandbox, roster, marks, partial, again))


@command("games", topic="Only the events on this topic, such as dates or regular-expressions.")
def events(kit: Kit, topic: str = "") -> None:
    """List the events, their topics, and what you have solved."""
    from wintergames.cli import learner_commands

    learner_commands.events(kit, topic)


@command("games")
def show(kit: Kit, event: str) -> None:
    """Show an event's statement."""
    from wintergames.cli import learner_commands

    learner_commands.show(kit, event)


@command("games")
def start(kit: Kit, event: str, lang: str = "python") -> None:
    """Write a starter for an event, under practice/."""
    from wintergames.cli import learner_commands

    learner_commands.start(kit, event, lang)


@command("games")
def hint(kit: Kit, event: str) -> None:
    """Give an event's next hint."""
    from wintergames.cli import learner_commands

    learner_commands.hint(kit, event)


@command("games", raw="Print one answer's whole file. A pipe gets that anyway.")
def solution(kit: Kit, event: str, lang: Names = (), raw: bool = False) -> None:
    """Show an event's model answers."""
    from wintergames.cli import learner_commands

    learner_commands.solution(kit, event, lang, raw=raw)


@command("games")
def progress(kit: Kit) -> None:
    """Show your scorecard."""
    from wintergames.cli import learner_commands

    learner_commands.progress(kit)


@command(
    "games",
    event="Begin at this event, and not at the first unsolved one.",
    topic="Only the events on this topic, such as dates. `events` lists the topics.",
)
def practice(kit: Kit, lang: str = "python", event: str = "", topic: str = "") -> None:
    """Work through the events, with a verdict at each save."""
    from wintergames.cli import practice_command

    practice_command.practise(kit, lang, event, topic)


@command("games offline")
def setup(kit: Kit, lang: Names = ()) -> int:
    """Install the missing runtimes and build the programs, ahead of time."""
    from wintergames.cli import machine

    return machine.setup(kit, lang)


@command("games")
def doctor(kit: Kit) -> int:
    """Show which runtimes are found, and how to mend what is not."""
    from wintergames.cli import machine

    return machine.doctor(kit)
