"""Other builds of Python and other systems, imitated; and the kit's own processes, broken."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from platforms import needs
from support import LANGUAGES
from wintergames import places
from wintergames.keys_and_signals import join_windows_command

pytestmark = needs("Linux")

SUPERVISOR = "wintergames/execution/posix/supervisor_process.py"
AS_ON_MACOS = """
import resource
def setrlimit(kind, limits, real=resource.setrlimit):
    if kind == resource.RLIMIT_STACK:
        raise ValueError("current limit exceeds maximum limit")
    real(kind, limits)
resource.setrlimit = setrlimit
"""
MISSING_CALLS = "import os\ndel os.posix_spawn, os.posix_spawnp\n"


def edit(copy, name, old, new):
    path = copy.root / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def before_supervisor_starts(copy, code):
    edit(copy, SUPERVISOR, "\nPR_SET_DUMPABLE,", f"\n{code}\nPR_SET_DUMPABLE,")


@pytest.fixture
def mac(copy):
    """A kit that cannot change the stack, and has neither `poll` nor /proc to refill a pipe."""
    before_supervisor_starts(copy, AS_ON_MACOS + MISSING_CALLS)
    edit(copy, "wintergames/__init__.py", "\nTYPE_CHECKING = ", f"{AS_ON_MACOS}\nTYPE_CHECKING = ")
    process = "wintergames/execution/posix/process.py"
    edit(copy, process, 'sys.platform != "darwin"', "False")
    edit(copy, process, 'sys.platform == "linux"', "False")
    return copy


def test_programs_run_with_the_stack_and_the_calls_that_there_are(mac):
    run = mac("check", "--event", "b1", "--event", "random-guess", "--case", "example")
    assert run.returncode == 0, run.stdout
    assert "12 passed" in run.stdout
    assert mac("check", "--event", "b1", "--lang", "perl", "--lang", "python").returncode == 0


def test_without_a_larger_stack_a_crash_is_still_the_programs_and_doctor_says_so(mac, write):
    write("deep.js", "const down = (n) => down(n + 1) + 1; require('fs').readFileSync(0); down(0)")
    write("abort.py", "import os; os.abort()")
    overflow = mac("judge", "b1", "deep.js", "--case", "example", "--full")
    assert overflow.returncode == 1
    assert "RangeError" in overflow.stdout
    assert mac("judge", "b1", "abort.py", "--case", "example").returncode == 1
    assert "keeps a program's stack at" in mac("doctor").stdout


BREAKS = {
    "supervisor at its start": (SUPERVISOR, "    os.umask(0o022)", "    1 / 0"),
    "supervisor before a fork": (SUPERVISOR, "    failure, report_failure =", "    1 / 0; _ ="),
    "supervisor after a fork": (SUPERVISOR, "        os.setsid()", "        1 / 0"),
    "supervisor after a program": (SUPERVISOR, "        kill(-self.pid)", "        1 / 0"),
}


@pytest.mark.parametrize("where", BREAKS)
def test_a_supervisors_own_error_is_told_once_and_nothing_else_is_blamed(copy, write, where):
    edit(copy, *BREAKS[where])
    write("entries/Ann/b1.py", "print(1)")
    cache = {"WINTERGAMES_CACHE": str(copy.folder / "cache")}
    check = copy("check", "--event", "b1", "--fresh", "--json", "r.json", env=cache)
    results = json.loads((copy.folder / "r.json").read_text())["results"]
    assert {result["verdict"] for result in results} == {"not-run"}
    assert not (copy.folder / "cache/runtimes").exists()
    for run in (check, copy("judge", "b1", "entries/Ann/b1.py"), copy("grade", "entries")):
        said = run.stdout + run.stderr
        assert (run.returncode, said.count("The kit's supervisor failed")) == (3, 1), said
        assert "ZeroDivisionError" in said
        assert not any(word in said for word in ("signal", "broken", "namespaces", "Downloading"))
    assert copy("doctor").returncode == 3


@pytest.mark.parametrize(
    ("name", "old", "process"),
    [
        ("wintergames/languages/helpers/host.py", "import atexit", "warm host"),
        ("wintergames/authoring.py", "from hypothesis import", "worker for rules.py"),
    ],
)
def test_a_hosts_or_a_workers_own_error_is_not_the_programs_nor_the_events(
    copy, empty_cache, name, old, process
):
    edit(copy, name, old, f"1 / 0; {old}")
    run = copy("judge", "b1", copy.root / "python/pairing_off.py", env=empty_cache)
    said = run.stdout + run.stderr
    assert (run.returncode, said.count(f"The kit's {process} failed")) == (3, 1), said
    assert said.count("ZeroDivisionError") == 1


def test_doctor_finds_a_runtime_that_answers_but_runs_no_program(kit, write, folder):
    table = """
        [hollow]
        extensions = [".hollow"]
        run = ["sh", "-c", "echo no library >&2; exit 4", "{source}"]
        starter = "anything"
        """
    write("games/languages.toml", table)
    run = kit("doctor", "--games", "games")
    assert run.returncode == 3
    assert "✗ hollow" in run.stdout and "no library" in run.stdout
    assert "✓ Perl" in run.stdout and "✓ Sandbox" in run.stdout
    assert sys.version.split()[0] in run.stdout


def test_the_cache_is_named_by_where_it_really_is(tmp_path, monkeypatch):
    """The Store's Python is imitated by a link: a path shows its real place once it exists."""
    (tmp_path / "private").mkdir()
    (tmp_path / "Local").symlink_to(tmp_path / "private")
    monkeypatch.setenv("WINTERGAMES_CACHE", str(tmp_path / "Local/kit/Cache"))
    assert places.cache() == tmp_path.resolve() / "private/kit/Cache"
    assert places.cache().is_dir()


@pytest.mark.parametrize("owner", ["Ann Lee", "Zoë's & (co)", "a$b"])
def test_a_command_printed_for_windows_runs_in_powershell(judge, tmp_path, owner):
    (program := tmp_path / owner / "echo").parent.mkdir()
    shutil.copy(shutil.which("echo"), program)
    line = join_windows_command([str(program), "judge", "my file.ps1"])
    pwsh = judge.toolchain.runtime(LANGUAGES.find("powershell")).command(
        "-NoProfile", "-Command", line
    )
    printed = subprocess.check_output(pwsh.argv, env={**os.environ, **pwsh.env}, text=True)
    assert printed == "judge my file.ps1\n"


def test_a_command_printed_for_windows_begins_with_no_quote():
    words = [r"C:\Users\Ann Lee\kit\invoke.cmd", "judge"]
    assert join_windows_command(words) == r'C:\"Users\Ann Lee\kit\invoke.cmd" judge'
    assert join_windows_command([r".\invoke", "a b"]) == r'.\invoke "a b"'


def test_the_kit_gets_room_for_its_pipes_where_the_shell_allows_few():
    code = (
        "import resource; from wintergames.execution.executor import Executor; Executor().close();"
        "print(resource.getrlimit(resource.RLIMIT_NOFILE)[0])"
    )
    argv = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", sys.executable, "-c", code]
    assert subprocess.check_output(argv, cwd=Path(__file__).parents[1]) == b"1024\n"
