"""What a learner starts from: statements, starters and sample files."""

import errno
import shutil
from pathlib import Path

import pytest

from support import EVENTS, REFERENCE_LANGUAGES, Trial, find_event, run_trials
from wintergames.catalog.stored import stored_cases
from wintergames.judging.results import Verdict
from wintergames.judging.time_zones import lacks_its_zone
from wintergames.languages.program import Program
from wintergames.practice.attempts import starter, write_samples


@pytest.mark.parametrize("language", REFERENCE_LANGUAGES, ids=lambda language: language.id)
def test_starters_build_run_and_fail(judge, write, language):
    """Events with the same kind of input share a starter, so only Python tries them all."""
    kinds = ("b1", "b3", "b4", "b7", "a10")
    trials = []
    for event in EVENTS if language.id == "python" else map(find_event, kinds):
        if lacks_its_zone(event):
            continue
        program = Program(write(language.file_name(event.id), starter(event, language)), language)
        example = next(case for case in stored_cases(event) if case.name == "example")
        trials.append(Trial(event, example, program))
    assert {result.verdict for result in run_trials(judge, trials)} == {Verdict.WRONG_ANSWER}


def test_start_never_overwrites(kit):
    next_step = f"invoke judge pairing-off {Path('practice/pairing-off.pl')}"
    assert next_step in kit("start", "b1", "--lang", "perl").stdout
    (kit.folder / "practice/pairing-off.pl").write_text("mine")
    assert "left as it is" in kit("start", "b1", "--lang", "perl").stdout
    assert (kit.folder / "practice/pairing-off.pl").read_text() == "mine"


def test_show_keeps_an_example_exact(kit):
    assert "Aurora Drift\tPolar Night\t19:00" in kit("show", "a8").stdout


def test_the_first_start_shows_the_rules_and_a_folder_event_gets_samples(kit):
    assert "Rules for every event" in kit("start", "b7").stdout
    shutil.copy(kit.root / "python/squashing_bugs.py", kit.folder / "a.py")
    run = kit("run", "b7", "--file", "a.py", "--dir", "practice/squashing-bugs.files")
    assert run.stdout == "Notes.TXT\nplan.txt\n\nTotal Files: 2\n"


def test_sample_files_are_whole_or_absent_on_a_full_disk(folder, monkeypatch):
    def full(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setenv("WINTERGAMES_PRACTICE", str(folder))
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(OSError, match="No space"):
        write_samples(find_event("b7"))
    assert not list(folder.iterdir())
