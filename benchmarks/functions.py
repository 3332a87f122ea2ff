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
CLASS = (
    "class Years { [bool] IsLeap([int] $Year) {\n"
    "if ($Year -lt 1) { throw }; return [datetime]::IsLeapYear($Year) } }"
)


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

    yield from _modules_and_classes(games, scratch)


def _write_class_twin(function: Path, twin: Path) -> None:
    """Write an event with the same cases and generated inputs, as calls to a class's method."""
    shutil.copytree(function, twin, ignore=shutil.ignore_patterns("wrong"))
    (twin / "event.toml").write_text('[function]\nclass = "Years"\n')
    for given in twin.rglob("*.in"):
        calls = [{"call": "new"}, {"call": "is_leap", "args": json.loads(given.read_text())}]
        given.write_text(json.dumps(calls))
        answer = given.with_suffix(".out")
        answer.write_text(f"[null, {answer.read_text()}]")
    with (twin / "solutions/solution.py").open("a") as model:
        model.write("class Years:\n    is_leap = staticmethod(leap_year)\n")
    with (twin / "rules.py").open("a") as rules:
        rules.write("from wintergames.authoring import as_calls, call\n")
        rules.write("CALLS = st.tuples(call('new'), call('is_leap', {'year': YEARS}))\n")
        rules.write("RULES = Rules(inputs=as_calls(CALLS))\n")


def _modules_and_classes(games: Path, scratch: Path) -> Iterator[Row]:
    """Time a PowerShell module and a class, each against a plain function."""
    _write_class_twin(games / "function", games / "class")
    function = ANSWERS["PowerShell"][1]
    attempts = {
        "plain.ps1": ("function", function),
        "module.psm1": ("function", f"{function}\nExport-ModuleMember -Function Test-LeapYear"),
        "class.ps1": ("class", CLASS),
    }
    seconds: dict[str, list[float]] = {name: [] for name in attempts}
    for _ in range(ROUNDS + 1):
        for name, (event, source) in attempts.items():
            (scratch / name).write_text(source)
            flags = ["--no-score", "--games", str(games)]
            seconds[name].append(kit("judge", event, str(scratch / name), *flags))
    plain, module, class_ = (median(each[1:]) for each in seconds.values())
    yield within("judge a module, PowerShell", module, "a plain function", plain, 2)
    yield within("judge a class, PowerShell", class_, "a plain function", plain, 2)
