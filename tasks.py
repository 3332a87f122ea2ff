"""The kit's commands, and those for working on the kit."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from wintergames.cli import startup

startup.prepare()

from wintergames.cli.declaring import command  # noqa: E402
from wintergames.cli.listing import all_commands  # noqa: E402

ROOT = Path(__file__).parent
FOR_WINDOWS = [
    *map(str, ROOT.glob("wintergames/execution/windows/*.py")),
    *("wintergames/keys_and_signals.py", "invoke"),
]


def _python(*arguments: str) -> int:
    return subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT).returncode


@command(only="Only the tests whose names match this pytest expression.")
def test(_: object, only: str = "") -> int:
    """Run the test suite."""
    workers = str(min(2 * (os.cpu_count() or 1), 8))  # Many tests wait for a limit or a clock.
    return _python("pytest", "-k", only, "--numprocesses", workers, "--dist", "worksteal")


def _type_check_events() -> int:
    """Run mypy on the events' own Python, and return its exit code.

    mypy refuses two modules of one name, so each `rules.py` is copied under its event's name.
    """
    with TemporaryDirectory() as copies:
        for model in ROOT.glob("fixtures/*/solutions/*.py"):
            shutil.copy(model, copies)
        for rules in [*ROOT.glob("fixtures/*/rules.py"), *ROOT.glob("wintergames/*/*/*/rules.py")]:
            shutil.copy(rules, Path(copies, f"rules_of_{rules.parent.name.replace('-', '_')}.py"))
        return _python("mypy", copies)


@command()
def lint(_: object) -> int:
    """Run ruff, strict mypy and import-linter."""
    import_linter = Path(sys.executable).with_name("lint-imports")
    return max(
        _python("ruff", "check"),
        _python("ruff", "format", "--check"),
        _python("mypy"),
        _python("mypy", "--platform", "win32", "--follow-imports", "silent", *FOR_WINDOWS),
        _type_check_events(),
        subprocess.run([import_linter, "--no-cache"], cwd=ROOT).returncode,
    )


@command(only="Only this part, as docs/performance.md names it. Repeat it for more.")
def bench(_: object, only: Sequence[str] = ()) -> int:
    """Measure speed, memory and growth against their targets."""
    from benchmarks import measure

    return measure(only)


namespace = all_commands()
for task in (test, lint, bench):
    namespace.add_task(task)
