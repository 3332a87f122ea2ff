"""Write a function event of one case, and judge a file on it."""

import json

import pytest

from support import Trial, run_trial
from wintergames.catalog.event import load_event
from wintergames.catalog.stored import stored_cases
from wintergames.languages.program import user_program

SUFFIXES = ["py", "ps1", "pl", "js"]


@pytest.fixture
def trial(write):
    """Return a function that writes an event and a file, and pairs the file with the one case."""

    def trial(file, source, given, expected, table='name = "work"', keys=""):
        write("games/e/event.toml", f"{keys}\n[function]\n{table}")
        write("games/e/example.in", json.dumps(given))
        write("games/e/example.out", json.dumps(expected))
        event = load_event(write("games/e/README.md", "# E\n").parent, {})
        path = write(file if "." in file else f"task.{file}", source)
        return Trial(event, stored_cases(event)[0], user_program(path))

    return trial


@pytest.fixture
def judged(trial, judge):
    """Return a function that judges a file once, in a warm host if its language has one."""
    return lambda *event, **more: run_trial(judge, trial(*event, **more), confirm=False)


def new(**arguments):
    return {"call": "new", "args": arguments}


def call(name, void=False, **arguments):
    return {"call": name, "args": arguments, "void": void}
