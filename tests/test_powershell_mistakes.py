"""PowerShell's usual mistakes are named with their lines, and only where they matter."""

import pytest

from support import find_event
from wintergames.catalog.case import Answer, Case
from wintergames.execution.spec import Limits
from wintergames.judging.causes.repairs import NOT_ALL, suspected_mistakes
from wintergames.judging.results import Grade
from wintergames.languages.program import user_program
from wintergames.reports.verdicts import show_grade

SUM = Case("4\n5\n6\n", name="example", expected=Answer("15\n"))
ADD_UP = "$total = 0\nforeach ($n in $input) { $total += $n }\n"


@pytest.fixture
def failure_of(judge, write):
    """Run a script that should print the sum of three lines, and return its failure."""

    def failure_of(source, limits=None, *, fresh=False):
        program = user_program(write("a.ps1", source))
        runnable = judge.build(find_event("swap-case"), program, limits).unconfirmed()
        result = judge.run(runnable.fresh() if fresh else runnable, SUM)
        assert result.failed
        return result

    return failure_of


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (ADD_UP + "$totl", "on line 3, $totl is never given a value. Did you mean $total?"),
        ("# 🎿\r\n" + ADD_UP + '"${ttoal}"', "on line 4, $ttoal is never given a value. Did"),
        (ADD_UP.replace("$total +=", "$totl +=") + "$total", "on line 2, $totl is given a value"),
        (ADD_UP.replace("$total +=", "$totl = $totl + [int]") + "$total", "on line 2, $totl is"),
        (ADD_UP.replace("$input", "$inptu") + "$total", "Did you mean $input?"),
        (ADD_UP + "if ($total > 3) { $total }", "on line 3, > writes to a file"),
        (ADD_UP + "$total | ? { $_ > $total.Length }", "on line 3, > writes to a file"),
        (ADD_UP + "$a = [Collections.ArrayList]@()\n$a.Add($total)\n$a", "on line 4, .Add() gives"),
        (
            ADD_UP + "$a = [Text.StringBuilder]''\n$a.Append(1)\n$a.Append(5)\n\"$a\"",
            "on lines 4 and 5, .Append() gives",
        ),
        (
            ADD_UP + "$a = [Collections.Generic.List[int]]@()\n$a.Add(1)\n$a.Remove(1)\n$total",
            "on line 5, .Remove() gives a value, which leaks into the output. Put $null = in front",
        ),
        (ADD_UP + "mkdir out\n$total", "on line 3, mkdir gives a value"),
        (
            ADD_UP + "function Get-Half {\nWrite-Host ($total / 2) -Fore Red }\n2 * (Get-Half)",
            "on line 4, Write-Host only shows a value",
        ),
        (
            ADD_UP + "if ($total > 3) {\n$totl }",
            "on line 3, > writes to a file, and does not compare. Write -gt. On line 4, $totl",
        ),
    ],
)
def test_a_mistake_whose_repair_passes_is_named_with_its_line(judge, failure_of, source, cause):
    said = suspected_mistakes(judge, failure_of(source))
    assert cause in said
    assert said.lower().count("on line") == max(cause.lower().count("on line"), 1)
    assert NOT_ALL not in said


@pytest.mark.parametrize(
    ("source", "cause"),
    [(ADD_UP + "$totl + 1", "on line 3, $totl"), (ADD_UP + "$answer", "on line 3, $answer")],
)
def test_a_mistake_that_is_not_the_whole_cause_says_so(judge, failure_of, source, cause):
    said = suspected_mistakes(judge, failure_of(source))
    assert said.startswith(cause)
    assert said.endswith(NOT_ALL)


@pytest.mark.parametrize(
    "harmless",
    [
        "$total > sum.txt; $total > $null",
        "$a = [Collections.Generic.List[int]]@(); $a.Add(1)",
        "if ($false) { $totl }",
        "$null = [int]::TryParse('1', [ref] $total); Get-Date -OutVariable now > $null; $now.Foo",
        "function Show-It { Write-Host 'working' }; Show-It",
    ],
)
def test_what_has_no_part_in_the_failure_is_not_named(judge, failure_of, harmless):
    assert suspected_mistakes(judge, failure_of(f"{ADD_UP}{harmless}\n$total + 1")) == ""


def test_a_comparison_is_named_in_a_script_that_does_not_parse(judge, failure_of):
    failure = failure_of(ADD_UP + "if ($total <= 20) { $total }", fresh=True)
    assert suspected_mistakes(judge, failure) == "on line 3, <= does not compare. Write -le."


def test_a_comparison_is_named_in_a_loop_that_never_ends(judge, failure_of):
    source = "$n = 0\ndo { $n++ } until ($n > 14)\n$n"
    failure = failure_of(source, Limits(seconds=2), fresh=True)
    assert suspected_mistakes(judge, failure).startswith("on line 2, > writes to a file")


def test_write_host_in_a_function_event_is_named_in_the_verdict(kit, write):
    kit("new", "leap", "--function", "--games", "games")
    source = """
        function Test-LeapYear([Parameter(ValueFromPipeline)] [int] $Year) {
            Write-Host ([datetime]::IsLeapYear($Year))
        }
    """
    run = kit("judge", "leap", write("a.ps1", source), "--games", "games", "--case", "example")
    assert "Likely cause: on line 2, Write-Host only shows a value" in run.stdout


@pytest.mark.parametrize(
    ("line", "rounds", "first", "rest"),
    [
        ('[int] "$_ apples"', 40, "'1 apples' was not in a correct format", "… 39 more errors"),
        ('Write-Error "No $_."', 40, "No 1.", "… 39 more errors"),
        ('[int] "$_ apples"', 400, "'1 apples' was not in a correct format", "… at least "),
    ],
)
def test_of_many_errors_the_first_is_shown_whole(failure_of, capsys, line, rounds, first, rest):
    failure = failure_of(f"1..{rounds} | ForEach-Object {{ {line} }}")
    show_grade(Grade([failure], failure=failure), "again")
    said = capsys.readouterr().out
    assert first in " ".join(said.split())
    assert rest in said
    assert len(said.splitlines()) <= 23
    show_grade(Grade([failure], failure=failure), "again", full=True)
    assert "more errors" not in capsys.readouterr().out
