"""A learner's progress: its file, the hints taken, and the scorecard."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import EVENTS, find_event
from wintergames.errors import InputError
from wintergames.languages.lookup import Languages
from wintergames.practice.progress import Progress, ProgressFile
from wintergames.practice.scorecard import scorecard

PAIRS = "hand = input().split()\nprint(sum(a < b and a[1] == b[1] for a in hand for b in hand))\n"
VERSION_1 = '{"version": 1, "solved": {"bowling": {"perl": "2026-01-02"}}, "hints": {"bowling": 1}}'


def test_a_pass_is_scored_once_and_the_folder_can_move(kit, write):
    write("a.py", PAIRS)
    shutil.copy(kit.root / "python/count_yourself.py", kit.folder / "count.py")
    assert kit("judge", "b4", "count.py", "--no-score").returncode == 0
    assert kit("judge", "b4", kit.root / "python/count_yourself.py").returncode == 0
    assert f"0 of {len(EVENTS)} events" in kit("progress").stdout
    assert "scores 5 points" in kit("judge", "b1", "a.py").stdout
    assert "scores" not in kit("judge", "b1", "a.py").stdout
    moved = {"WINTERGAMES_PRACTICE": str((kit.folder / "practice").rename(kit.folder / "moved"))}
    assert f"1 of {len(EVENTS)} events solved, for 5 of" in kit("progress", env=moved).stdout
    [row] = (line for line in kit("events", env=moved).stdout.splitlines() if "Python" in line)
    assert "pairing-off" in row


def test_hints_come_one_at_a_time(kit):
    assert "Hint 2" not in kit("hint", "b1").stdout
    assert "Hint 2" in kit("hint", "b1").stdout


def test_version_1_opens_whole_and_keeps_what_it_does_not_know(folder, write):
    path = write("progress.json", VERSION_1.replace('"hints"', '"motto": "onward", "hints"'))
    assert len(ProgressFile(folder, pytest.fail).take_hint(find_event("bowling"))) == 2
    assert json.loads(path.read_text()) == json.loads(VERSION_1) | {
        "motto": "onward",
        "hints": {"bowling": 2},
    }


@pytest.mark.parametrize("damage", ["", VERSION_1[:40], "[]", '{"version": 1, "solved": [1]}'])
def test_a_damaged_file_is_kept_aside_and_reported(folder, write, damage):
    warnings = []
    for number in (1, 2):
        write("progress.json", damage)
        assert ProgressFile(folder, warnings.append).read().solved == {}
        assert (folder / f"progress.damaged-{number}.json").read_text() == damage
        assert f"progress.damaged-{number}.json" in warnings[-1]


def test_a_newer_file_is_left_alone(folder, write):
    path = write("progress.json", '{"version": 2}')
    with pytest.raises(InputError, match="format version 2"):
        ProgressFile(folder, pytest.fail).mark_solved(find_event("b1"), "perl")
    assert path.read_text() == '{"version": 2}'


def test_writers_at_once_lose_nothing(folder):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda e: ProgressFile(folder, pytest.fail).mark_solved(e, "perl"), EVENTS))
    assert len(ProgressFile(folder, pytest.fail).read().solved) == len(EVENTS)


@pytest.mark.parametrize(
    ("solved", "columns", "points"),
    [
        ({}, ["Points"], [0]),
        ({"bowling": ["perl"], "no-such-event": ["java"]}, ["Perl"], [10]),
        (
            {"bowling": ["awk2", "perl"], "jacks": ["perl", "python"]},
            ["Python", "Perl", "awk2", "Any"],
            [5, 15, 10, 15],
        ),
    ],
)
def test_the_scorecard_has_only_the_languages_in_use(solved, columns, points):
    days = {event: dict.fromkeys(used, "2026-01-02") for event, used in solved.items()}
    card = scorecard(Progress(days), EVENTS, Languages())
    assert (card.columns, card.total[:-1]) == ([*columns, "Out of"], points)
