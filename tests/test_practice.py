"""Starters, hints, progress and the guided loop."""

import errno
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support import EVENTS, REFERENCE_LANGUAGES, find_event
from wintergames.catalog.stored import stored_cases
from wintergames.errors import InputError
from wintergames.judging.results import Trial, Verdict
from wintergames.judging.time_zones import lacks_its_zone
from wintergames.practice.attempts import lay_samples, starter
from wintergames.practice.progress import ProgressFile
from wintergames.reports.study import Pager
from wintergames.toolchain.program import Program

PAIRS = "hand = input().split()\nprint(sum(a < b and a[1] == b[1] for a in hand for b in hand))\n"
VERSION_1 = '{"version": 1, "solved": {"bowling": {"perl": "2026-01-02"}}, "hints": {"bowling": 1}}'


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
    with judge.prepared(trials):
        assert {result.verdict for result in judge.map(judge.run, trials)} == {Verdict.WRONG_ANSWER}


def test_start_never_overwrites(kit):
    next_step = f"invoke judge pairing-off {Path('practice/pairing-off.pl')}"
    assert next_step in kit("start", "b1", "--lang", "perl").stdout
    (kit.folder / "practice/pairing-off.pl").write_text("mine")
    assert "left as it is" in kit("start", "b1", "--lang", "perl").stdout
    assert (kit.folder / "practice/pairing-off.pl").read_text() == "mine"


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


def test_show_keeps_an_example_exact(kit):
    assert "Aurora Drift\tPolar Night\t19:00" in kit("show", "a8").stdout


@pytest.mark.parametrize(("columns", "together"), [("240", True), ("60", False)])
def test_solutions_stand_side_by_side_where_they_fit(kit, columns, together):
    run = kit("solution", "b1", "--lang", "perl", "--lang", "fsharp", env={"COLUMNS": columns})
    assert any("F#: " in line and "Perl: " in line for line in run.stdout.splitlines()) is together
    assert "countPairs" in run.stdout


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


def test_watch_sees_a_save_by_renaming(kit, write):
    attempt = write("a.py", "print(0)")
    terminal = kit.on_terminal("judge", "b1", "a.py", "--watch")
    terminal.expect("Not solved yet.*Watching")
    attempt.rename(kit.folder / "a.py~")
    write("a.py.new", PAIRS).rename(attempt)
    terminal.expect("it passes.*Watching")
    terminal.sendintr()
    assert terminal.wait() == 0


def test_the_guided_loop(kit, write):
    terminal = kit.on_terminal("practice", "--lang", "python")
    for key, expected in [
        ("", "Card Shuffle.*edit practice/card_shuffle.py.*read on.*quit"),
        ("   ", "Rules for every event.*processor time.*quit"),
        ("h", "Hint 1 of.*quit"),
        ("s   ", "Card Shuffle.*Rules for every event.*processor time.*quit"),
        ("l    ", "word-scramble.*quit"),
        ("xn", "Card Names.*quit"),
        ("n", "Double Dice.*quit"),
    ]:
        terminal.send(key)
        terminal.expect(expected)
    dice = "for _ in range(int(input())): print(sum(int(n) % 6 + {} for n in input().split()))"
    write("practice/double_dice.py", dice.format(0))
    terminal.expect("wrong answer.*skip.*quit")
    write("practice/double_dice.py", dice.format(1))
    terminal.expect("solved!.*next.*quit")
    terminal.send("n")
    terminal.expect("Locked Shuffle.*quit")
    terminal.send("q")
    terminal.expect(f"1 of {len(EVENTS)} events solved")
    assert terminal.wait() == 0


def test_the_loop_answers_keys_while_it_judges_and_drops_a_stale_verdict(kit, write):
    terminal = kit.on_terminal("practice", "--event", "b1")
    terminal.expect("quit")
    write("practice/pairing_off.py", "import time; time.sleep(600)")
    terminal.expect("Running")
    terminal.send("h")
    terminal.expect("Hint 1 of")
    write("practice/pairing_off.py", PAIRS)
    terminal.expect("solved!")
    assert "time-out" not in terminal.before
    terminal.send("q")
    terminal.expect("events solved")
    assert terminal.wait() == 0


def test_a_page_fits_the_screen_and_the_pages_lose_nothing(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    lines = [f"{number} " + "x" * 100 * (number % 2) for number in range(50)]
    pager, shown = Pager("\n".join(lines)), []
    while pager.has_more:
        pager.show_page(rows_kept_free=3)
        page = capsys.readouterr().out.splitlines()
        assert sum(1 + len(line) // 81 for line in page) <= 20
        shown += page
    assert shown == lines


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
        lay_samples(find_event("b7"))
    assert not list(folder.iterdir())


@pytest.mark.parametrize("flags", [["--raw"], []])
def test_one_solution_in_a_pipe_is_its_exact_source(kit, flags):
    run = kit("solution", "a8", "--lang", "java", *flags, env={"COLUMNS": "40"})
    assert run.stdout == (kit.root / "reference/java/BeautifulMusic.java").read_text()


def test_the_loop_needs_a_terminal(kit):
    assert kit("practice").returncode == 2
