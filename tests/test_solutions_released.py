"""Learners hold copies of the solutions of version 1.0, which are made of `common`'s pieces.

Those in released/python/ are unchanged, and together import every name that any of them did.
"""

import io
import os
import runpy
import shutil
import sys
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent.parent / "fixtures"
RELEASED = Path(__file__).parent / "released" / "python"
WITH_ONE_ANSWER = sorted(
    {path.stem for path in RELEASED.glob("*.py")}
    - {"blackjack", "get_together", "play_ball", "random_guess", "squashing_bugs"}
)


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs a released solution, by default on its event's example, and gives its output."""
    (tmp_path / "wordlist.txt").write_text("reading\n")
    monkeypatch.chdir(tmp_path)

    def run(script, text=None):
        data = example(script, "in").read_bytes() if text is None else text.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        monkeypatch.setattr(sys, "argv", [script])
        runpy.run_path(str(RELEASED / f"{script}.py"), run_name="__main__")
        return capsys.readouterr().out

    return run


def example(script, suffix):
    return FIXTURES / script.replace("_", "-") / f"example.{suffix}"


@pytest.mark.parametrize("script", WITH_ONE_ANSWER)
def test_it_answers_its_example(run, script):
    expected = example(script, "out").read_text(encoding="utf-8")
    assert run(script).split() == expected.split()


def test_play_ball(run):
    assert sorted(run("play_ball").splitlines()) == ["A vs. B", "A vs. C", "B vs. C"]


def test_get_together(run, tmp_path):
    shutil.copytree(example("get_together", "files"), tmp_path, dirs_exist_ok=True)
    (tmp_path / "Temp").mkdir(exist_ok=True)
    run("get_together")
    assert (tmp_path / "Temp" / "Newfile.txt").read_bytes() == b"first\r\nsecond\r\n"


def test_squashing_bugs(run, tmp_path):
    shutil.copytree(example("squashing_bugs", "files"), tmp_path, dirs_exist_ok=True)
    (tmp_path / "old").mkdir(exist_ok=True)
    os.utime(tmp_path / "Scripts" / "fresh.txt")
    for name in ("plan.txt", "deep/Notes.TXT"):
        os.utime(tmp_path / "Scripts" / name, (0, 0))
    assert run("squashing_bugs") == "Notes.TXT\nplan.txt\n\nTotal Files: 2\n"
    assert {path.name for path in (tmp_path / "old").iterdir()} == {"Notes.TXT", "plan.txt"}


def test_random_guess(run):
    out = run("random_guess", "".join(f"x\n{guess}\n" for guess in range(1, 51)))
    *_, number, count = out.splitlines()
    assert count == f"Number of Guesses: {number.split()[-1]}"


def test_blackjack(run):
    assert run("blackjack", "s\n").rstrip().endswith(("You win.", "Sorry, you lose."))


def test_bad_input_is_refused(run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run("card_shuffle", "1 2 3")
    assert capsys.readouterr().err == "line 1: expected 52 numbers, found 3\n"
