"""A wrong answer gets its verdict quickly, and no shortcut makes a verdict or a mark untrue."""

import json
import threading
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from support import run_trial
from wintergames.execution.spec import Limits
from wintergames.judging import workers
from wintergames.reports import console

CASES = 14


@pytest.fixture
def echo(write):
    """Write an event whose answer is its input, with the cases in the order of their numbers."""
    write("games/echo/README.md", "# Echo\n")
    for number in range(CASES):
        for end in ("in", "out"):
            write(f"games/echo/c{number:02}.{end}", f"line {number:02}\n")
    return "print(line if (line := input()) in ('line 00', 'line 13') else line.upper())"


def test_judge_stops_after_ten_failures_and_says_what_was_not_run(kit, write, echo):
    run = kit("judge", "echo", write("a.py", echo), "--games", "games", "--json", "out.json")
    assert "it passes 1 of 11 stored cases tried; 3 more were not run." in run.stdout
    assert "Likely cause: only its letter case differs." in run.stdout
    results = json.loads((kit.folder / "out.json").read_text())["results"]
    assert [each["verdict"] for each in results] == [
        "pass",
        *["wrong-answer"] * 10,
        *["not-run"] * 3,
    ]


def test_cases_that_are_asked_for_by_name_all_run(kit, write, echo):
    names = [word for number in range(CASES) for word in ("--case", f"c{number:02}")]
    run = kit("judge", "echo", write("a.py", echo), "--games", "games", *names)
    assert "it passes 2 of 14 stored cases." in run.stdout


def test_grade_runs_every_case_however_many_fail(kit, write, echo):
    write("class/Ann/echo.py", echo)
    kit("grade", "class", "--games", "games", "--event", "echo", "--partial", "--out", "out")
    [page] = (kit.folder / "out/feedback").iterdir()
    assert "It passes 2 of 14 stored cases" in page.read_text("utf-8")


def test_a_program_whose_result_is_no_longer_wanted_is_stopped(judge, trial, monkeypatch):
    monkeypatch.setattr(workers, "GRACE_SECONDS", 0)
    loop, has_begun, endings = trial("a.py", "while True: pass"), threading.Event(), []

    def work(is_loop):
        if not is_loop:
            return has_begun.wait()
        has_begun.set()
        try:
            endings.append(run_trial(judge, loop, fresh=True, limits=Limits(seconds=20)).verdict)
        except CancelledError:
            endings.append("stopped")
        return True

    with closing(workers.Workers(2)) as pool, closing(pool.map(work, [False, True])) as results:
        next(results)
    assert endings == ["stopped"]


def test_a_slow_search_shows_its_progress_and_a_quick_one_does_not(monkeypatch):
    lines, has_counted = [], threading.Event()

    def show(line):
        lines.append(line)
        if "2 of 5" in line:
            has_counted.set()

    monkeypatch.setattr(console, "print_status", show)
    monkeypatch.setattr(console, "QUIET_SECONDS", 3600)
    with console.delayed_progress("Quick", 5) as advance:
        advance()
    assert lines == []

    monkeypatch.setattr(console, "QUIET_SECONDS", 0)
    monkeypatch.setattr(console, "SECONDS_BETWEEN_LINES", 0.01)
    with console.delayed_progress("Slow", 5) as advance:
        advance()
        advance()
        assert has_counted.wait(60)
    assert lines[-1].startswith("Slow: 2 of 5")
