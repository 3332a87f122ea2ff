"""Programs that misbehave get the right verdict, and leave nothing behind."""

import signal
import time

import psutil
import pytest

from platforms import require
from support import run_trial
from wintergames.execution.spec import Limits, Settings
from wintergames.judging.judge import Judge
from wintergames.judging.results import Verdict
from wintergames.reports.failures import Failed

LIMITS = Limits(seconds=20, output_mb=1, memory_mb=100, disk_mb=1)
HURRIED = Limits(seconds=0.2)
SLEEPER = "import subprocess; subprocess.Popen(['sleep', '600'], {}); print('ok')"

PROGRAMS = {
    "endless loop": ("while True: pass", Verdict.TIMEOUT),
    "endless output": ("while True: print('x' * 99)", Verdict.OUTPUT_LIMIT),
    "endless stderr": ("import sys\nwhile True: sys.stderr.write('x' * 999)", Verdict.OUTPUT_LIMIT),
    "fills the disk": ("open('a', 'w').truncate(30_000_000); print('ok')", Verdict.OUTPUT_LIMIT),
    "memory hog": ("hoard = []\nwhile True: hoard.append(b'x' * 2**20)", Verdict.MEMORY_LIMIT),
    "hog in a child": (
        "import os, time\nif not os.fork(): hoard = b'x' * 2**27\ntime.sleep(9)",
        Verdict.MEMORY_LIMIT,
    ),
    "never reads its input": ("print('ok')", Verdict.PASS),
    "closes stdout and goes on": (
        "import os\nprint('ok', flush=True)\nos.close(1)\nwhile True: pass",
        Verdict.TIMEOUT,
    ),
    "leaves a child": (SLEEPER.format(""), Verdict.PASS),
    "leaves a child in its own group": (SLEEPER.format("process_group=0"), Verdict.PASS),
    "leaves a daemon": (SLEEPER.format("start_new_session=True, env={}"), Verdict.PASS),
    "ignores SIGTERM": (
        "import signal\nsignal.signal(15, signal.SIG_IGN)\nwhile True: pass",
        Verdict.TIMEOUT,
    ),
    "not UTF-8": ("import os; os.write(1, b'o\\xffk')", Verdict.WRONG_ANSWER),
    "escape codes": ("print('\\x1b[2Jok')", Verdict.WRONG_ANSWER),
    "right answer, bad exit code": ("print('ok'); raise SystemExit(3)", Verdict.CRASH),
    "killed by a signal": ("import os; os.kill(os.getpid(), 11)", Verdict.CRASH),
    "locks its folder": ("import os; os.mkdir('a'); os.chmod('.', 0); print('ok')", Verdict.PASS),
    "syntax error": ("print('ok'", Verdict.BUILD_ERROR),
}


def running_in(root):
    def inside(process):
        try:
            return process.status() != "zombie" and process.cwd().startswith(str(root))
        except psutil.Error:
            return False

    _, alive = psutil.wait_procs(list(filter(inside, psutil.process_iter())), timeout=2)
    return list(filter(inside, alive))


@pytest.mark.parametrize("fresh", [True, False], ids=["fresh", "warm"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_verdict_and_cleaning_up(trial, name, fresh):
    source, verdict = PROGRAMS[name]
    if "fork" in source or "'sleep'" in source:
        require("Unix's processes")
    attempt = trial("a.py", source, text="x" * 2**20)
    limits = HURRIED if verdict is Verdict.TIMEOUT else LIMITS
    with Judge(Settings(fresh=fresh, limits=limits)) as judge:
        assert run_trial(judge, attempt).verdict is verdict
    assert not judge.toolchain.folder.exists()
    assert not running_in(judge.toolchain.folder)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("not UTF-8", "o\\xffk"),
        ("escape codes", "␛[2Jok"),
        ("killed by a signal", "signal 11"),
        ("right answer, bad exit code", "exit code 3"),
    ],
)
def test_a_failure_is_told_in_plain_text(judge, trial, name, shown):
    if "signal" in name:
        require("signals")
    attempt = trial("a.py", PROGRAMS[name][0])
    text = Failed(run_trial(judge, attempt)).described().as_text()
    assert shown in text
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_cleans_up(kit, write, number):
    started = kit.folder / "started"
    write("a.py", f"import os\nos.fork()\nopen({str(started)!r}, 'w')\nwhile True: pass")
    terminal = kit.on_terminal("judge", "b1", "a.py", "--time-limit", "600")
    while terminal.isalive() and not started.exists():
        time.sleep(0.05)
    terminal.kill(number)
    terminal.expect("Interrupted")
    assert terminal.wait() == 130
    assert not list(kit.scratch.iterdir())
    assert not running_in(kit.scratch)
