"""`./invoke`, in a small checkout whose pip and Invoke are stand-ins. Each .venv is a real one."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
REAL = os.path.realpath(sys.executable)

# A Python that makes a .venv without the real pip, and puts in the stand-in.
PYTHON = f"""#!/bin/sh
PATH=/usr/bin:/bin
[ "$3" = venv ] || exec '{REAL}' "$@"
'{REAL}' "$@" --without-pip && cp "${{0%/*}}/pip.py" "$5"/lib/*/site-packages/
"""
PIP = r"""
import os, pathlib, sys
venv, site = pathlib.Path(sys.prefix), pathlib.Path(__file__).parent
if os.environ.get("NO_NETWORK"):
    sys.exit("no network")
with (venv.parent / "installs").open("a") as log:
    print(sys.argv[-1], file=log)
(site / "kit.pth").write_text(str(venv.parent))
(site / "invoke").mkdir(exist_ok=True)
(site / "invoke-1.dist-info").mkdir(exist_ok=True)
(site / "invoke-1.dist-info/METADATA").write_text("Name: invoke\nVersion: 1")
(site / "invoke/main.py").write_text('''
import os, signal
if os.environ.get("CTRL_C"):
    signal.raise_signal(signal.SIGINT)
class Program:
    def __init__(self, **_): pass
    def run(self, argv): print("ran", *argv[3:])
program = Program()
''')
(venv / "bin/invoke").write_text("from invoke.main import program\nprogram.run([])\n")
"""
OLD = "sys.version_info = (3, 10, 12)"


class Checkout:
    def __init__(self, folder):
        self.root, self.path = folder / "a checkout", folder / "bin"
        self.venv = self.root / ".venv"
        (self.root / "wintergames/cli").mkdir(parents=True)
        for name in ("invoke", "wintergames/keys_and_signals.py", "wintergames/cli/startup.py"):
            shutil.copy(ROOT / name, self.root / name)
        listing = "from invoke.main import Program as GroupingProgram"
        (self.root / "wintergames/cli/listing.py").write_text(listing)
        (self.root / "pyproject.toml").write_text("libraries")
        self.path.mkdir()
        (self.path / "pip.py").write_text(PIP)
        self.put_on_path("python3.12", PYTHON)

    def put_on_path(self, name, script):
        (self.path / name).write_text(script)
        (self.path / name).chmod(0o755)

    def start(self, *arguments, first="", python="python3.12", **env):
        """Start the launcher as the Python of this name would, after the statement `first`."""
        code = f"""import runpy, sys
sys.executable = {str(self.path / python)!r}
sys.argv = sys.argv[1:]
{first}
runpy.run_path(sys.argv[0], run_name='__main__')"""
        return subprocess.Popen(
            [REAL, "-c", code, self.root / "invoke", *arguments],
            env={"PATH": str(self.path), **env},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, **options):
        process = self.start(*arguments, **options)
        stdout, stderr = process.communicate(timeout=60)
        assert "Traceback" not in stderr, stderr
        return process.returncode, stdout, stderr

    @property
    def installs(self):
        return (self.root / "installs").read_text().replace(str(self.root), ".").split()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture
def ready(checkout):
    assert checkout.run("check")[:2] == (0, "ran check\n")
    return checkout


def test_an_old_python_can_parse_it():
    assert ast.parse((ROOT / "invoke").read_text(), feature_version=(3, 6)).body


def test_it_installs_only_what_is_missing_or_out_of_date(ready):
    assert ready.run("check") == (0, "ran check\n", "")
    ready.run("lint")
    (ready.root / "pyproject.toml").write_text("other libraries")
    ready.run("check")
    assert ready.installs == [".", ".[dev]", "."]


def test_an_old_python3_finds_a_newer_one_and_then_needs_only_the_venv(checkout):
    for name in ("python3", "python3.11"):
        checkout.put_on_path(name, "#!/bin/sh\nexit 1")
    assert checkout.run("check", first=OLD, python="python3")[:2] == (0, "ran check\n")
    (checkout.path / "python3.12").unlink()
    assert checkout.run("check", first=OLD, python="python3") == (0, "ran check\n", "")


@pytest.mark.parametrize(
    ("script", "advice"),
    [("exit 1", "3.11 or newer"), ('case "$3" in *ensurepip*) exit 1; esac', "python3.12-venv")],
)
def test_with_no_usable_python_it_says_what_to_install(checkout, script, advice):
    checkout.put_on_path("python3.12", f"#!/bin/sh\n{script}")
    code, _, stderr = checkout.run("check")
    assert (code, stderr.count("\n")) == (3, 1)
    assert advice in stderr


@pytest.mark.parametrize("upgrade", ["in place", "by removal"])
def test_the_venv_is_rebuilt_after_python_is_upgraded(ready, upgrade):
    if upgrade == "in place":
        next(ready.venv.glob("lib/python*")).rename(ready.venv / "lib/python3.10")
    else:
        (ready.venv / "bin/python").unlink()
        (ready.venv / "bin/python").symlink_to("removed")
    assert ready.run("check")[:2] == (0, "ran check\n")
    assert ready.installs == [".", "."]


def test_a_failed_install_is_tried_again(checkout):
    code, _, stderr = checkout.run("check", NO_NETWORK="1")
    assert code == 3 and "no network" in stderr
    assert checkout.run("check")[:2] == (0, "ran check\n")


def test_first_runs_take_turns_under_the_lock_that_nfs_gives(checkout):
    nfs = "import fcntl; fcntl.flock = fcntl.lockf"  # It refuses a file opened for reading.
    runs = [checkout.start("check", first=nfs) for _ in range(3)]
    assert [run.communicate(timeout=60)[0] for run in runs] == ["ran check\n"] * 3
    assert checkout.installs == ["."]


def test_a_file_system_without_locks_will_do(checkout):
    no_locks = "import fcntl, os; fcntl.flock = lambda *_: os.close(-1)"
    assert checkout.run("check", first=no_locks)[:2] == (0, "ran check\n")


def test_ctrl_c_while_invoke_loads_is_silent_under_both_its_names(ready):
    assert ready.run("check", CTRL_C="1") == (130, "", "")
    plain = [ready.venv / "bin/python", ready.venv / "bin/invoke"]
    done = subprocess.run(plain, env={"CTRL_C": "1"}, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_first_run_needs_no_open_stream(checkout):
    closed = "import os; os.closerange(0, 3)"
    assert checkout.run("--help", first=closed)[0] == 0
    assert checkout.installs == ["."]
