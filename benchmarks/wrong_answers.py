"""How long `judge` takes on answers that are wrong, or that are hard to keep in a warm host."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measuring import INVOKE, Row, timed, within
from wintergames.errors import ExitCode

ROUNDS = 5
STORED_CASES = 100
TIME_LIMIT = 10
RIGHT = "$total = 0\nforeach ($line in $input) { $total += [int] $line }\n$total\n"
WRONG = RIGHT.replace("$total = 0", "$total = 1")
WITH_EXPRESSION = "Invoke-Expression (@($input) -join '+')\n"
LOOPS = {
    "on every case": "while ($true) {}\n",
    "from the 50th case on": f"{RIGHT}while ($total -ge 3000) {{}}\n",
}
JAVASCRIPT = """
const lines = require("node:fs").readFileSync(0, "utf8").trim().split("\\n");
console.log(lines.reduce((total, line) => total + Number(line), 0));
"""


class Attempt(NamedTuple):
    """A file for `judge`, and the exit code that its verdict must have."""

    name: str
    source: str
    code: ExitCode = ExitCode.PASSED
    flags: Sequence[str] = ()


def _write_event(scratch: Path) -> None:
    """Write an event that asks for a sum, with no generated input to slow a right answer."""
    home = scratch / "games" / "sums"
    home.mkdir(parents=True)
    (home / "README.md").write_text("# Sums\n\nPrint the sum of the lines.\n")
    for number in range(STORED_CASES):
        name = f"sum-{number:02}" if number else "example"
        (home / f"{name}.in").write_text(f"{2000 + 20 * number}\n{number % 10}\n")
        (home / f"{name}.out").write_text(f"{2000 + 20 * number + number % 10}\n")


def _seconds(scratch: Path, attempt: Attempt) -> float:
    """Time one verdict."""
    (scratch / attempt.name).write_text(attempt.source)
    flags = ["--no-score", "--games", str(scratch / "games"), *attempt.flags]
    argv = [*INVOKE, "judge", "sums", str(scratch / attempt.name), *flags]
    return timed(argv, status=attempt.code)


def _medians(scratch: Path, *attempts: Attempt) -> list[float]:
    """Time the attempts by turns, so that a busy moment costs all, and return the medians."""
    rounds = [[_seconds(scratch, attempt) for attempt in attempts] for _ in range(ROUNDS)]
    return [median(seconds) for seconds in zip(*rounds, strict=True)]


def wrong_against_right(scratch: Path) -> Iterator[Row]:
    """Measure a wrong PowerShell answer, and one with Invoke-Expression, against a plain one."""
    _write_event(scratch)
    right, wrong, with_expression = _medians(
        scratch,
        Attempt("right.ps1", RIGHT),
        Attempt("wrong.ps1", WRONG, ExitCode.FAILED),
        Attempt("expression.ps1", WITH_EXPRESSION),
    )
    yield within(f"judge PowerShell, wrong on {STORED_CASES} cases", wrong, "right", right, 2.5)
    yield within("judge PowerShell with Invoke-Expression", with_expression, "plain", right, 2)


def busy_loops(scratch: Path) -> Iterator[Row]:
    """Measure the verdict on an endless loop against twice the time limit plus five seconds."""
    _write_event(scratch)
    for where, source in LOOPS.items():
        attempt = Attempt("loop.ps1", source, ExitCode.FAILED, ["--time-limit", str(TIME_LIMIT)])
        seconds, allowed = _seconds(scratch, attempt), 2 * TIME_LIMIT + 5
        yield within(f"judge a busy loop {where}", seconds, "2 × the limit + 5 s", allowed, 1)


def javascript_warm_against_fresh(scratch: Path) -> Iterator[Row]:
    """Measure a right JavaScript answer in its warm host against the same under `--fresh`."""
    _write_event(scratch)
    attempt = Attempt("right.js", JAVASCRIPT)
    warm, fresh = _medians(scratch, attempt, attempt._replace(flags=["--fresh"]))
    yield within("judge JavaScript", warm, "--fresh", fresh, 0.5)
