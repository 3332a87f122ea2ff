"""What was written against a release still works. tests/released holds files as 1.0 wrote them,
and tests/released/1.1 as that version did."""

import json
import shutil
from pathlib import Path

import pytest

from platforms import needs
from wintergames.cli import commands

RELEASED = Path(__file__).parent / "released"


@pytest.mark.parametrize("release", [RELEASED, RELEASED / "1.1"])
def test_every_task_keeps_its_flags_and_the_order_of_its_arguments(release):
    for task, flags in json.loads((release / "flags.json").read_text()).items():
        arguments = getattr(commands, task).get_arguments()
        assert set(flags) <= {argument.name for argument in arguments}
        positional = [argument.name for argument in arguments if argument.positional]
        assert flags[: len(positional)] == positional


def test_progress_opens_whole_and_an_extension_counts_for_its_language(kit):
    shutil.copytree(RELEASED / "practice", kit.folder / "practice")
    [row] = (line for line in kit("events").stdout.splitlines() if "pairing-off" in line)
    assert "Python, JavaScript" in row
    assert "Hint 2" in kit("hint", "bowling").stdout
    before, after = (
        json.loads((f / "practice/progress.json").read_text()) for f in (RELEASED, kit.folder)
    )
    assert after == before | {"hints": {"bowling": 2}}


@pytest.fixture
def extended(copy):
    """A checkout with events that were added as the manual of that version says."""
    shutil.copytree(RELEASED / "checkout", copy.root, dirs_exist_ok=True)
    return copy


def test_events_added_to_a_checkout_still_work(extended, write):
    added = ("--event", "a11", "--event", "a12", "--event", "b11")
    assert "3 events × 2 languages: 4 passed" in extended("check", *added).stdout
    fuzzed = extended("fuzz", *added, "--cases", "5")
    assert (fuzzed.returncode, fuzzed.stdout.count(": 5 inputs")) == (0, 3)
    write("a.py", "n = int(input()); print(2 * n + (n > 50))")
    assert "51" in extended("judge", "my-event", "a.py").stdout
    assert extended("record", "a11", "two", "--about", "Two.", stdin=b"2").returncode == 0


@pytest.fixture
def of_1_1(folder):
    shutil.copytree(RELEASED / "1.1", folder, dirs_exist_ok=True)


def test_events_and_languages_of_1_1_give_its_results_into_its_results_folder(kit, folder, of_1_1):
    def results(root):
        report = json.loads((root / "results/results.json").read_text())
        report["results"] = [result | {"seconds": 0} for result in report["results"]]
        report.pop("people", None)  # This and `late` are newer.
        report["entries"] = [entry | {"late": False} for entry in report["entries"]]
        pages = sorted(path.name for path in root.glob("results/feedback/*"))
        return report, pages, (root / "results/gradebook.csv").read_bytes()

    shutil.copy(folder / "results/feedback/Example A.html", folder / "results/feedback/Left.html")
    assert kit("validate", "--games", "games").returncode == 0
    assert kit("grade", "entries", "--games", "games", "--seed", "11").returncode == 0
    assert results(folder) == results(RELEASED / "1.1")


@needs("a Unix shell")
def test_progress_and_attempts_of_1_1_open_whole(kit, folder, of_1_1):
    games = ("--games", "games")
    [row] = (line for line in kit("events", *games).stdout.splitlines() if " snow " in line)
    assert "Plain Shell" in row
    assert "left as it is" in kit("start", "snow", "--lang", "shell", *games).stdout
    assert "wrong answer" in kit("judge", "snow", "practice/snow.shell", *games).stdout
    assert "Hint 2" in kit("hint", "snow", *games).stdout
    before, after = (
        json.loads((f / "practice/progress.json").read_text()) for f in (RELEASED / "1.1", folder)
    )
    assert after == before | {"hints": {"snow": 2}}


@needs("a warm host that forks")
def test_a_copy_of_the_perl_module_of_1_1_is_a_language_with_a_warm_host(copy, write):
    shutil.copytree(RELEASED / "1.1/checkout", copy.root, dirs_exist_ok=True)
    games = ("--games", str(RELEASED / "1.1/games"))
    write("a.camel", "$total += $_ while <STDIN>; print $total")
    assert "snow in Camel: it passes" in copy("judge", "snow", "a.camel", *games).stdout
    write("a.camel", "open F, '>>', __FILE__ . '.log'; print F 0 + defined &WarmHost::import")
    copy("judge", "snow", "a.camel", *games)
    assert "1" in (copy.folder / "a.camel.log").read_text()
