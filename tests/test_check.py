"""`check`, from the command line."""

import json
import os
from xml.etree import ElementTree

import pytest

from support import REFERENCE_LANGUAGES, find_event
from wintergames.catalog.stored import stored_cases

B1 = ("check", "--event", "b1")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_all_languages_pass_in_a_german_locale_and_reports_are_written(kit):
    german = {
        "LANG": "de_DE.UTF-8",
        "LC_ALL": "de_DE.UTF-8",
        "JAVA_TOOL_OPTIONS": "-Duser.language=de",
    }
    run = kit(
        "check",
        "--event",
        "sd7",
        "--jobs",
        "2",
        "--json",
        "out/r.json",
        "--junit",
        "r.xml",
        env=german,
    )
    assert run.returncode == 0
    assert f"1 event × {len(REFERENCE_LANGUAGES)} languages" in run.stdout
    assert "\x1b" not in run.stdout + run.stderr
    results = json.loads((kit.folder / "out/r.json").read_text())["results"]
    assert {tuple(entry) for entry in results} == {
        ("event", "language", "case", "verdict", "seconds")
    }
    assert {entry["verdict"] for entry in results} == {"pass"}
    assert len(ElementTree.parse(kit.folder / "r.xml").findall(".//testcase")) == len(results) >= 40


def test_a_terminal_gets_live_progress(kit):
    terminal = kit.on_terminal(*B1, "--lang", "perl")
    terminal.expect("Checking")
    terminal.expect("0 failed")
    assert terminal.wait() == 0


def test_a_bug_in_one_program_names_the_odd_one_out(copy):
    edit(copy.root / "reference/fsharp/pairing-off.fsx", "[] -> 0", "[] -> 1")
    run = copy(*B1, "--case", "example", "--junit", "r.xml")
    assert run.returncode == 1
    for expected in (
        "F# is the odd one out",
        "Input:",
        "expected  ",
        "wrong answer",
    ):
        assert expected in run.stdout
    assert ElementTree.parse(copy.folder / "r.xml").find(".//failure").get("type") == "wrong-answer"
    repeat = run.stdout.partition("Repeat it: invoke ")[2].partition("\n")[0]
    assert "0 passed, 1 failed" in copy(*repeat.split()).stdout


def test_a_bug_in_a_fixture_is_blamed_on_the_fixture(copy):
    edit(copy.root / "fixtures/pairing-off/example.out", "3", "4")
    run = copy(*B1, "--case", "example")
    assert run.returncode == 1
    assert (
        run.stdout.count(f"All {len(REFERENCE_LANGUAGES)} languages agree against the fixture") == 1
    )
    assert "example.out" in run.stdout


def test_a_wrong_stored_example_fails_where_a_checker_decides(copy):
    edit(copy.root / "fixtures/play-ball/example.out", "B vs. C", "B vs. A")
    run = copy("check", "--event", "a7", "--lang", "perl")
    assert run.returncode == 1
    assert "The stored example is wrong" in run.stdout


def test_a_broken_manifest_is_named_with_its_line(copy):
    edit(copy.root / "fixtures/bowling/event.toml", "points = ", "points ")
    run = copy("check", "--event", "bowling")
    assert run.returncode == 2
    assert f"bowling{os.sep}event.toml" in run.stderr
    assert "line 4" in run.stderr


def test_a_slow_language_is_spared_the_large_cases_and_is_not_said_to_pass_them(kit):
    run = kit("check", "--event", "c6", "--lang", "vbscript", "--json", "r.json")
    results = json.loads((kit.folder / "r.json").read_text())["results"]
    large = {case.name for case in stored_cases(find_event("c6")) if case.large}
    assert {r["case"] for r in results if r["verdict"] == "left-out"} == large != set()
    assert run.returncode == 0
    assert f"{len(results) - len(large)} passed, 0 failed, {len(large)} left out" in run.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "--event", "card-shufle"], "Did you mean 'card-shuffle'?"),
        (["check", "--event", "beginer"], "Did you mean 'beginner'?"),
        (["check", "--lang", "pearl"], "Did you mean 'perl'?"),
        ([*B1, "--case", "exampel"], "Did you mean 'example'?"),
        (["check", "--jobs", "x"], "--jobs takes a whole number"),
        (["check", "--time-limit", "0"], "--time-limit takes seconds"),
        (["check", "--json", "."], "is a folder"),
        (["check", "--pack", "nowhere"], "no folder nowhere"),
        (["fuzz", "--cases", "0"], "--cases takes a whole number"),
        (["show", "b11"], "Did you mean 'b1'?"),
        (["judge", "b1", "missing.py"], "no file missing.py"),
        (["run", "b1", "--input", "missing.txt"], "missing.txt: No such file"),
    ],
)
def test_a_bad_argument_gets_one_line_and_exit_code_2(kit, arguments, message):
    run = kit(*arguments)
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert message in run.stderr


@pytest.mark.parametrize("arguments", ["judge --help", "judge b1 -h", "--help judge"])
def test_help_is_not_taken_for_an_argument(kit, arguments):
    run = kit(*arguments.split())
    assert run.returncode == 0
    assert "--watch" in run.stdout


def test_a_pack_matches_names_in_any_case_and_names_what_is_missing(kit, write):
    selection = ("check", "--pack", "pack", "--lang", "perl", "--event", "sd4")
    write("pack/NUMBERS.TXT", "6882463283678273808479")
    assert kit(*selection, "--json", "r.json").returncode == 0
    assert '"case": "pack:' in (kit.folder / "r.json").read_text()
    missing = kit(*selection, "--event", "b6")
    assert (missing.returncode, missing.stderr) == (2, "The pack in pack lacks coffee.txt.\n")
    write("pack/NUMBERS.TXT", "6882")
    assert kit(*selection).returncode == 1


def test_a_check_changes_no_fixture(copy):
    def snapshot():
        paths = (copy.root / "fixtures").rglob("*")
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in paths}

    before = snapshot()
    assert copy("check", "--event", "b3", "--event", "b7", "--lang", "python").returncode == 0
    assert snapshot() == before
