"""Every command's arguments. Imports wait until a command runs, which keeps `--list` quick."""

from collections.abc import Sequence

from invoke.context import Context

from wintergames.cli.declaring import command


@command(case="Only the case of this name. Repeat it for more.", junit="Write a JUnit XML file.")
def check(
    _: Context,
    event: Sequence[str] = (),
    lang: Sequence[str] = (),
    case: Sequence[str] = (),
    pack: str = "",
    fresh: bool = False,
    jobs: str = "",
    time_limit: str = "",
    offline: bool = False,
    json: str = "",
    junit: str = "",
) -> int:
    """Run every language on every case, and cross-check them."""
    from wintergames.cli import arguments, checking

    return checking.check(
        checking.Selection(event, lang, case, pack),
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
    pack: str = "",
    offline: bool = False,
) -> int:
    """Run a check, and write it up as one HTML page."""
    from wintergames.cli import arguments, checking

    selection = checking.Selection(event, lang, (), pack)
    return checking.report(selection, arguments.settings(offline=offline), out)


@command()
def run(
    _: Context,
    event: str,
    lang: str = "python",
    input: str = "",
    dir: str = ".",
    offline: bool = False,
) -> int:
    """Run one solution on your own input, or play a dialogue."""
    from wintergames.cli import arguments, solving

    return solving.run(event, lang, input, dir, arguments.settings(offline=offline))


@command(name="The new case's name, such as two-pairs.", about="One sentence on what it tests.")
def record(
    _: Context, event: str, name: str, input: str = "", about: str = "", dir: str = "."
) -> int:
    """Store a new case, if all the languages agree on it."""
    from wintergames.cli import solving

    return solving.record(event, name, input, about, dir)


@command(
    file="Your program: a .py, .fsx, .java, .pl or .ps1 file, or an executable.",
    watch="Judge again at each save, until Ctrl-C.",
    seed="Another seed for the generated inputs. Default: 0.",
    score="Whether a pass goes on your scorecard. Use --no-score for other people's work.",
)
def judge(
    _: Context,
    event: str,
    file: str,
    command: str = "",
    watch: bool = False,
    seed: str = "0",
    score: bool = True,
    fresh: bool = False,
    time_limit: str = "",
    offline: bool = False,
    json: str = "",
) -> int:
    """Judge your program, and show the smallest input that breaks it."""
    from wintergames.cli import arguments, judging

    attempt = judging.Attempt.named(event, file, command)
    options = judging.Options(
        arguments.settings(fresh=fresh, time_limit=time_limit, offline=offline),
        arguments.seed_number(seed),
        score,
        arguments.report_path(json),
    )
    return judging.watch(attempt, options) if watch else judging.judge(attempt, options)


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
    fresh: bool = False,
    jobs: str = "",
    time_limit: str = "",
    offline: bool = False,
) -> int:
    """Look for inputs on which the languages disagree."""
    from wintergames.cli import arguments, fuzzing

    return fuzzing.fuzz(
        event,
        lang,
        arguments.whole_number("cases", cases, 1, 10**6),
        arguments.seed_number(seed) if seed else None,
        arguments.settings(fresh=fresh, jobs=jobs, time_limit=time_limit, offline=offline),
    )


@command(file="Measure this fair-shuffle program instead.")
def fairness(_: Context, file: str = "", command: str = "") -> int:
    """Show how fair a shuffle is."""
    from wintergames.cli import shuffles

    return shuffles.measure(file, command) if file or command else shuffles.compare()


@command()
def events(_: Context) -> None:
    """List the events, and what you have solved."""
    from wintergames.cli import learning

    learning.events()


@command()
def show(_: Context, event: str) -> None:
    """Show an event's statement."""
    from wintergames.cli import learning

    learning.show(event)


@command()
def start(_: Context, event: str, lang: str = "python") -> None:
    """Write a starter for an event, under practice/."""
    from wintergames.cli import learning

    learning.start(event, lang)


@command()
def hint(_: Context, event: str) -> None:
    """Give an event's next hint."""
    from wintergames.cli import learning

    learning.hint(event)


@command()
def solution(_: Context, event: str, lang: Sequence[str] = ()) -> None:
    """Show an event's model answers."""
    from wintergames.cli import learning

    learning.solution(event, lang)


@command()
def progress(_: Context) -> None:
    """Show your scorecard."""
    from wintergames.cli import learning

    learning.progress()


@command(event="Begin at this event, and not at the first unsolved one.")
def practice(_: Context, lang: str = "python", event: str = "") -> None:
    """Work through the events, with a verdict at each save."""
    from wintergames.cli import practising

    practising.practise(lang, event)


@command()
def setup(_: Context, lang: Sequence[str] = (), offline: bool = False) -> int:
    """Install the missing runtimes and build the programs, ahead of time."""
    from wintergames.cli import arguments, machine

    return machine.setup(lang, arguments.settings(offline=offline))


@command()
def doctor(_: Context) -> int:
    """Show which runtimes are found, and how to mend what is not."""
    from wintergames.cli import machine

    return machine.doctor()
