"""`fuzz`."""

import secrets
import time
from collections.abc import Sequence

from wintergames import places
from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.cli.arguments import Kit, repeated, seed_number, whole_number
from wintergames.errors import ExitCode, InputError, counted
from wintergames.judging import fuzzing
from wintergames.judging.checking import chosen_models
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Trial, exit_code
from wintergames.reports.console import print_line, print_warning, progress
from wintergames.reports.verdicts import show_disagreement, show_obstacles
from wintergames.toolchain.program import Program, model_answers


def _programs(kit: Kit, event: Event, langs: Sequence[str]) -> list[Program]:
    """One language alone cannot disagree with anything, so it gets the first other as a rival."""
    programs = chosen_models(event, kit.languages, langs)
    models = model_answers(event, kit.languages)
    rivals = [model for model in models if model not in programs][:1] if len(programs) == 1 else []
    return [model for model in models if model in programs + rivals]


def _show(event: Event, fuzzed: fuzzing.Fuzzed, programs: int, wanted: int, seed: int) -> None:
    tried = counted(fuzzed.tried, "input")
    if fuzzed.failure:
        print_line(f"✗ {event.id}: a disagreement after {tried}, shrunk to this:", "bold red")
        show_disagreement(fuzzed.failure)
        path, record = fuzzing.save_failure(event, fuzzed.failure[0].case, seed)
        print_line(
            f"  Saved as {path}. Once the fault is repaired, keep it as a case:\n    {record}"
        )
    elif fuzzed.tried:
        remarks = {
            "it has no more": fuzzed.tried < wanted,
            f"{fuzzed.left_out} left out for a slow language": fuzzed.left_out,
            "only one model answer ran, so nothing was compared": programs == 1
            and kind_of(event).needs_a_model,
        }
        said = "".join(f" ({remark})" for remark, applies in remarks.items() if applies)
        print_line(f"✓ {event.id}: {tried}{said}", "green")
    else:
        lack = "generated inputs" if programs else "a model answer that runs"
        print_line(f"- {event.id}: not run, for want of {lack}", "yellow")


def fuzz(kit: Kit, names: Sequence[str], langs: Sequence[str], cases: str, repeat: str) -> ExitCode:
    inputs = whole_number("cases", cases, 1, 10**6)
    seed = seed_number(repeat) if repeat else secrets.randbelow(10**6)
    programs = {event: _programs(kit, event, langs) for event in kit.select(names)}
    flags = [*repeated("--event", names), *repeated("--lang", langs), *kit.games_flags]
    flags += [*kit.settings.flags(), "--cases", str(inputs), "--seed", str(seed)]
    titles = dict.fromkeys(each.language_title for some in programs.values() for each in some)
    again = places.command("fuzz", *flags)
    print_line(f"Fuzzing {', '.join(titles) or 'nothing'} with seed {seed}: {again}")

    obstacles: list[Result] = []
    failures: list[Result] = []
    started, tried, broken = time.monotonic(), 0, bool(kit.catalog.broken and not names)
    to_build = (Trial(event, Case(), model) for event in programs for model in programs[event])
    with kit.judge() as judge, judge.prepared(to_build):
        for event in programs:
            try:
                with progress(event.id, inputs) as advance:
                    fuzzed = fuzzing.fuzz(judge, event, programs[event], inputs, seed, advance)
            except InputError as error:
                print_warning(f"Left out: {error}")
                broken = True
                continue
            stopped = {result.program for result in fuzzed.obstacles}
            _show(event, fuzzed, len(set(programs[event]) - stopped), inputs, seed)
            obstacles += fuzzed.obstacles
            failures += [result for result in fuzzed.failure if result.failed][:1]
            tried += fuzzed.tried
    show_obstacles(obstacles)
    found = counted(len(failures), "disagreement")
    print_line(
        f"\n{counted(tried, 'input')} in {time.monotonic() - started:.1f} s: {found}.", "bold"
    )
    if code := exit_code([*obstacles, *failures]):
        return code
    if broken:
        return ExitCode.BAD_INPUT
    return ExitCode.PASSED if tried else ExitCode.NOT_RUN
