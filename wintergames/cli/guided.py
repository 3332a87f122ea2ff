"""`practice`: the guided loop."""

import sys
from contextlib import suppress

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.cli.judging import Attempt
from wintergames.cli.kit import Kit
from wintergames.cli.startup import output_is_gone
from wintergames.cli.watching import LiveJudge, live_judge, saves
from wintergames.errors import ExitCode, InputError
from wintergames.keys_and_signals import END_OF_INPUT, next_key, single_keys
from wintergames.languages.language import Language
from wintergames.languages.program import Program
from wintergames.practice import attempts
from wintergames.practice.scorecard import scorecard
from wintergames.practice.topics import on_topic
from wintergames.reports import study
from wintergames.reports.console import print_line, print_warning
from wintergames.reports.pager import Pager


class Exercise:
    """One event of the loop: its statement, its keys and its verdicts."""

    def __init__(
        self, kit: Kit, live: LiveJudge, event: Event, language: Language, listed: list[Event]
    ) -> None:
        self._kit, self._live, self._event, self._language = kit, live, event, language
        self._listed = listed
        self._path = attempts.attempt_path(event, language)
        self._attempt = Attempt(kit, event, Program(self._path, language))
        self._pager = Pager()
        self._solved = False

    def work(self, *, with_rules: bool) -> bool:
        """Serve keys and saves until the learner leaves. Return whether they want more."""
        attempts.start(self._event, self._language)
        if attempts.write_samples(self._event):
            study.show_samples(self._event, self._language)
        saved = saves(self._path)
        self._read(with_rules=with_rules)
        starter = attempts.starter(self._event, self._language)
        begun = self._path.read_bytes() != starter.encode()
        self._live.get_ready(self._attempt, starter)
        while True:
            key = next_key(0).lower()
            if key in ("n", "q", END_OF_INPUT) or output_is_gone():
                return key == "n"
            self._press(key)
            if next(saved) or (begun and not self._pager.has_more):
                self._pager, begun = Pager(), False
                self._live.start(self._attempt)
            elif (code := self._live.finished()) is not None:
                self._solved = code is ExitCode.PASSED
                self._show_keys()

    def _press(self, key: str) -> None:
        """Do what a key asks for, other than leaving the exercise."""
        kit, event = self._kit, self._event
        if key in (" ", "\n") and self._pager.has_more:
            self._turn_page()
        elif key == "s":
            self._read(with_rules=True)
        elif key == "l":
            self._page(study.event_list(self._listed, kit.progress_file().read(), kit.languages))
        elif key == "h":
            print_line()
            study.show_hints(event, kit.progress_file().take_hint(event), kit.languages)
            self._show_keys()

    def _read(self, *, with_rules: bool) -> None:
        self._page(
            study.statement(self._event) + (study.common_rules(self._event) if with_rules else "")
        )

    def _page(self, text: str) -> None:
        self._pager = Pager("\n" + text)
        self._turn_page()

    def _turn_page(self) -> None:
        self._pager.show_page(rows_kept_free=3)
        self._show_keys()

    def _show_keys(self) -> None:
        status = "solved!" if self._solved else f"edit {places.shown(self._path)} and save it."
        print_line(f"\n{self._event.id}: {status}", "bold")
        more = "[space] read on  " if self._pager.has_more else ""
        onward = "next" if self._solved else "skip"
        print_line(f"{more}[h] hint  [s] statement  [n] {onward}  [l] list  [q] quit", "cyan")


def _unsolved(kit: Kit, events: list[Event], language: Language) -> list[Event]:
    progress = kit.progress_file().read()
    return [event for event in events if language.id not in progress.languages(event)]


def guide(kit: Kit, language: Language, first: str, topic: str) -> None:
    """Lead the learner through the unsolved events, from `first` on if that names one."""
    chosen = on_topic(kit.select(), topic)
    events = sorted(chosen, key=lambda event: event.built_in)  # A class's own come first.
    waiting = [kit.catalog.find(first)] if first else _unsolved(kit, events, language)
    if first and waiting[0] not in events:
        raise InputError(f"{waiting[0].id} is not on {topic!r}. Leave out --event or --topic.")
    if not sys.stdin.isatty():
        watch = places.command("judge", "EVENT", "FILE", "--watch")
        raise InputError(f"practice needs a terminal for its keys. Without one, use: {watch}")
    with suppress(KeyboardInterrupt), single_keys(), live_judge(kit) as live:
        with_rules = True
        while waiting:
            event = waiting[0]
            cut = events.index(event) + 1
            try:
                if not Exercise(kit, live, event, language, chosen).work(with_rules=with_rules):
                    break
                with_rules = False
            except InputError as error:
                print_warning(f"Left out: {error}")
                cut -= 1
                events.remove(event)
            # Skipped events come round again after the last one.
            waiting = _unsolved(kit, events[cut:] + events[:cut], language)
    which = f"every event on {topic}" if topic else "every event"
    done = "" if waiting else f"You have solved {which} in {language.title}.\n"
    print_line(done, "bold green")
    study.show_scorecard(scorecard(kit.progress_file().read(), kit.catalog.events, kit.languages))
