"""`practice`: the guided loop."""

import sys
from contextlib import suppress

from wintergames import places
from wintergames.catalog.event import Event, all_events, find_event
from wintergames.cli.judging import Attempt, Options, judge_saved
from wintergames.cli.learning import progress_file
from wintergames.errors import ExitCode, InputError
from wintergames.languages.language import Language, find_language
from wintergames.practice import attempts
from wintergames.practice.keyboard import END_OF_INPUT, next_key, single_keys
from wintergames.practice.watching import POLL_SECONDS, Watcher
from wintergames.reports import learning
from wintergames.reports.console import console, print_line
from wintergames.toolchain.program import Program


def _next_unsolved(language: Language, after: Event | None = None) -> Event | None:
    """Skipped events come round again after the last one."""
    events, progress = all_events(), progress_file().read()
    cut = events.index(after) + 1 if after else 0
    unsolved = (e for e in events[cut:] + events[:cut] if language.id not in progress.languages(e))
    return next(unsolved, None)


def _work_on(event: Event, language: Language) -> bool:
    """Says whether the learner goes on to another event."""
    attempts.start(event, language)
    path = attempts.attempt_path(event, language)
    attempt, watcher, solved = Attempt(event, Program(path, language)), Watcher(path), False
    console.rule(style="dim")
    learning.show_statement(event)
    due = path.read_bytes() != attempts.starter(event, language).encode()
    while True:
        if due:
            solved = judge_saved(attempt, Options()) is ExitCode.PASSED
        status = "solved!" if solved else f"edit {places.shown(path)}; each save is judged."
        print_line(f"\n{event.title}: {status}", "bold")
        print_line(
            f"[h] hint  [s] statement  [n] {'next' if solved else 'skip'}  [l] list  [q] quit",
            "cyan",
        )
        key, due = "", False
        while not due and key not in ("h", "s", "n", "l", "q", END_OF_INPUT):
            key = next_key(POLL_SECONDS).lower()
            due = not key and watcher.saved()
        match key:
            case "h":
                print_line()
                learning.show_hints(event, progress_file().take_hint(event))
            case "s":
                learning.show_statement(event)
                learning.show_common_rules()
            case "l":
                learning.show_events(progress_file().read())
            case _ if not due:
                return key == "n"


def practise(lang: str, first: str) -> None:
    language = find_language(lang)
    event = find_event(first) if first else _next_unsolved(language)
    if not sys.stdin.isatty():
        watch = places.command("judge", "EVENT", "FILE", "--watch")
        raise InputError(f"practice needs a terminal for its keys. Without one, use: {watch}")
    with suppress(KeyboardInterrupt), single_keys():
        while event and _work_on(event, language):
            event = _next_unsolved(language, after=event)
    print_line("" if event else f"You have solved every event in {language.title}.\n", "bold green")
    learning.show_scorecard(progress_file().read())
