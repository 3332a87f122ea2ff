"""A verdict on a function, against one on a program that answers the same question in text."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measuring import Row, kit, within

ROUNDS = 5
RULE = "$year % 4 == 0 && ($year % 100 != 0 || $year % 400 == 0)"
ANSWERS = {
    "Python": (
        ".py",
        "import calendar\ndef leap_year(year):\n assert year > 0\n return calendar.isleap(year)",
        "import calendar\nyear = int(input())\n"
        "print('error' if year < 1 else str(calendar.isleap(year)).lower())",
    ),
    "PowerShell": (
        ".ps1",
        "function Test-LeapYear { param([Parameter(ValueFromPipeline)] [int] $Year)\n"
        "process { if ($Year -lt 1) { throw }; [datetime]::IsLeapYear($Year) } }",
        "$year = [int] @($input)[0]\n"
        "if ($year -lt 1) { 'error' } else { \"$([datetime]::IsLeapYear($year))\".ToLower() }",
    ),
    "Perl": (
        ".pl",
        f"use v5.36; sub leap_year ($year) {{ die if $year < 1; {RULE} }}",
        f"use v5.36; my $year = <STDIN>; say $year < 1 ? 'error' : {RULE} ? 'true' : 'false'",
    ),
    "JavaScript": (
        ".js",
        f"function leapYear($year) {{ if ($year < 1) throw Error(); return {RULE} }}",
        "const $year = +require('node:fs').readFileSync(0, 'utf8');\n"
        f"console.log($year < 1 ? 'error' : String({RULE}))",
    ),
}
"""The extension, the function, and the program."""


def _write_text_twin(function: Path, text: Path) -> None:
    """The same cases and generated inputs, with the year as a line."""
    shutil.copytree(function, text, ignore=shutil.ignore_patterns("event.toml", "wrong"))
    for given in text.rglob("*.in"):
        year = json.loads(given.read_text())["year"]
        given.write_text(f"{year}\n")
        if year < 1:
            given.with_suffix(".out").write_text("error\n")
    (text / "solutions/solution.py").write_text(ANSWERS["Python"][2])
    with (text / "rules.py").open("a") as rules:
        rules.write("from wintergames.authoring import Case\n")
        rules.write("RULES = Rules(inputs=YEARS.map(lambda year: Case(f'{year}\\n')))\n")


def function_against_text(scratch: Path) -> Iterator[Row]:
    games = scratch / "games"
    kit("new", "function", "--function", "--games", str(games))
    _write_text_twin(games / "function", games / "text")
    for title, (suffix, *sources) in ANSWERS.items():
        seconds: dict[str, list[float]] = {"function": [], "text": []}
        for _ in range(ROUNDS + 1):  # By turns. The first round makes the generated inputs.
            for event, source in zip(seconds, sources, strict=True):
                attempt = scratch / f"{event}_attempt{suffix}"
                attempt.write_text(source)
                flags = ["--no-score", "--games", str(games)]
                seconds[event].append(kit("judge", event, str(attempt), *flags))
        ours, theirs = (median(each[1:]) for each in seconds.values())
        yield within(f"judge a function, {title}", ours, "a text event", theirs, 1.3)
