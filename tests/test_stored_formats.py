"""What users stored opens whole. Each folder of tests/released is as a released kit wrote it.

`practice` is from version 1.0. `1.1` has events, languages, progress and results of that version.
`courses` has what came last before 2.0: `verdicts.json`, a function event and an imported event.
"""

import json
import shutil
from pathlib import Path

import pytest

from platforms import needs

RELEASED = Path(__file__).parent / "released"
GAMES = ("--games", "games")


@pytest.fixture
def restore(folder):
    return lambda name: shutil.copytree(RELEASED / name, folder, dirs_exist_ok=True)


def read_json(path):
    return json.loads(path.read_bytes())


def results(root):
    report = read_json(root / "results/results.json")
    verdicts = [(r["person"], r["event"], r["case"], r["verdict"]) for r in report["results"]]
    pages = sorted(path.name for path in root.glob("results/feedback/*"))
    return sorted(verdicts), pages, (root / "results/gradebook.csv").read_bytes()


def test_progress_opens_whole_and_an_extension_counts_for_its_language(kit, folder):
    shutil.copytree(RELEASED / "practice", folder / "practice")
    [row] = (line for line in kit("events").stdout.splitlines() if "pairing-off" in line)
    assert "Python, JavaScript" in row
    assert "Hint 2" in kit("hint", "bowling").stdout
    before, after = (read_json(each / "practice/progress.json") for each in (RELEASED, folder))
    assert after == before | {"hints": {"bowling": 2}}


@needs("a Unix shell")
def test_progress_and_attempts_in_a_users_language_open_whole(kit, folder, restore):
    restore("1.1")
    [row] = (line for line in kit("events", *GAMES).stdout.splitlines() if " snow " in line)
    assert "Plain Shell" in row
    assert "left as it is" in kit("start", "snow", "--lang", "shell", *GAMES).stdout
    assert "wrong answer" in kit("judge", "snow", "practice/snow.shell", *GAMES).stdout
    assert "Hint 2" in kit("hint", "snow", *GAMES).stdout
    before, after = (read_json(f / "practice/progress.json") for f in (RELEASED / "1.1", folder))
    assert after == before | {"hints": {"snow": 2}}


@pytest.mark.parametrize(
    ("name", "flags"),
    [("1.1", ["--seed", "11"]), ("courses", ["--roster", "roster.csv", "--marks", "marks.csv"])],
)
def test_events_give_the_same_results_into_their_results_folder(kit, folder, restore, name, flags):
    restore(name)
    assert kit("validate", *GAMES).returncode == 0
    assert kit("grade", "entries", *GAMES, *flags).returncode == 0
    assert results(folder) == results(RELEASED / name)


@pytest.mark.parametrize(("name", "event"), [("1.1", "snow"), ("courses", "halves")])
def test_an_update_keeps_every_mark_verdict_and_page(kit, folder, write, restore, name, event):
    restore(name)
    write(f"late/Example Z/{event}.py", "print(0)")
    assert kit("grade", "late", *GAMES).returncode == 2
    assert kit("grade", "late", *GAMES, "--update").returncode == 0
    (verdicts, pages, book), before = results(folder), results(RELEASED / name)
    assert [each for each in verdicts if each[0] != "Example Z"] == before[0]
    assert pages == [*before[1], "Example Z.html"]
    assert book.startswith(before[2])
    if name == "courses":
        assert "A good start." in (folder / "results/feedback/Example B.html").read_text("utf-8")
