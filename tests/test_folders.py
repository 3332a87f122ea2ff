"""A folder that a program makes or removes is a change, like a file that it writes."""

import tomllib

import pytest

from support import Trial, find_event, run_trial
from wintergames.catalog.case import Answer
from wintergames.catalog.event import load_event
from wintergames.catalog.stored import cases_named, stored_cases
from wintergames.catalog.user_files import write_back
from wintergames.errors import InputError
from wintergames.languages.program import user_program

RULES = """
    from hypothesis import strategies as st
    from wintergames.authoring import Case, Rules
    RULES = Rules(inputs=st.sampled_from([Case("a\\n"), Case("b\\n")]))
"""
NOTHING, OUT = "pass", "os.makedirs('out/logs')"


def script(statement):
    return f"import os, shutil\nname = input()\n{statement}\nprint('ok')\n"


@pytest.fixture
def event(write):
    """Write an event that judges written files, with one stored case and these model answers."""

    def event(*models, keys=""):
        table = f"[cases.example]\nfolders = ['in/empty']\n{keys}"
        write("games/e/event.toml", f"[folder]\nwrites = true\noptional = ['in/']\n{table}")
        write("games/e/example.in", "x\n")
        write("games/e/example.out", "ok\n")
        for number, model in enumerate(models):
            write(f"games/e/solutions/model{number}.py", script(model))
        return load_event(write("games/e/README.md", "# E\n").parent, {})

    return event


@pytest.fixture
def reason(write, judge):
    """Return why a statement fails an event's first case, both in a warm host and afresh."""

    def reason(event, statement):
        trial = Trial(event, stored_cases(event)[0], user_program(write("a.py", script(statement))))
        warm, fresh = run_trial(judge, trial, confirm=False), run_trial(judge, trial, fresh=True)
        assert (warm.reason, fresh.passed) == (fresh.reason, not fresh.reason)
        return fresh.reason.removeprefix("The first difference is at ")

    return reason


@pytest.mark.parametrize(
    ("case", "made"),
    [("what-if", "servers/web04/drsmonitoring"), ("example", "servers/web05")],
    ids=["under WhatIf", "an unreachable server's"],
)
def test_a_tool_that_makes_a_folder_fails(judge, write, case, made):
    event = find_event("monitoring-support-tool")
    model = (event.home / "solutions/monitoring_support_tool.py").read_text("utf-8")
    source = f"{model}\nimport atexit\natexit.register(Path({made!r}).mkdir)\n"
    [stored] = cases_named(stored_cases(event), [case])
    result = run_trial(judge, Trial(event, stored, user_program(write("a.py", source))))
    assert result.reason == f"The first difference is at folder {made}/. It should not be there."


@pytest.mark.parametrize(
    ("keys", "statement", "expected"),
    [
        ("new_folders = []", NOTHING, ""),
        ("new_folders = []", "os.mkdir('a'); os.rmdir('a')", ""),
        ("new_folders = []", OUT, "folder out/logs/. It should not be there."),
        ("new_folders = []", "os.rmdir('in/empty')", "folder in/empty/. It is missing."),
        ("new_folders = ['./out/logs/']", OUT, ""),
        ("new_folders = ['out/logs']", "os.mkdir('out')", "folder out/logs/. It is missing."),
        ("removed_folders = ['in']", "shutil.rmtree('in')", ""),
        ("removed_folders = ['in/empty']", NOTHING, "folder in/empty/. It should not be there."),
    ],
)
def test_a_case_that_lists_its_folders_needs_just_those(event, reason, keys, statement, expected):
    assert reason(event(keys=keys), statement) == expected


@pytest.mark.parametrize(
    ("models", "statement", "expected"),
    [
        ([OUT], OUT, ""),
        ([OUT], "os.mkdir('out')", ""),
        ([OUT], NOTHING, ""),
        ([NOTHING, OUT], OUT, ""),
        ([], OUT, ""),
        (["exit(1)"], OUT, ""),
        (["os.rmdir('in/empty')"], "os.rmdir('in/empty')", ""),
        ([OUT], "os.makedirs('out/other')", "folder out/other/. It should not be there."),
        ([NOTHING], "os.rmdir('in/empty')", "folder in/empty/. It is missing."),
    ],
)
def test_a_case_that_lists_none_allows_what_a_model_does(
    event, reason, models, statement, expected
):
    assert reason(event(*models), statement) == expected


def test_a_folder_that_lacks_its_file_is_told_as_the_missing_file(event, reason, write):
    write("games/e/example.written/out/a.txt", "text")
    assert reason(event(keys="new_folders = []"), "os.mkdir('out')") == (
        "file out/a.txt. It is missing."
    )


@pytest.mark.parametrize(
    ("keys", "statement", "said"),
    [
        ("", "os.mkdir(name)", "passes"),
        ("", NOTHING, "passes"),
        ("", "name == 'a' and os.mkdir('z')", "folder z/. It should not be there."),
        ("new_folders = ['x']", "name == 'a' or os.mkdir(name)", "folder a/. It is missing."),
    ],
)
def test_a_generated_case_needs_folders_if_a_stored_one_does(
    event, kit, write, keys, statement, said
):
    event("os.mkdir(name)", keys=keys)
    write("games/e/rules.py", RULES)
    run = kit("judge", "e", write("a.py", script(statement)), "--games", "games")
    assert (run.returncode == 0) == (said == "passes"), run.stdout
    assert said in run.stdout


def test_models_may_differ_in_a_folder_that_no_case_lists(event, kit, write):
    event(NOTHING, OUT)
    write("games/e/rules.py", RULES)
    run = kit("validate", "--games", "games")
    assert run.returncode == 0, run.stdout


def test_record_keeps_the_changed_folders(event, kit, folder, write):
    home = event(f"{OUT}; os.rmdir('in/empty')").home
    (folder / "in/empty").mkdir(parents=True)
    kit("record", "e", "more", "--about", "One more.", "--games", "games", stdin=b"y\n")
    entry = tomllib.loads((home / "event.toml").read_text())["cases"]["more"]
    assert (entry["new_folders"], entry["removed_folders"]) == (["out/logs"], ["in/empty"])
    assert kit("check", "--event", "e", "--games", "games").returncode == 0
    run = kit("judge", "e", write("a.py", script(NOTHING)), "--case", "more", "--games", "games")
    assert "Also wrong: out/logs/." in run.stdout


def test_run_brings_back_a_new_folder_and_removes_none(event, kit, folder):
    event(f"{OUT}; os.rmdir('in/empty')")
    (folder / "in/empty").mkdir(parents=True)
    shown = kit("run", "e", "--case", "example", "--games", "games")
    assert "out/logs/:\n  (a new folder)" in shown.stderr
    assert not (folder / "out").exists()
    assert "Wrote out" in kit("run", "e", "--games", "games", stdin=b"y\n").stderr
    assert (folder / "out/logs").is_dir()
    assert (folder / "in/empty").is_dir()


@pytest.mark.parametrize(("path", "error"), [("mine/", InputError), ("mine/inner/", OSError)])
def test_a_file_in_a_new_folders_place_stops_all_writing(event, write, path, error):
    mine = write("work/mine", "mine")
    with pytest.raises(error):
        write_back(event(), Answer("", {"a/": b"", "b": b"new", path: b""}), mine.parent)
    assert list(mine.parent.iterdir()) == [mine]
