"""The Python solutions as processes: files, folders, arguments and dialogues."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from platforms import require

SOLUTIONS = Path(__file__).parent.parent / "python"


def python(*arguments, folder, text="", **env):
    inherited = {name: value for name, value in os.environ.items() if name != "WINTERGAMES_INPUT"}
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        env=inherited | env,
        input=text,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=60,
    )


def run(script, folder, *arguments, text="", **env):
    return python(SOLUTIONS / f"{script}.py", *arguments, folder=folder, text=text, **env)


def clean(folder, *arguments, text=""):
    return python("-m", "common", *arguments, folder=folder, text=text, PYTHONPATH=str(SOLUTIONS))


def create(folder, files):
    """Files that are 30 days old. A name that ends in a slash is a folder."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir()
        else:
            path.write_bytes(text.encode())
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


def test_a_dialogue_takes_its_argument_as_people_write_it(tmp_path):
    assert run("blackjack", tmp_path, "+2.0", text="s\ns\n").stdout.count("Your cards:") == 2


def test_a_typo_is_no_guess(tmp_path):
    guesses = "".join(f"x\n0\n51\n\n {guess} \n" for guess in range(1, 51))
    *_, number, count = run("random_guess", tmp_path, text=guesses).stdout.splitlines()
    assert count == f"Number of Guesses: {number.split()[-1]}"


def test_blackjack_asks_again_after_a_typo(tmp_path):
    out = run("blackjack", tmp_path, "50", text="x\n S \n" * 50).stdout
    assert out.count("Your cards:") == 50
    assert out.count("Please type s or h.") == out.count("You have ") > 0


@pytest.mark.parametrize(
    ("script", "text", "files", "written", "answer"),
    [
        ("phone_number", "732-3464", {"wordlist.txt": "\ufeffa\r\rreading\r"}, {}, "READING\n"),
        (
            "get_together",
            "",
            {
                "Scripts/é.txt": "3",
                "Scripts/.a.txt": "\ufeff1",
                "Scripts/B.txt": "2\rx",
                "Temp/": "",
            },
            {"Temp/Newfile.txt": b"1\r\n2\r\n3\r\n"},
            "",
        ),
        (
            "squashing_bugs",
            "",
            {"Scripts/a.txt": "a", "old/a.txt": "a"},
            {},
            "a.txt\n\nTotal Files: 1\n",
        ),
    ],
)
def test_only_a_copy_of_the_files_is_rewritten(tmp_path, script, text, files, written, answer):
    event, own, copy = script.replace("_", "-"), tmp_path / "own", tmp_path / "copy"
    create(own, files)
    shutil.copytree(own, copy)
    before = contents(own)
    assert clean(own, event, text=text).returncode == 0
    assert run(script, own, text=text).stdout == answer
    assert contents(own) == before | written

    cleaned = clean(copy, event, "--exact", text=text).stdout
    assert contents(copy) != before
    if not shutil.which("perl"):
        require("Perl")
    perl = ["perl", SOLUTIONS.parent / "reference" / "perl" / f"{event}.pl"]
    done = subprocess.run(perl, cwd=copy, input=cleaned, capture_output=True, text=True, timeout=60)
    assert done.stdout == answer
    assert contents(copy).items() >= written.items()


@pytest.mark.parametrize("name", [".hidden/a.txt", "é.txt"])
def test_only_python_backs_up_an_unusual_name(tmp_path, name):
    create(tmp_path, {f"Scripts/{name}": "a", "old/": ""})
    refused = clean(tmp_path, "squashing-bugs", "--exact")
    assert (refused.returncode, "so change it" in refused.stderr) == (2, True)
    assert run("squashing_bugs", tmp_path).stdout.endswith("Total Files: 1\n")


def test_the_hook_leaves_clean_input_alone_and_imports_no_cleaner(tmp_path):
    script = SOLUTIONS / "pairing_off.py"
    hand = "7S 7H 7D 7C KC"  # Read literally, the clubs are its only pair.
    assert run("pairing_off", tmp_path, text=hand).stdout == "6\n"
    judged = python("-v", script, folder=tmp_path, text=hand, WINTERGAMES_INPUT="clean")
    assert judged.stdout == "1\n"
    assert "import 'common'" in judged.stderr
    assert "import 'common." not in judged.stderr


def test_the_hook_leaves_a_script_of_another_name_alone(tmp_path):
    script = shutil.copy(SOLUTIONS / "pairing_off.py", tmp_path / "mine.py")
    result = python(script, folder=tmp_path, text="7S 7H 7D 7C KC", PYTHONPATH=str(SOLUTIONS))
    assert result.stdout == "1\n"


def test_a_copy_runs_without_common(tmp_path):
    script = shutil.copy(SOLUTIONS / "pairing_off.py", tmp_path)
    result = python("-I", script, folder=tmp_path, text="S7 H5 D7 C7 CK\r\n")
    assert (result.returncode, result.stdout, result.stderr) == (0, "3\n", "")


def test_output_is_utf_8_in_any_locale(tmp_path):
    result = run("twisting_words", tmp_path, text="Zoë 雪", PYTHONIOENCODING="ascii")
    assert result.stdout == "ëoZ 雪"


def test_a_closed_pipe_is_no_error():
    command = [sys.executable, SOLUTIONS / "prime_time.py"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, env={}, **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(b"100", timeout=60)
    assert (process.returncode, errors) == (0, b"")


@pytest.mark.parametrize(
    ("script", "text", "answer"),
    [
        ("skating", "\ufeff" + "A;1;1;1;1;1;1;1\r\n" * 3, "Gold medal: A, 1.0\n"),
        ("whats_the_difference", "15/2/2008\n3rd Sept 2008", "Days: 201\n"),
    ],
)
def test_the_hook_needs_no_library(tmp_path, script, text, answer):
    result = python("-S", SOLUTIONS / f"{script}.py", folder=tmp_path, text=text)
    assert (result.stdout.startswith(answer), result.stderr) == (True, "")
