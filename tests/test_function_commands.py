"""The commands, used on a function event."""

import json

import pytest

RIGHT = """
    function Test-LeapYear {
        param([Parameter(ValueFromPipeline)] [ValidateRange(1, 9999)] $Year)
        process { [datetime]::IsLeapYear($Year) }
    }
"""


@pytest.fixture
def leap(kit):
    assert kit("new", "leap", "--function", "--games", "games").returncode == 0
    return lambda *arguments, **more: kit(*arguments, "--games", "games", **more)


def test_a_new_function_event_is_sound(leap):
    run = leap("validate", "--strict")
    assert run.returncode == 0, run.stdout
    assert leap("fuzz", "--event", "leap", "--cases", "20").returncode == 0
    assert "Test-LeapYear -Year" in leap("show", "leap").stdout


@pytest.mark.parametrize(
    ("language", "file", "call"),
    [
        ("python", "leap.py", "leap_year(year=2024) gave None, and should give True."),
        ("powershell", "leap.ps1", "Test-LeapYear -Year 2024 gave $null, and should give $true."),
        ("perl", "leap.pl", "leap_year(2024) gave undef, and should give 1."),
        ("javascript", "leap.js", "leapYear(2024) gave null, and should give true."),
    ],
)
def test_a_skeleton_can_be_called_and_its_failure_reads_as_a_call(leap, language, file, call):
    leap("start", "leap", "--lang", language)
    run = leap("judge", "leap", f"practice/{file}", "--case", "example")
    assert call in run.stdout


def test_a_generated_input_finds_a_fault_and_is_shrunk(leap, write):
    write("a.py", "def leap_year(y):\n assert y > 0\n return y % 4 == 0 and y != 1900")
    assert "leap_year(y=100) gave True" in leap("judge", "leap", "a.py").stdout


def test_a_review_follows_a_pass_and_takes_no_points(leap, write, folder):
    write("a.ps1", RIGHT)
    run = leap("judge", "leap", "a.ps1", "--json", "out.json")
    assert run.returncode == 0
    assert "Line 2: $Year has no type." in run.stdout
    review = json.loads((folder / "out.json").read_text())["review"]
    assert [remark["rule"] for remark in review] == ["cmdlet-binding", "help", "type"]


def test_run_prints_the_value_and_names_a_bad_input(leap):
    assert leap("run", "leap", stdin=b'{"year": 4}').stdout == "true\n"
    failed, refused = leap("run", "leap", stdin=b'{"year": 0}'), leap("run", "leap", stdin=b"\n{4")
    assert (failed.returncode, "There is no year 0" in failed.stderr) == (1, True)
    assert (refused.returncode, "line 2: this is not JSON" in refused.stderr) == (2, True)


def test_record_stores_a_value_or_an_error(leap, folder):
    for name, year in [("four", b"4"), ("minus", b"-4")]:
        leap("record", "leap", name, "--about", "One more year.", stdin=b'{"year": %b}' % year)
    assert (folder / "games/leap/four.out").read_text() == "true\n"
    assert "error" in json.loads((folder / "games/leap/minus.out").read_text())


def test_a_handout_is_judged_and_a_class_is_graded(leap, kit, write, folder):
    write("entries/ann/leap.ps1", RIGHT)
    write("entries/bob/leap.py", "def leap_year(year): return True")
    leap("handout", "out")
    assert kit("judge", "leap", "entries/ann/leap.ps1", "--games", "out").returncode == 0
    leap("grade", "entries")
    pages = {p.stem: p.read_text("utf-8") for p in (folder / "results/feedback").iterdir()}
    assert "10 of 10" in pages["ann"]
    assert "has no comment-based help" in pages["ann"]
    assert "gave True" in pages["bob"]


def test_a_model_that_breaks_on_a_generated_input_is_not_the_learners_fault(leap, write, folder):
    for end in ("in", "out"):
        (folder / f"games/leap/year-zero.{end}").unlink()
    write("a.py", "from calendar import isleap as leap_year")
    run = leap("judge", "leap", "a.py")
    assert (run.returncode, "The model answer" in run.stdout) == (3, True)


def test_a_language_of_ones_own_can_name_a_driver(leap, write):
    write(
        "games/languages.toml",
        '[shell]\nextensions = [".shell"]\nrun = ["bash", "{source}"]\ndriver = "call.sh"',
    )
    write("games/call.sh", '. "$1"; echo "{\\"value\\": $(leap_year)}"')
    write("a.shell", "leap_year() { echo true; }")
    assert leap("judge", "leap", "a.shell", "--case", "example").returncode == 0
    assert (
        "leap_year(1900) gave true" in leap("judge", "leap", "a.shell", "--case", "century").stdout
    )
    write("games/call.sh", 'echo \'{"error": "no such year"}\'')
    assert leap("judge", "leap", "a.shell", "--case", "year-zero").returncode == 0
