"""What Windows does otherwise than Linux, and must not show in a verdict."""

import os
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from support import LANGUAGES, Trial, find_event, run_trial
from test_executor import eventually, processes_with
from wintergames.catalog.case import Answer, Case, File
from wintergames.execution.native import SYSTEM
from wintergames.files import save, save_all
from wintergames.judging.results import Verdict
from wintergames.keys_and_signals import join_command, split_command
from wintergames.languages import runtimes
from wintergames.languages.program import user_program

ROOT = Path(__file__).parent.parent
JAVA = "public class A {{ public static void main(String[] args) throws Exception {{ {} }} {} }}"
ECHOES = {
    "a.py": "print(input() + 'é', 1.5)",
    "a.ps1": '"$(Read-Host)é $(1.5.ToString())"',
    "a.fsx": 'printfn "%sé %s" (stdin.ReadLine()) ((1.5).ToString())',
    "a.cs": 'Console.WriteLine($"{Console.ReadLine()}é {1.5}");',
    "A.java": JAVA.format(
        'System.out.printf("%sé %.1f%n", new java.util.Scanner(System.in).nextLine(), 1.5);', ""
    ),
    "a.vbs": 'WScript.Echo WScript.StdIn.ReadLine & "é", 1.5',
    "a.js": "console.log(require('fs').readFileSync(0, 'utf8').trim() + 'é', 1.5)",
}
DEEP = {
    "a.py": "import sys, functools\nsys.setrecursionlimit(10**6)\n"
    "@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(50_000))",
    "a.fsx": 'let rec f n = if n = 0 then 0 else f (n - 1) + 1\nprintfn "%d" (f 500_000 / 10)',
    "A.java": JAVA.format(
        "System.out.println(f(500_000) / 10);",
        "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }",
    ),
}
WRITERS = {
    "a.py": "print('é', file=open('out.txt', 'w'))",
    "a.ps1": "'é' > out.txt",
    "a.fsx": 'System.IO.File.WriteAllLines("out.txt", [ "é" ])',
}


@pytest.mark.parametrize("name", ECHOES)
def test_accents_in_its_path_its_source_and_its_input_and_crlf(judge, trial, name):
    source = f"\r\n{ECHOES[name]}\r\n"
    tried = trial(f"Zoë's 雪 & 100%/{name}", source, text="雪ü\n", answer="雪üé 1.5\n")
    for fresh in (False, True):
        result = run_trial(judge, tried, fresh=fresh)
        assert result.passed, (result.reason, result.said, result.answer)


@pytest.mark.parametrize("name", ["a.py", "a.ps1", "a.fsx", "A.java", "a.vbs"])
def test_a_path_of_more_than_260_characters(judge, folder, name):
    path = folder.joinpath(*["a long name" * 6] * 4, name)
    SYSTEM.reachable(path.parent).mkdir(parents=True)
    SYSTEM.reachable(path).write_bytes(ECHOES[name].encode())
    case = Case("x\n", expected=Answer("xé 1.5\n"))
    result = run_trial(judge, Trial(find_event("swap-case"), case, user_program(path)), fresh=True)
    assert result.passed, (result.reason, result.said)


@pytest.mark.parametrize("name", ["a.ps1", "a.fsx", "A.java"])
def test_these_languages_have_warm_hosts(judge, trial, name):
    result = run_trial(judge, trial(name, ECHOES[name], text="x\n", answer="xé 1.5\n"))
    assert result.passed and result.warm


@pytest.mark.parametrize("name", DEEP)
def test_the_stack_is_as_deep_as_on_linux(judge, trial, name):
    assert run_trial(judge, trial(name, DEEP[name], answer="50000\n"), fresh=True).passed


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_may_have_the_line_ends_of_its_runtime(judge, trial, name):
    tried = trial(name, WRITERS[name], event="monitoring-support")
    case = Case("", expected=Answer("", {"out.txt": "é\n".encode()}))
    assert run_trial(judge, replace(tried, case=case)).passed
    wrong = replace(case, expected=Answer("", {"out.txt": b"e\n"}))
    assert run_trial(judge, replace(tried, case=wrong)).verdict is Verdict.WRONG_ANSWER


@pytest.mark.parametrize("names", [("a", "A"), ("a/b", "A/c"), ("what?",), ("nul.txt",)])
def test_a_case_that_the_disk_cannot_hold_is_not_charged_to_the_program(judge, trial, names):
    tried = trial("a.py", "print('ok')")
    case = replace(tried.case, files=dict.fromkeys(names, File(b"")))
    result = run_trial(judge, replace(tried, case=case))
    assert result.verdict is Verdict.NOT_RUN and "Windows" in result.reason


def test_outside_its_time_zone_a_program_is_told_so_and_not_blamed(kit, write):
    write("games/zone/README.md", "# Zone")
    write("games/zone/event.toml", 'time_zone = "Pacific/Chatham"')
    write("games/zone/a.in", "")
    write("games/zone/a.out", "ok")
    for answer, code in (("ok", 0), ("no", 3)):
        run = kit("judge", "zone", write("a.py", f"print({answer!r})"), "--games", "games")
        assert run.returncode == code
        assert "cannot be applied" in " ".join(run.stdout.split())


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "print(input('Word: ').upper())"),
        ("a.ps1", "(Read-Host Word).ToUpper()"),
        ("a.fsx", 'printf "Word: "\nprintfn "%s" (stdin.ReadLine().ToUpper())'),
    ],
)
def test_a_dialogue_on_pipes(kit, write, name, source):
    write("games/echo/README.md", "# Echo")
    write("games/echo/event.toml", 'input = "dialogue"')
    write("games/echo/a.in", "")
    write("games/echo/a.out", "ICE")
    rules = """
        from wintergames.authoring import Rules
        def referee(terminal, games, random):
            terminal.read_line("a prompt", or_prompt="Word")
            terminal.send("ice")
            return terminal.read_line("it") == "ICE"
        RULES = Rules(referee=referee)
        """
    write("games/echo/rules.py", rules)
    run = kit("judge", "echo", write(name, source), "--games", "games")
    assert run.returncode == 0, run.stdout


def test_a_kit_that_is_killed_leaves_no_process_and_its_next_start_no_folder(kit, write, folder):
    word = os.urandom(8).hex()
    child = f"[sys.executable, '-c', 'import time; time.sleep(300) # {word}']"
    write("a.py", f"import subprocess, sys\nsubprocess.run({child}, creationflags=0x208)")
    argv, env = kit._start(["judge", "swap-case", "a.py", "--time-limit", "200"], {})
    with subprocess.Popen(argv, env=env, cwd=folder) as process:
        assert eventually(lambda: processes_with(word))
        process.kill()
    assert eventually(lambda: not processes_with(word))
    assert list(kit.scratch.glob("wintergames-*"))
    assert kit("check", "--event", "b1", "--lang", "python", "--case", "example").returncode == 0
    assert not list(kit.scratch.glob("wintergames-*"))


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path):
    (path := tmp_path / "a").write_bytes(b"old")
    threading.Timer(0.2, path.open("rb").close).start()
    save(path, b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_excel_holds_is_named_and_nothing_is_changed(tmp_path):
    import win32file as api

    first, held = tmp_path / "a", tmp_path / "b.csv"
    save_all({first: b"old", held: b"old"})
    access, sharing = api.GENERIC_READ | api.GENERIC_WRITE, api.FILE_SHARE_READ
    excel = api.CreateFile(str(held), access, sharing, None, api.OPEN_EXISTING, 0, None)
    with pytest.raises(OSError, match="open in another program") as error:
        save_all({first: b"new", held: b"new"})
    excel.Close()
    assert error.value.filename == str(held)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old", b"old"]


def test_grade_runs_nothing_and_names_the_two_ways_on(kit, write, folder):
    write("entries/Ann/b1.py", f"open({str(folder / 'ran')!r}, 'w')")
    argv, env = kit._start(["grade", "entries"], {})
    run = subprocess.run(argv, env=env, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 3 and "--no-sandbox" in run.stderr and "WSL" in run.stderr
    assert not (folder / "ran").exists() and not (folder / "results").exists()


def test_someone_with_only_windows_powershell_is_told_of_version_7(folder, monkeypatch):
    (folder / "powershell.exe").touch()
    monkeypatch.setenv("PATH", str(folder))
    assert "5.1" in runtimes.remedy(LANGUAGES.find("powershell"))


def test_the_launcher_says_what_to_install_if_python_is_the_stores_stub(folder):
    shutil.copy(ROOT / "invoke.cmd", folder)
    (folder / "apps").mkdir()
    (folder / "apps/python.cmd").write_text("@echo Python was not found\n@exit /b 9009")
    env = {**os.environ, "PATH": str(folder / "apps")}
    run = subprocess.run("invoke check", shell=True, cwd=folder, env=env, capture_output=True)
    assert run.returncode == 3 and b"winget install" in run.stderr


def test_the_launcher_says_why_it_cannot_work_where_cmd_goes_from_a_share():
    windows = os.environ["SYSTEMROOT"]
    run = subprocess.run([ROOT / "invoke.cmd", "events"], cwd=windows, capture_output=True)
    assert run.returncode == 3 and b"net use" in run.stderr


def test_a_printed_command_runs_in_cmd(folder):
    (folder / "say.cmd").write_text("@echo %1")
    line = join_command([str(folder / "say.cmd"), "snow"])
    assert subprocess.check_output(line, shell=True).strip() == b"snow"


def test_a_command_line_keeps_its_backslashes_and_spaces():
    words = [sys.executable, r"C:\My files\a.py", "it's"]
    assert split_command(join_command(words)) == words
