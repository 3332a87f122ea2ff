"""The Python solutions as processes: files, folders, arguments and dialogues."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

SOLUTIONS = Path(__file__).parent.parent / "python"


def run(script, folder, *arguments, text=""):
    command = [sys.executable, SOLUTIONS / f"{script}.py", *arguments]
    return subprocess.run(
        command, cwd=folder, input=text, capture_output=True, encoding="utf-8", timeout=60
    )


def create(folder, files):
    """Files that are 30 days old. A name that ends in a slash is a folder."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir()
        else:
            path.write_text(text)
            os.utime(path, (time.time() - 30 * 86_400,) * 2)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("script", "files", "cause"),
    [
        ("phone_number", {}, "no file wordlist.txt"),
        ("strong_password", {"wordlist.txt/": ""}, "no file wordlist.txt"),
        ("get_together", {"Temp/Newfile.txt": "older"}, "no folder Scripts/"),
        ("get_together", {"Scripts/a.txt": "a"}, "no folder Temp/"),
        ("get_together", {"Scripts/a.txt": "a", "Temp/Newfile.txt/": ""}, "Newfile.txt"),
        ("squashing_bugs", {"Scripts/a.txt": "a"}, "no folder old/"),
        (
            "squashing_bugs",
            {"Scripts/a.txt": "", "Scripts/z.txt": "1", "Scripts/deep/z.txt": "2", "old/": ""},
            "have the same name",
        ),
        (
            "squashing_bugs",
            {"Scripts/a.txt": "", "Scripts/z.txt": "new", "old/z.txt": "old"},
            "'old/z.txt' exists",
        ),
    ],
)
def test_a_refusal_changes_no_file(tmp_path, script, files, cause):
    create(tmp_path, files)
    before = contents(tmp_path)
    result = run(script, tmp_path, text="7323464")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert contents(tmp_path) == before


def test_squashing_bugs_can_run_twice(tmp_path):
    create(tmp_path, {"Scripts/x.txt/B.TXT": "b", "Scripts/a.txt": "a", "old/": ""})
    for _ in range(2):
        assert run("squashing_bugs", tmp_path).stdout == "B.TXT\na.txt\n\nTotal Files: 2\n"
        assert contents(tmp_path / "old") == {"B.TXT": b"b", "a.txt": b"a"}


@pytest.mark.parametrize("script", ["random_guess", "blackjack"])
@pytest.mark.parametrize("arguments", [["x"], ["0"], ["-1"], [""], ["1", "2"]])
def test_a_dialogue_refuses_a_bad_argument(tmp_path, script, arguments):
    result = run(script, tmp_path, *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith("argument: ")


@pytest.mark.parametrize("script", ["random_guess", "blackjack"])
def test_a_dialogue_leaves_quietly_at_the_end_of_input(tmp_path, script):
    result = run(script, tmp_path, "1000")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.count("Your guess: ") + result.stdout.count("hit (h)? ") == 1


def test_a_typo_is_no_guess(tmp_path):
    guesses = "".join(f"x\n0\n51\n\n {guess} \n" for guess in range(1, 51))
    *_, number, count = run("random_guess", tmp_path, text=guesses).stdout.splitlines()
    assert count == f"Number of Guesses: {number.split()[-1]}"


def test_blackjack_asks_again_after_a_typo(tmp_path):
    out = run("blackjack", tmp_path, "50", text="x\n S \n" * 50).stdout
    assert out.count("Your cards:") == 50
    assert out.count("Please type s or h.") == out.count("You have ") > 0
