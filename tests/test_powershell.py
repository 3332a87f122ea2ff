"""PowerShell as it is written on Windows, and the review of a function."""

import re
import shutil

import pytest

from platforms import require
from support import EVENTS, LANGUAGES, find_event
from wintergames import places
from wintergames.languages.language import HELPERS
from wintergames.languages.powershell import WINDOWS_NAMES
from wintergames.toolchain.program import model_answers, user_program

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
    result = judge.run(trial("a.ps1", source, text=LINES, answer=SORTED), fresh=fresh)
    assert result.passed, result


def test_the_kit_knows_the_names_that_its_helper_defines():
    names = re.findall(r"(\w+)=[\w-]", (HELPERS / "powershell/WindowsNames.cs").read_text())
    assert len(names) > 15
    assert all(map(WINDOWS_NAMES.fullmatch, names))


@pytest.fixture
def numbers(kit, write):
    write("games/e/README.md", "# E\n")
    for name, (text, answer) in {"a": ("10\n9\n", "9\n10\n"), "b": ("2\n1\n", "1\n2\n")}.items():
        write(f"games/e/{name}.in", text)
        write(f"games/e/{name}.out", answer)
    return lambda *arguments, **more: kit(*arguments, "--games", "games", **more)


def test_a_script_that_needs_unix_passes_and_is_told(numbers, write):
    require("a Unix shell")
    write("games/e/solutions/a.ps1", "$input | sort -n")
    run = numbers("judge", "e", write("a.ps1", "$input | sort -n"))
    assert (run.returncode, "would fail on Windows" in " ".join(run.stdout.split())) == (0, True)
    assert numbers("check", "--event", "e").returncode == 0
    assert numbers("run", "e", "--file", "a.ps1", stdin=b"30\n4\n").stdout == "4\n30\n"


def test_one_meaning_must_serve_the_whole_program(numbers, write):
    source = "$a = @($input); if ('10' -in $a) { $a | sort -n } else { $a | sort { [int]$_ } }"
    assert numbers("judge", "e", write("a.ps1", source)).returncode == 1


def test_a_script_that_counts_on_being_asked_for_its_parameter_still_passes(numbers, write):
    source = """param([Parameter(Mandatory, ValueFromPipeline)][int[]]$All)
        process { $All | Sort-Object }"""
    run = numbers("judge", "e", write("a.ps1", source))
    assert (run.returncode, "pipeline" in run.stdout) == (0, True)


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
    remarks = judge.review(find_event("disk-sizes-tool"), program)
    assert [remark[:2] for remark in remarks] == found


def test_a_function_that_changes_things_should_offer_what_if(judge, write):
    source = CLEAN.replace("Get-DiskSizeInfo", "Install-MonitoringConfig")
    remarks = judge.review(find_event("t7"), user_program(write("a.ps1", source)))
    assert [remark[:2] for remark in remarks] == [(8, "should-process")]


@pytest.mark.parametrize("event", [e for e in EVENTS if e.function], ids=lambda event: event.id)
def test_our_own_models_get_no_remark(judge, event):
    [model] = [m for m in model_answers(event, LANGUAGES) if m.language_id == "powershell"]
    assert judge.review(event, model) == []


def test_the_function_in_the_manual_passes_with_two_remarks(kit, write):
    page = (places.CONTENT / "docs/powershell.md").read_text("utf-8")
    [source] = re.findall(r"(?ms)^function .*?^}", page)
    run = kit("judge", "t1", write("a.ps1", source))
    assert (run.returncode, run.stdout.count("  Line ")) == (0, 2), run.stdout


def test_a_dialogue_has_the_names_of_windows_too(kit, write):
    shutil.copytree(places.CONTENT / "tests/released/1.1/games/parrot", kit.folder / "games/parrot")
    source = "1..$args[0] | % { $word = Read-Host; write (($word, $word | sort) -join ' ') }"
    assert kit("judge", "parrot", write("a.ps1", source), "--games", "games").returncode == 0
