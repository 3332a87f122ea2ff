"""`fuzz`."""

import secrets
import time
from collections.abc import Sequence

from wintergames import places
from wintergames.catalog.event import select_events
from wintergames.judging import fuzzing
from wintergames.judging.checking import trials_for
from wintergames.judging.judge import Judge, Settings
from wintergames.judging.results import Result, exit_code
from wintergames.languages.language import select_languages
from wintergames.reports.console import print_line, print_status, progress
from wintergames.reports.terminal import show_disagreement, show_obstacles
from wintergames.reports.text import counted


def _show(fuzzed: fuzzing.Fuzzed, wanted: int, seed: int) -> None:
    event, tried = fuzzed.event, counted(fuzzed.tried, "input")
    if fuzzed.failure:
        print_line(f"✗ {event.id}: a disagreement after {tried}, shrunk to this:", "bold red")
        show_disagreement(fuzzed.failure)
        path, record = fuzzing.save(event, fuzzed.failure[0].case, seed)
        print_line(
            f"  Saved as {path}. Once the fault is repaired, keep it as a case:\n    {record}"
        )
    elif fuzzed.tried:
        ran_out = " (it has no more)" if fuzzed.tried < wanted else ""
        print_line(f"✓ {event.id}: {tried}{ran_out}", "green")
    else:
        print_line(f"- {event.id}: not run, for want of programs to compare", "yellow")


def fuzz(
    names: Sequence[str], langs: Sequence[str], inputs: int, seed: int | None, settings: Settings
) -> int:
    events, languages = select_events(names), select_languages(langs)
    if len(languages) == 1:  # One language alone cannot disagree with anything.
        languages = select_languages([*langs, "perl" if languages[0].id == "python" else "python"])
    seed = secrets.randbelow(10**6) if seed is None else seed
    selection = [word for name in names for word in ("--event", name)]
    selection += [word for name in langs for word in ("--lang", name)]
    selection += settings.flags()
    repeat = places.command("fuzz", *selection, "--cases", str(inputs), "--seed", str(seed))
    print_line(f"Fuzzing {', '.join(each.title for each in languages)} with seed {seed}: {repeat}")

    samples = trials_for({event: fuzzing.samples(event) for event in events}, languages)
    obstacles: list[Result] = []
    failures: list[Result] = []
    started, tried = time.monotonic(), 0
    with Judge(settings, print_status) as judge:
        judge.prepare(samples)
        for event in events:
            with progress(event.id, inputs) as advance:
                trials = [trial for trial in samples if trial.event is event]
                fuzzed = fuzzing.fuzz(judge, trials, inputs, seed, advance)
            _show(fuzzed, inputs, seed)
            obstacles += fuzzed.obstacles
            failures += [result for result in fuzzed.failure if result.failed][:1]
            tried += fuzzed.tried
    show_obstacles(obstacles)
    found = counted(len(failures), "disagreement")
    print_line(
        f"\n{counted(tried, 'input')} in {time.monotonic() - started:.1f} s: {found}.", "bold"
    )
    return exit_code([*obstacles, *failures])
