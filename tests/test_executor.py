"""The executor's contract: every way to run a program has the same limits and isolation."""

import os
import sys
import time
from contextlib import closing
from pathlib import Path
from textwrap import dedent

import psutil
import pytest

from platforms import WINDOWS, needs
from wintergames.catalog.case import Case, File
from wintergames.errors import UnavailableError
from wintergames.execution import session
from wintergames.execution.conversation import Conversation
from wintergames.execution.executor import Executor
from wintergames.execution.spec import MB, Command, Limit, Limits, Settings, Warm, make_spec
from wintergames.languages.bubblewrap import find_sandbox
from wintergames.languages.python import interpreter_files

WAYS = ["fresh", "warm"]
WAYS += [pytest.param(f"sandboxed {way}", marks=needs("a sandbox")) for way in WAYS]
SMALL = Limits(seconds=0.5, output_mb=1, memory_mb=100, disk_mb=2, files=50, processes=20)
ROOMY = Limits(seconds=20, output_mb=1, memory_mb=100, disk_mb=2, files=50, processes=20)
PYTHON = [getattr(sys, "_base_executable", sys.executable), "-S"]
# Wine forgets the peak of a process as soon as that has ended.
PEAK = "len(b'x' * 2**27)" + "; import time; time.sleep(1)" * WINDOWS
PRELUDE = """
import os, subprocess, sys, time
sys.stdout.reconfigure(newline="\\n")
def child(code, **how):
    return subprocess.Popen([sys.executable, "-S", "-c", code], **how)
"""
HOST = """
import subprocess, sys
source, marker = sys.argv[1:]
requests = open(int(source) if source.isdecimal() else source)
sys.stdout.reconfigure(newline="\\n")
print(marker + "0", flush=True)
for path in requests:
    print(marker + str(int(bool(subprocess.call([sys.executable, "-S", path[:-1]])))), flush=True)
"""


class Impatient(Limits):
    """Limits that allow so little waiting that a test of it is quick."""

    waiting_seconds = 0.5


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def processes_with(word):
    found = psutil.process_iter(["cmdline"])
    return [each for each in found if any(word in part for part in each.info["cmdline"] or [])]


@pytest.fixture(scope="module", params=WAYS)
def way(request):
    """Yield an executor, in or out of the sandbox, and whether to run in a warm host."""
    sandbox = find_sandbox(Settings()) if "sandboxed" in request.param else None
    with closing(Executor(sandbox)) as executor:
        yield executor, "warm" in request.param
    assert not executor.root.exists()


@pytest.fixture
def spec(way, folder):
    def spec(code, limits=ROOMY, case=None):
        (script := folder / "script.py").write_text(PRELUDE + dedent(code), encoding="utf-8")
        reads = [folder, *interpreter_files()]
        warm = Warm(Command([*PYTHON, "-c", HOST], reads=reads), script) if way[1] else None
        command = Command([*PYTHON, str(script)], reads=reads)
        return make_spec(command, limits, case=case, warm=warm, keep_files=True)

    return spec


@pytest.fixture
def run(way, spec):
    return lambda *arguments, **more: way[0].run(spec(*arguments, **more))


def test_it_gets_its_input_and_files_and_gives_back_all_that_it_wrote(way, run):
    code = """
        sys.stdout.buffer.write(sys.stdin.buffer.read().upper()); print("note", file=sys.stderr)
        os.rename("in/a é", "empty/b")
        print(int(os.stat("old").st_mtime < time.time() - 9e4), end="")
        """
    files = {"in/a é": File(b"text"), "old": File(b"", age_days=2)}
    outcome = run(code, case=Case("a\r\nb\n", files, folders=("empty",)))
    assert (outcome.status, outcome.stdout, outcome.stderr) == (0, b"A\r\nB\n1", "note\n")
    assert (outcome.written, outcome.warm) == ({"empty/b": b"text", "in/a é": None}, way[1])


@pytest.mark.parametrize(
    ("code", "limits", "exceeded"),
    [
        ("while True: pass", SMALL, Limit.TIME),
        ("child('while True: pass').wait()", SMALL, Limit.TIME),
        ("while True: child('sum(range(10**7))').wait()", SMALL, Limit.TIME),
        ("time.sleep(0.8)", SMALL, None),
        ("time.sleep(60)", Impatient(), Limit.WAITING),
        ("while True: print('x' * 999)", ROOMY, Limit.OUTPUT),
        ("while True: print('x' * 999, file=sys.stderr)", ROOMY, Limit.OUTPUT),
        ("hoard = b'x' * 2**27; time.sleep(60)", ROOMY, Limit.MEMORY),
        (
            "for _ in 'abc': child('import time; a = 40 * 2**20 * \"x\"; time.sleep(60)')\n"
            "time.sleep(60)",
            ROOMY,
            Limit.MEMORY,
        ),
        (
            "import threading\nfor _ in range(25): threading.Timer(60, print).start()",
            ROOMY,
            Limit.PROCESSES,
        ),
        ("open('a', 'w').write('x' * 3 * 10**6)", ROOMY, Limit.DISK),
        ("open(os.environ['TMPDIR'] + '/a', 'w').write('x' * 3 * 10**6)", ROOMY, Limit.DISK),
        ("for name in range(60): open(str(name), 'w').close()", ROOMY, Limit.DISK),
    ],
)
def test_limits(run, code, limits, exceeded):
    assert run(code, limits).exceeded is exceeded


@pytest.mark.parametrize(
    ("code", "limits", "exceeded"),
    [
        ("while time.process_time() < 0.7: pass", SMALL, Limit.TIME),
        (PEAK, ROOMY, Limit.MEMORY),
        (f"child({PEAK!r}).wait()", ROOMY, Limit.MEMORY),
    ],
)
def test_nothing_escapes_between_two_polls(run, monkeypatch, code, limits, exceeded):
    monkeypatch.setattr(session, "POLL_SECONDS", 60)
    assert run(code, limits).exceeded is exceeded
    assert run("", limits).exceeded is None


def test_the_time_limit_is_for_each_case(way, run):
    for _ in range(4):
        outcome = run("while time.process_time() < 0.2: pass", SMALL)
        assert (outcome.exceeded, outcome.warm) == (None, way[1])


def test_a_case_finds_nothing_of_the_one_before(run):
    untidy = "open('a', 'w'); open(os.environ['TMPDIR'] + '/b', 'w'); print(1, file=sys.stderr)"
    assert run(untidy, case=Case("never read\n" * 50_000)).status == 0
    listing = run(
        "print(os.listdir(), os.listdir(os.environ['TMPDIR']), sys.stdin.read())", case=Case("x")
    )
    assert (listing.stdout.strip(), listing.stderr) == (b"[] [] x", "")


def test_a_large_input_and_a_large_output_do_not_block_each_other(run):
    text = "line\n" * (MB // 10)
    outcome = run("for line in sys.stdin.buffer: os.write(1, line)", case=Case(text))
    assert outcome.stdout == text.encode()


@needs("/dev/stdin")
def test_the_standard_streams_are_pipes(run):
    code = """
        os.read(0, 2); print(open("/dev/stdin").read())
        for word in "ab": open("/dev/stderr", "w").write(word)
        """
    outcome = run(code, case=Case("1\n2"))
    assert (outcome.stdout, outcome.stderr) == (b"2\n", "ab")


def test_all_that_it_starts_ends_with_its_case(run):
    word = os.urandom(8).hex()
    detached = "creationflags=0x208" if WINDOWS else "start_new_session=True, env={}"
    outcome = run(f"child('import time; time.sleep(60) # {word}', {detached})")
    assert outcome.status == 0
    assert eventually(lambda: not processes_with(word))


def test_it_inherits_no_setting_of_the_users(run, monkeypatch):
    monkeypatch.setenv("A_SECRET", "1")
    code = "print(os.environ.get('A_SECRET'), hash('snow'), os.environ['TERM'])"
    [printed] = {run(code).stdout for _ in range(2)}
    assert printed.split()[::2] == [b"None", b"dumb"]


def test_a_failure_has_an_exit_code(run):
    assert run("sys.exit(1)").status == 1


def test_a_dialogue(way, spec):
    with way[0].interact(spec("print('Hi', input('Name? '))")) as running:
        terminal = Conversation(running, patience=10)
        terminal.send("Ann")
        assert [terminal.read_line("a greeting") for _ in "ab"] == ["Hi Ann", None]
    assert (terminal.transcript, running.status) == ("Name? «Ann»\nHi Ann", 0)


def test_a_missing_program_is_not_run(way):
    with pytest.raises(UnavailableError, match="could not be started"):
        way[0].run(make_spec(Command([str(Path("/no/such/program"))]), ROOMY))
