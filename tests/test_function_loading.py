"""A driver loads a file, and finds its function, as the file's language would."""

import pytest

from support import run_trial
from wintergames.judging.results import Verdict

PASS, CRASH = Verdict.PASS, Verdict.CRASH


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("js", 'function work(text, sep = ",", limit = 9) { return limit }'),
        (
            "js",
            "function work(text, /* a, b) */ sep = Array(1, [2, `)`]), // c, d\n"
            "limit) { return limit }",
        ),
        ("js", 'function work({ text, sep = ",}", limit = 9 }) { return limit }\n`\nexport it`'),
        ("pl", "use v5.36; sub work ($text, $sep = {a => ',$b)'}, $limit = 9) { $limit }"),
        ("pl", "sub work { # A comment.\n my ($text, $sep, $limit) = @_; $limit }"),
        ("pl", "package Task; sub work { $_[1] }"),
        ("pl", "package Driver { sub run { 2 } } sub work { Driver::run() }"),
        ("Task.pm", "package My::Task; use Helper; sub work { Helper::two() } 1;"),
        ("task.psm1", "function two { 2 }; function work { two }; Export-ModuleMember work"),
        (
            "task.psm1",
            "$script:n = 2; function work { if (Test-Path $PSScriptRoot) { $script:n } }",
        ),
        (
            "py",
            "import asyncio\nasync def work(text, limit):\n await asyncio.sleep(0); return limit",
        ),
        ("py", "from solution import two\ndef work(text, limit): return two"),
        ("py", "from inspect import two\ndef work(text, limit): return two"),
        (
            "py",
            "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\n"
            "work = lambda *a: 2",
        ),
        (
            "py",
            "import sys\nsys.stdout.close()\nsys.stdout = None\ndef work(text, limit): return 2",
        ),
    ],
)
def test_a_file_loads_as_its_language_loads_it(judged, write, file, source):
    write("Helper.pm", "package Helper; sub two { 2 } 1;")
    for helper in ("solution", "inspect"):
        if f"from {helper}" in source:
            write(f"{helper}.py", "two = 2")
    result = judged(file, source, {"text": "a", "limit": 2}, 2)
    assert result.passed, (result.reason, result.stderr)
    assert result.warm or file == "js" or not result.program.language.host_source


@pytest.mark.parametrize("head", ["", "export const other = 0;"])
def test_an_unexported_javascript_function_may_be_called_name(judged, head):
    assert judged("js", head + "function name() { return 1 }", {}, 1, 'name = "name"').passed


def test_a_module_must_export_its_function(judged):
    result = judged("task.psm1", "function a {}; function work { 1 }; Export-ModuleMember a", {}, 1)
    assert "does not export work. It exports: a." in result.stderr


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("function work { param([Parameter(ValueFromPipeline)] $N) process { $N } }", PASS),
        ("using module ./Base.psm1\nfilter work($N) { [Base]::Same($N + $_) }", PASS),
        ("Import-Module $PSScriptRoot/Base.psm1\nfilter work($N) { Get-Same ($N + $_) }", PASS),
        ("function work($N) { $N }; throw 'loading'", CRASH),
        ("function work($N) { $N", Verdict.BUILD_ERROR),
    ],
)
def test_a_module_is_judged_as_a_script_is(function_trial, judge, write, source, verdict):
    write(
        "Base.psm1",
        "class Base { static [int] Same($N) { return $N } }\nfunction Get-Same { $args }",
    )
    trial = function_trial("task.psm1", source, {"n": 2}, 2, 'name = "work"\npipeline = "n"')
    result = run_trial(judge, trial)
    assert result.verdict is verdict, (result.reason, result.stderr)


def test_a_warm_host_forgets_the_class_of_an_earlier_file(judged):
    calls, table = [{"call": "new"}, {"call": "n"}], 'class = "C"'
    assert judged("ps1", "class C { $N = 1 }", calls, [None, 1], table).passed
    assert judged("ps1", "class C { $N = 2 }", calls, [None, 2], table).passed
    assert not judged("ps1", "class D { }", calls, [None, 2], table).passed
