"""Closed streams, a reader that leaves, a full disk and Ctrl-C give no traceback."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

ROOT = Path(__file__).parent.parent
PLAIN = [sys.executable, "-m", "invoke"]
INSTALLED = [sys.executable, "-c", "from wintergames.cli import main; main()"]
each_command = pytest.mark.parametrize("command", [PLAIN, INSTALLED], ids=["invoke", "installed"])


def run(*argv, redirect="", stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    shell = ["sh", "-c", f'exec "$@" {redirect}', "sh", *argv]
    return subprocess.run(shell, cwd=ROOT, stdout=stdout, stderr=stderr, text=True, timeout=120)


def prepared(code):
    return [sys.executable, "-c", f"from wintergames.cli import startup; startup.prepare()\n{code}"]


@pytest.fixture
def unread():
    """A pipe whose reader has left."""
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@each_command
@pytest.mark.parametrize("arguments", ["--list", "judge --help", "events"])
def test_a_reader_may_leave(command, arguments, unread):
    done = run(*command, *arguments.split(), stdout=unread)
    assert (done.returncode, done.stderr) == (0, "")


def test_judge_still_writes_its_report_and_exits_by_the_verdict(tmp_path, unread):
    attempt, report = tmp_path / "a.py", tmp_path / "report.json"
    attempt.write_text("print('wrong')")
    done = run(*PLAIN, "judge", "sd7", attempt, "--no-score", "--json", report, stdout=unread)
    assert done.returncode == 1 and "Error" not in done.stderr
    assert json.loads(report.read_text())["exit_code"] == 1


@each_command
def test_an_error_keeps_its_code_with_every_stream_closed(command):
    assert run(*command, "show", "no-such-event", redirect="<&- >&- 2>&-").returncode == 2


def test_an_error_keeps_its_code_when_its_reader_has_left(unread):
    assert run(*PLAIN, "show", "no-such-event", stderr=unread).returncode == 2


def test_a_closed_input_is_empty_and_no_file_takes_its_place():
    code = "import sys; print(open('tasks.py').fileno() > 2, sys.stdin.buffer.read())"
    assert run(*prepared(code), redirect="<&- 2>&-").stdout == "True b''\n"


def test_output_to_a_full_disk_is_an_error_of_one_line():
    done = run(*INSTALLED, "--list", redirect=">/dev/full")
    assert (done.returncode, done.stderr) == (2, "Standard output: No space left on device.\n")


def test_a_command_can_ask_whether_its_reader_has_left(unread):
    asks = prepared("exit(startup.output_is_gone())")
    assert run(*asks).returncode == 0
    assert run(*asks, stdout=unread).returncode == 1
    assert run(*asks, redirect=">&-").returncode == 1


def test_ctrl_c_while_invoke_loads_is_silent(tmp_path):
    (tmp_path / "invoke.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = run("env", f"PYTHONPATH={tmp_path}", *INSTALLED, "--list")
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.parametrize(
    "interruption",
    [
        f"os.kill(os.getpid(), {signal.SIGQUIT})",
        "type('A', (), {'__del__': ctrl_c})()",
        "type('A', (), {'a': type('B', (), {'__set_name__': ctrl_c})()})",
    ],
    ids=["SIGQUIT", "in a finaliser", "wrapped in another error"],
)
def test_an_interrupted_task_cleans_up(interruption):
    task = f"""
import invoke, os, signal, time
from wintergames.cli.declaring import command
def ctrl_c(*_): signal.raise_signal(signal.SIGINT)
@command()
def wait(_):
    try:
        {interruption}
        time.sleep(20)
    finally:
        print('cleaned up')
invoke.Program(namespace=invoke.Collection(wait)).run(['kit', 'wait'])
"""
    done = run(*prepared(task))
    assert (done.returncode, done.stdout, done.stderr) == (130, "cleaned up\n", "\nInterrupted.\n")


@pytest.mark.parametrize(
    ("env", "shown"),
    [
        ({"TERM": "xterm"}, "\x1b[1;31m[b]␛\x1b[0m"),
        ({"TERM": "xterm", "NO_COLOR": "1"}, "\x1b[1m[b]␛\x1b[0m"),
        ({"TERM": "dumb"}, "[b]␛"),
    ],
)
def test_a_line_is_styled_as_the_terminal_allows_and_never_read_as_markup(env, shown):
    python, *arguments = prepared(r"""
from wintergames.reports.console import print_line
print_line('[b]\x1b', 'bold red')
""")
    terminal = pexpect.spawn(python, arguments, cwd=ROOT, env=env, encoding="utf-8")
    assert terminal.read().splitlines() == [shown]
