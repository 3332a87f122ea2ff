"""The tests use real runtimes. One that cannot be had fails them; but see platforms.py."""

import gc
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import pexpect
import pytest

from courses import Course
from platforms import ABSENT, LINUX, WINDOWS, lacking, require
from support import Trial, find_event, run_trial
from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import load_event
from wintergames.catalog.stored import stored_cases
from wintergames.execution.spec import Settings
from wintergames.judging.judge import Judge
from wintergames.languages.program import user_program
from wintergames.languages.toolchain import Toolchain

ROOT = Path(__file__).parent.parent
FOR_LINUX = ["test_posix.py", "test_sandbox.py", "test_sandbox_judging.py"]
FOR_POSIX = ["test_launcher.py", "test_streams.py"]
collect_ignore = [*(FOR_POSIX if WINDOWS else ["test_windows.py"]), *([] if LINUX else FOR_LINUX)]


def pytest_report_header():
    return f"For another system, and not run: {', '.join(collect_ignore)}"


def pytest_configure():
    """A worker keeps to one core, so the kit starts one host a language, and not one a core."""
    gc.set_threshold(50_000)  # Thousands of collected tests make each search for garbage slow.
    worker = os.environ.get("PYTEST_XDIST_WORKER")
    if worker and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])


def pytest_collection_modifyitems(items):
    if WINDOWS:  # Each name goes into a variable, which holds only 32,767 characters there.
        for item in items:
            item._nodeid = item.nodeid[:1000]


@pytest.fixture(scope="session", autouse=WINDOWS)
def skipping_what_is_absent():
    def runtime(self, language, real=Toolchain.runtime):
        if language.id in (each.id for each in ABSENT):
            pytest.skip(lacking(language.title))
        return real(self, language)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Toolchain, "runtime", runtime)
        yield


@dataclass
class Kit:
    """The command line, run from a user's folder."""

    root: Path
    folder: Path

    def _start(self, arguments, env):
        own = {
            "WINTERGAMES_PRACTICE": str(self.folder / "practice"),
            "WINTERGAMES_COMMAND": "invoke",
            "TMPDIR": str(self.scratch),
            "COLUMNS": "100",
        }
        argv = [sys.executable, "-P", "-m", "invoke", "--search-root", self.root, *arguments]
        return list(map(str, argv)), {**os.environ, **own, **(env or {})}

    @property
    def scratch(self):
        (self.folder / "tmp").mkdir(exist_ok=True)
        return self.folder / "tmp"

    def __call__(self, *arguments, stdin=b"", env=None):
        if "--sandbox" in arguments:
            require("a sandbox")
        if not LINUX and arguments[0] in ("grade", "import") and "--no-sandbox" not in arguments:
            arguments = (*arguments, "--no-sandbox")
        if WINDOWS:
            run = self._in_a_new_process(arguments, env, stdin)
        else:
            from forking import run_invoke

            _, env = self._start(arguments, env)
            run = run_invoke(self.root, list(map(str, arguments)), env, self.folder, stdin)
        assert f"wintergames{os.sep}cli" not in run.stderr, run.stderr  # It shows no traceback.
        return run

    def _in_a_new_process(self, arguments, env, stdin):
        argv, env = self._start(arguments, env)
        run = subprocess.run(argv, env=env, cwd=self.folder, input=stdin, capture_output=True)
        run.stdout, run.stderr = run.stdout.decode(), run.stderr.decode()
        for language in ABSENT:
            if f"{language.title} was not found" in run.stdout + run.stderr:
                pytest.skip(lacking(language.title))
        return run

    def on_terminal(self, *arguments):
        require("a pseudo-terminal")
        argv, env = self._start(arguments, {"TERM": "xterm", "NO_COLOR": "1"})
        return pexpect.spawn(
            argv[0], argv[1:], cwd=self.folder, env=env, encoding="utf-8", timeout=180
        )


@pytest.fixture
def folder(tmp_path):
    """A user's folder. Its name has a space, so every test tries one."""
    (tmp_path / "my files").mkdir()
    return tmp_path / "my files"


@pytest.fixture
def kit(folder):
    return Kit(ROOT, folder)


@pytest.fixture
def copy(tmp_path, folder):
    """The command line of a copy of the checkout, which a test may change."""
    root = tmp_path / "a checkout"
    root.mkdir()
    for name in ("wintergames", "fixtures", "python", "reference"):
        shutil.copytree(ROOT / name, root / name)
    shutil.copy(ROOT / "tasks.py", root)
    return Kit(root, folder)


@pytest.fixture
def write(folder):
    def write(name, text):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8", newline="")
        return folder / name

    return write


@pytest.fixture
def course(kit, folder, write):
    return Course(kit, folder, write)


@pytest.fixture(scope="session")
def judge():
    with Judge(Settings()) as judge:
        yield judge


@pytest.fixture
def trial(write):
    """A trial of some source code, by default on a case whose answer is `ok`."""

    def trial(name, source, event="swap-case", text="OK\n", answer="ok\n"):
        case = Case(text, expected=Answer(answer))
        return Trial(find_event(event), case, user_program(write(name, source)))

    return trial


@pytest.fixture
def empty_cache(tmp_path):
    """The environment for a cache with the runtimes that are installed, and no build."""
    cache = tmp_path / "a cache"
    cache.mkdir()
    (places.cache() / "runtimes").mkdir(parents=True, exist_ok=True)
    require("symbolic links")
    (cache / "runtimes").symlink_to(places.cache() / "runtimes")
    return {"WINTERGAMES_CACHE": str(cache)}


@pytest.fixture
def function_trial(write):
    """Return a function that writes an event and a file, and pairs the file with the one case."""

    def function_trial(file, source, given, expected, table='name = "work"', keys=""):
        write("games/e/event.toml", f"{keys}\n[function]\n{table}")
        write("games/e/example.in", json.dumps(given))
        write("games/e/example.out", json.dumps(expected))
        event = load_event(write("games/e/README.md", "# E\n").parent, {})
        path = write(file if "." in file else f"task.{file}", source)
        return Trial(event, stored_cases(event)[0], user_program(path))

    return function_trial


@pytest.fixture
def judged(function_trial, judge):
    """Return a function that judges a file once, in a warm host if its language has one."""
    return lambda *event, **more: run_trial(judge, function_trial(*event, **more), confirm=False)
