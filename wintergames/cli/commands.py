"""Every command's arguments. Imports wait until a command runs, which keeps `--list` quick."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from invoke.context import Context

from wintergames.cli.declaring import command

if TYPE_CHECKING:
    from wintergames.cli.arguments import Kit


def _kit(games: Sequence[str] = ()) -> Kit:
    from wintergames.cli.arguments import Kit

    return Kit(games)


@command(junit="Write a JUnit XML file.")
def check(
    _: Context,
    event: Sequence[str] = (),
    lang: Sequence[str] = (),
    case: Sequence[str] = (),
    games: Sequence[str] = (),
    pack: str = "",
    fresh: bool = False,
    jobs: str = "",
    time_limit: str = "",
    offline: bool = False,
    json: str = "",
    junit: str = "",
) -> int:
    """Run every model answer on every case, and cross-check them."""
    from wintergames.cli import arguments, check_command

    return check_command.check(
        _kit(games),
        check_command.Selection(event, lang, case, pack),
        arguments.settings(fresh=fresh, jobs=jobs, time_limit=time_limit, offline=offline),
        arguments.report_path(json),
        arguments.report_path(junit),
    )


@command(out="Where to write the page. Default: report.html.")
def report(
    _: Context,
    out: str = "report.html",
    event: Sequence[str] = (),
    lang: Sequence[str] = (),
    games: Sequence[str] = (),
    pack: str = "",
    offline: bool = False,
) -> int:
    """Run a check, and write it up as one HTML page."""
    from wintergames.cli import arguments, check_command

    selection = check_command.Selection(event, lang, (), pack)
    return check_command.report(_kit(games), selection, arguments.settings(offline=offline), out)


@command(
    lang="The language of the model answer to run. Default: Python, or else the first.",
    file="Run this program of your own, and not a model answer.",
    case="Take the input from the stored case of this name.",
    arg="An argument for your program's command line. Repeat it for more.",
    raw="Give your program the input as it is, and not in the statement's form.",
)
def run(
    _: Context,
    event: str,
    lang: str = "",
    file: str = "",
    command: str = "",
    input: str = "",
    case: str = "",
    dir: str = ".",
    arg: Sequence[str] = (),
    raw: bool = False,
    games: Sequence[str] = (),
    offline: bool = False,
) -> int:
    """Run a model answer or your own program on any input, or play."""
    from wintergames.cli import arguments, run_command

    request = run_command.Request(lang, file, command, input, case, dir, arg, raw)
    return run_command.run(_kit(games), event, request, arguments.settings(offline=offline))


@command(
    name="The new case's name, such as two-pairs, or secret/two-pairs.",
    about="One sentence on what it tests.",
)
def record(
    _: Context,
    event: str,
    name: str,
    input: str = "",
    about: str = "",
    dir: str = ".",
    games: Sequence[str] = (),
) -> int:
    """Store a new case, if all the model answers agree on it."""
    from wintergames.cli import record_command

    return record_command.record(_kit(games), event, name, input, about, dir)


@command(
    file="Your program. Its extension or its shebang says how to run it.",
    watch="Judge again at each save, until Ctrl-C.",
    case="Only the stored case of this name, and no score. Repeat it for more.",
    original="Only inputs within the source problem's range, and no score.",
    sandbox="Run it where it can reach neither your files nor the network.",
    seed="Another seed for the generated inputs. Default: 0.",
    score="Whether a pass goes on your scorecard. Use --no-score for other people's work.",
)
def judge(
    _: Context,
    event: str,
    file: str,
    command: str = "",
    watch: bool = False,
    case: Sequence[str] = (),
    original: bool = False,
    seed: str = "0",
    score: bool = True,
    sandbox: bool = False,
    games: Sequence[str] = (),
    fresh: bool = False,
    time_limit: str = "",
    offline: bool = False,
    json: str = "",
) -> int:
    """Judge your program, and show the smallest input that breaks it."""
    from wintergames.cli import arguments, judge_command, live_judge
    from wintergames.judging.evaluation import Scope

    kit = _kit(games)
    attempt = judge_command.Attempt.named(kit, event, file, command)
    options = judge_command.Options(
        arguments.settings(fresh=fresh, time_limit=time_limit, offline=offline, sandbox=sandbox),
        Scope(arguments.seed_number(seed), case, original),
        score,
        arguments.report_path(json),
    )
    return (live_judge.watch if watch else judge_command.judge)(kit, attempt, options)


@command(
    cases="How many different inputs to try for each event. Default: 100.",
    seed="Repeat the run that printed this seed.",
)
def fuzz(
    _: Context,
    event: Sequence[str] = (),
    lang: Sequence[str] = (),
    cases: str = "100",
    seed: str = "",
    games: Sequence[str] = (),
    fresh: bool = False,
    jobs: str = "",
    time_limit: str = "",
    offline: bool = False,
) -> int:
    """Look for inputs on which the model answers disagree."""
    from wintergames.cli import arguments, fuzz_command

    return fuzz_command.fuzz(
        _kit(games),
        event,
        lang,
        arguments.whole_number("cases", cases, 1, 10**6),
        arguments.seed_number(seed) if seed else None,
        arguments.settings(fresh=fresh, jobs=jobs, time_limit=time_limit, offline=offline),
    )


@command(file="Measure this fair-shuffle program instead.")
def fairness(_: Context, file: str = "", command: str = "") -> int:
    """Show how fair a shuffle is."""
    from wintergames.cli import fairness_command

    if file or command:
        return fairness_command.measure(_kit(), file, command)
    return fairness_command.compare()


@command(event="The new event's id, such as word-count.", games="The folder to write it into.")
def new(_: Context, event: str, games: Sequence[str] = ()) -> None:
    """Write a small working event, to make your own."""
    from wintergames.cli import author_commands

    author_commands.new(event, games)


@command(
    event="An event or a division. Repeat it for more. Default: all of yours.",
    strict="Fail on advice too, and not only on errors.",
)
def validate(
    _: Context,
    games: Sequence[str] = (),
    event: Sequence[str] = (),
    strict: bool = False,
    offline: bool = False,
) -> int:
    """Say what is wrong with an event, or missing from it."""
    from wintergames.cli import arguments, author_commands

    settings = arguments.settings(offline=offline)
    return author_commands.validate(_kit(games), event, settings, strict=strict)


@command(
    out="The folder to write, for entrants to use with --games.",
    event="An event or a division. Repeat it for more. Default: all of yours.",
)
def handout(_: Context, out: str, games: Sequence[str] = (), event: Sequence[str] = ()) -> None:
    """Copy events for entrants, without secret cases or answers."""
    from pathlib import Path

    from wintergames.cli import organiser_commands

    organiser_commands.handout(_kit(games), Path(out), event)


@command(
    dir="The entries: DIR/PERSON/EVENT.EXT, or DIR/PERSON.EXT with one --event.",
    event="An event or a division. Repeat it for more. Default: all that somebody entered.",
    out="The folder for the gradebook, the scoreboard and the feedback. Default: results.",
    seed="Another seed for the generated inputs. Default: 0, which entrants have tried.",
    sandbox="Whether entries run in the sandbox. With --no-sandbox they have all your rights.",
)
def grade(
    _: Context,
    dir: str,
    games: Sequence[str] = (),
    event: Sequence[str] = (),
    out: str = "results",
    seed: str = "0",
    jobs: str = "",
    time_limit: str = "",
    sandbox: bool = True,
    offline: bool = False,
) -> int:
    """Judge everyone's entries, and write a scoreboard."""
    from pathlib import Path

    from wintergames.cli import arguments, organiser_commands

    settings = arguments.settings(
        jobs=jobs, time_limit=time_limit, offline=offline, sandbox=sandbox
    )
    number = arguments.seed_number(seed)
    return organiser_commands.grade(_kit(games), Path(dir), event, Path(out), number, settings)


@command()
def events(_: Context, games: Sequence[str] = ()) -> None:
    """List the events, and what you have solved."""
    from wintergames.cli import learner_commands

    learner_commands.events(_kit(games))


@command()
def show(_: Context, event: str, games: Sequence[str] = ()) -> None:
    """Show an event's statement."""
    from wintergames.cli import learner_commands

    learner_commands.show(_kit(games), event)


@command()
def start(_: Context, event: str, lang: str = "python", games: Sequence[str] = ()) -> None:
    """Write a starter for an event, under practice/."""
    from wintergames.cli import learner_commands

    learner_commands.start(_kit(games), event, lang)


@command()
def hint(_: Context, event: str, games: Sequence[str] = ()) -> None:
    """Give an event's next hint."""
    from wintergames.cli import learner_commands

    learner_commands.hint(_kit(games), event)


@command(raw="Print one answer's exact source. A pipe gets that anyway.")
def solution(
    _: Context, event: str, lang: Sequence[str] = (), raw: bool = False, games: Sequence[str] = ()
) -> None:
    """Show an event's model answers."""
    from wintergames.cli import learner_commands

    learner_commands.solution(_kit(games), event, lang, raw=raw)


@command()
def progress(_: Context, games: Sequence[str] = ()) -> None:
    """Show your scorecard."""
    from wintergames.cli import learner_commands

    learner_commands.progress(_kit(games))


@command(event="Begin at this event, and not at the first unsolved one.")
def practice(_: Context, lang: str = "python", event: str = "", games: Sequence[str] = ()) -> None:
    """Work through the events, with a verdict at each save."""
    from wintergames.cli import practice_command

    practice_command.practise(_kit(games), lang, event)


@command()
def setup(
    _: Context, lang: Sequence[str] = (), games: Sequence[str] = (), offline: bool = False
) -> int:
    """Install the missing runtimes and build the programs, ahead of time."""
    from wintergames.cli import arguments, machine

    return machine.setup(_kit(games), lang, arguments.settings(offline=offline))


@command()
def doctor(_: Context, games: Sequence[str] = ()) -> int:
    """Show which runtimes are found, and how to mend what is not."""
    from wintergames.cli import machine

    return machine.doctor(_kit(games))
