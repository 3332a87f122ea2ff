"""PowerShell as it is written on Windows, and the review of its style."""

import re
import shutil
import subprocess

import pytest

from platforms import require
from support import EVENTS, LANGUAGES, Trial, find_event, run_trial
from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.execution.backend import environment
from wintergames.judging.review import review_of
from wintergames.languages.program import model_answers, user_program

LINES, SORTED = "b\nc\na\n", "a\nb\nc\n"


@pytest.mark.parametrize("fresh", [False, True])
@pytest.mark.parametrize(
    "source",
    [
        "$input | sort",
        "$input | sort -Descending | sort -Unique | write",
        "param([Parameter(Mandatory, ValueFromPipeline)][string]$Line)\n"
        "begin { $all = @() } process { $all += $Line } end { $all | Sort-Object }",
        "begin { $all = @() } process { $all += $_ } end { $all | Sort-Object }",
        r"$null = mkdir a\b; $input | sort > a\b\c.txt; cat a\b\c.txt",
        "$null = md a; $null = mkdir -p a -Force; $input | % { ac a/$_ 1 }; (ls a).Name | sort",
        "$input | sort | tee a >$null; cp a b; mv b c; rm a; sleep 0; if (!(diff 1 1)) { cat c }",
        "$global:input | Sort-Object",
    ],
)
def test_the_habits_of_windows_work(judge, trial, source, fresh):
    result = run_trial(judge, trial("a.ps1", source, text=LINES, answer=SORTED), fresh=fresh)
    assert result.passed, result


def test_a_script_that_needs_the_sort_of_unix_must_give_its_path(judge, trial):
    require("a Unix shell")

    def passes(sort):
        source = f"$input | & '{sort}' -n"
        return run_trial(judge, trial("a.ps1", source, text="10\n9\n", answer="9\n10\n")).passed

    assert (passes("sort"), passes(shutil.which("sort"))) == (False, True)


SHOW_ARGUMENTS = """
    param($Name, [switch] $Loud, [int] $Count)
    $values = @($PSBoundParameters.Keys | Sort-Object | % { $_, $PSBoundParameters[$_] }) + $args
    foreach ($value in $values) { "$($value.GetType().Name) <$value>" }
    'done'
"""


@pytest.mark.parametrize(
    "arguments",
    [
        ["-Loud:$false"],
        ["--name", "Ada"],
        ["-Loud:TRUE", "-Name:false", "-c", "-3"],
        ["-Name:", "$false", "--loud"],
        ["-Name:a:b", "\N{EN DASH}Loud", "-Count:"],
        ["-5", "7", "-", "", "a b", "1,2", "$true", "-.5"],
        ["Ada", "1", "-other:$true", "--long=1", "-x:", "y", "-File", "-x:1", "-x:2"],
        ["--", "-Loud", "--%", "'a'", '"b"'],
        ["-Name::", "-:", "x"],
        ["-Count", "many"],
        ["-Name"],
    ],
    ids=" ".join,
)
def test_arguments_bind_as_under_pwsh_file(judge, write, arguments):
    program = user_program(write("a.ps1", SHOW_ARGUMENTS))
    pwsh = judge.toolchain.runtime(program.language).command("-NoProfile", "-File", program.source)
    real = subprocess.run(
        [*pwsh.argv, *arguments],
        env=environment(pwsh),
        input="",
        capture_output=True,
        text=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert real.stdout.endswith("done\n") == (real.returncode == 0)
    case = Case("", arguments=tuple(arguments), expected=Answer(real.stdout))
    result = run_trial(judge, Trial(find_event("swap-case"), case, program))
    assert (result.passed, result.status) == (real.returncode == 0, real.returncode), result


def test_a_person_gets_the_names_of_windows_and_a_variable_called_input(kit, write):
    write("a.ps1", "$input = [Console]::ReadLine(); write ('<' + -join ($input, 'a' | sort) + '>')")
    terminal = kit.on_terminal("run", "random-guess", "--file", "a.ps1")
    terminal.sendline("b")
    while terminal.expect(["<ab>", r"\x1b\[6n"]):
        terminal.send("\x1b[1;1R")
    terminal.read()
    assert terminal.wait() == 0


def remarks_on(judge, event, program):
    return review_of(judge.build(event, program)).remarks


CLEAN = """
    function Get-DiskSizeInfo {
        <#
        .SYNOPSIS
        A comment may speak of ls, Write-Host and Format-Table.
        #>
        [CmdletBinding()]
        param([string[]] $ComputerName)
        'ls' | ForEach-Object { $_ } | Set-Content Errors.txt
    }
"""


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", []),
        (".SYNOPSIS", "", [(1, "help")]),
        ("[CmdletBinding()]", "", [(1, "cmdlet-binding")]),
        ("[string[]] ", "[ValidateNotNull()]", [(7, "type")]),
        ("ForEach-Object", "%", [(8, "alias")]),
        ("ForEach-Object", "sort", [(8, "alias")]),
        ("Set-Content", "Write-Host", [(8, "write-host")]),
        ("Set-Content", "ft", [(8, "alias"), (8, "format")]),
        ("'ls'", "function Grab-It([int]$a) { }; 1", [(8, "verb")]),
    ],
)
def test_a_remark_has_its_rule_and_its_line(judge, write, old, new, found):
    program = user_program(write("a.ps1", CLEAN.replace(old, new)))
    remarks = remarks_on(judge, find_event("disk-sizes-tool"), program)
    assert [remark[:2] for remark in remarks] == found


@pytest.mark.parametrize(
    ("source", "found"),
    [
        (
            "$unused = 0\n$all = @()\n$input | % { $all += $_ }\n($all | measure).Count",
            [(1, "unused-variable"), (3, "alias"), (3, "array-append"), (4, "alias")],
        ),
        ("function show($x) { Write-Host $x }; show 1 | Format-Table", []),
        ("$text = ''; $all = @(); $all += 1; foreach ($x in $all) { $text += $x }; $text", []),
        ("$ErrorActionPreference = 'Stop'; $OFS = ','; $null = 1; $env:A = 1", []),
        ("$i = 0; $args[$i++]; $n = 1; Invoke-Expression '$n'; $p = @{}; Get-Date @p", []),
        ("$count = 0\n$input | ForEach-Object { $count++ }", [(1, "unused-variable")]),
    ],
)
def test_a_script_gets_the_remarks_that_suit_a_script(judge, write, source, found):
    remarks = remarks_on(judge, find_event("swap-case"), user_program(write("a.ps1", source)))
    assert [remark[:2] for remark in remarks] == found


def test_a_function_that_changes_things_should_offer_what_if(judge, write):
    source = CLEAN.replace("Get-DiskSizeInfo", "Install-MonitoringConfig")
    remarks = remarks_on(judge, find_event("t7"), user_program(write("a.ps1", source)))
    assert [remark[:2] for remark in remarks] == [(8, "should-process")]


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.id)
def test_our_own_models_get_no_remark(judge, event):
    [model] = [m for m in model_answers(event, LANGUAGES) if m.language_id == "powershell"]
    assert remarks_on(judge, event, model) == []


def test_the_function_in_the_manual_passes_with_two_remarks(kit, write):
    page = (places.CONTENT / "docs/powershell.md").read_text("utf-8")
    [source] = re.findall(r"(?ms)^function .*?^}", page)
    run = kit("judge", "t1", write("a.ps1", source))
    assert (run.returncode, run.stdout.count("  Line ")) == (0, 2), run.stdout


def test_a_dialogue_has_the_names_of_windows_too(kit, write):
    shutil.copytree(places.CONTENT / "tests/released/1.1/games/parrot", kit.folder / "games/parrot")
    source = "1..$args[0] | % { $word = Read-Host; write (($word, $word | sort) -join ' ') }"
    assert kit("judge", "parrot", write("a.ps1", source), "--games", "games").returncode == 0
