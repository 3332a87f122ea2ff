"""What was written against version 1.0 still works. tests/released holds files as it wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from wintergames.cli import commands

RELEASED = Path(__file__).parent / "released"


def test_every_task_keeps_its_flags_and_the_order_of_its_arguments():
    for task, flags in json.loads((RELEASED / "flags.json").read_text()).items():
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
