"""Keeps events working that were added to a checkout for version 1.0.

Their rules are in `wintergames/events/my_event.py`, and import the kit's modules of that version.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from typing import Any

from wintergames.catalog.rules import Rules, Terminal

MOVED = {
    "wintergames.events._text": "wintergames.authoring",
    "wintergames.judging.rules": "wintergames.authoring",
    "wintergames.judging.dialogue": "wintergames.authoring",
    "wintergames.judging.randomness": "_shared.randomness",
    "wintergames.running.table": __name__,
    **{
        f"wintergames.events._{name}": f"_shared.{name}"
        for name in ("draws", "folders", "games", "people", "picks", "prose", "wordlist")
    },
}


class Table:
    """A terminal, under the names that a referee of that version uses."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self.say = terminal.send
        self.line = terminal.read_line
        self.rest = terminal.remaining_lines
        self.let_it_prompt = terminal.wait_for_prompt

    def __getattr__(self, name: str) -> Any:
        return getattr(self._terminal, name)


@contextmanager
def old_names() -> Iterator[None]:
    """The built-in events' folder must be on the import path."""
    old = {name: import_module(new) for name, new in MOVED.items() if name not in sys.modules}
    sys.modules.update(old)
    try:
        yield
    finally:
        for name in old:
            del sys.modules[name]


def adapted(rules: Rules) -> Rules:
    referee: Any = rules.referee
    if referee is None:
        return rules
    return replace(rules, referee=lambda terminal, *rest: referee(Table(terminal), *rest))
