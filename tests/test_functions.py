"""One call through a driver: its arguments, its value, and which errors count."""

import json

import pytest

from support import Trial, run_trial
from wintergames.catalog.event import load_event
from wintergames.catalog.stored import stored_cases
from wintergames.judging.results import Verdict
from wintergames.languages.program import user_program

PASS, WRONG, CRASH = Verdict.PASS, Verdict.WRONG_ANSWER, Verdict.CRASH
FAILS = {"error": "in any words"}
DISKS = [{"ComputerName": "a", "SizeGB": 1.5}, {"ComputerName": "b", "SizeGB": 2}]


@pytest.fixture
def call(write, judge):
    """Return a function that judges a call of `do_it`, warm and fresh. The two must agree."""

    def call(suffix, source, arguments, expected, keys="", table=""):
        write("games/e/event.toml", f'{keys}\n[function]\nname = "do_it"\n{table}')
        write("games/e/example.in", json.dumps(arguments))
        write("games/e/example.out", json.dumps(expected, indent=1))
        event = load_event(write("games/e/README.md", "# E\n").parent, {})
        trial = Trial(event, stored_cases(event)[0], user_program(write(f"a.{suffix}", source)))
        warm, fresh = run_trial(judge, trial, confirm=False), run_trial(judge, trial, fresh=True)
        assert warm.passed == fresh.passed, (warm, fresh)
        return fresh

    return call


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("py", "def do_it(at_most, start): return at_most - start"),
        ("py", "def doIt(x, y): return y - x"),
        ("py", "def do_it(x, *, AtMost, more=0): return AtMost - x"),
        ("py", "def do_it(*all): return all[1] - all[0]"),
        ("py", "import functools\n@functools.cache\ndef do_it(at_most, x): return at_most - x"),
        ("py", "do_it = lambda a, b, /: b - a\nif __name__ == '__main__': input()"),
        ("ps1", "function do_it($AtMost, $Start) { $AtMost - $Start }"),
        ("ps1", "function Do-It { [CmdletBinding()] param([int]$X, [int]$Y) return $Y - $X }"),
        ("ps1", "function do_it { $args[1] - $args[0] }"),
        ("ps1", "function do_it([Alias('AtMost')]$Top, $X) { Write-Host -No hi; $Top - $X }"),
        ("ps1", "$script:calls++; function do_it($a, $b) { $b - $a - 1 + $script:calls }"),
        ("pl", "use v5.36; sub do_it ($at_most, $start) { $at_most - $start }"),
        ("pl", "sub do_it { my ($atMost, $x) = @_; print 'hi'; $atMost - $x }"),
        ("pl", "sub do_it { my $x = shift; shift() - $x }"),
        ("pl", "sub do_it { my (undef, $at_most) = @_; $at_most - $_[0] }"),
        ("pl", "use v5.36; sub do_it ($, $at_most) { $at_most - 3 }"),
        ("pl", "sub do_it { my %a = @_; $a{at_most} - $a{start} }"),
        ("js", "function doIt(atMost, start) { console.log('{}'); return atMost - start }"),
        ("js", "exports.do_it = async (x, y) => y - x; if (require.main === module) throw 1"),
        ("js", "const doIt = ({ atMost, start }) => atMost - start // the end"),
        ("js", "export function doIt(x, y) { return y - x }"),
        ("mjs", "import fs from 'node:fs'\nfunction doIt(x, y) { return y - x }"),
        ("sh", "read -r line; [[ $line = *at_most* ]] && echo 7"),
    ],
)
def test_arguments_go_by_name_and_else_in_order(call, suffix, source):
    result = call(suffix, source, {"start": 3, "at_most": 10}, 7)
    assert result.passed, result


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (
            "py",
            "from dataclasses import dataclass\n@dataclass\nclass D:\n computer_name: str\n"
            " size_gb: float\ndef do_it(): yield from (D('a', 1.5), D('b', 2.0))",
        ),
        (
            "py",
            "from collections import namedtuple\nD = namedtuple('D', 'size_gb computer_name')\n"
            "def do_it(): return D(1.5, 'a'), D(2, 'b')",
        ),
        (
            "ps1",
            "function do_it { [pscustomobject]@{computername='a'; SizeGB=1.5}\n"
            "[ordered]@{SizeGB=2d; ComputerName='b'} }",
        ),
        (
            "ps1",
            "class D { [string]$ComputerName; [double]$SizeGB }\nfunction do_it {\n"
            ",@([D]@{ComputerName='a'; SizeGB=1.5}, [D]@{ComputerName='b'; SizeGB=2}) }",
        ),
        (
            "pl",
            "sub do_it { bless({computer_name=>'a', size_gb=>1.5}),\n"
            "{ComputerName=>'b', SizeGB=>2} }",
        ),
        (
            "js",
            "class D { constructor(n, s) { this.computerName = n; this.sizeGb = s } }\n"
            "function* doIt() { yield new D('a', 1.5); yield new D('b', 2n) }",
        ),
    ],
)
def test_objects_become_json_whatever_their_fields_spelling(call, suffix, source):
    result = call(suffix, source, {}, DISKS)
    assert result.passed, result


@pytest.mark.parametrize(
    ("suffix", "source", "expected", "verdict"),
    [
        ("py", "def do_it(): return {'a_b': 1}", {"AB": 1}, WRONG),
        ("ps1", "function do_it { @{ab=1} }", {"AB": 1}, WRONG),
        ("py", "def do_it(): return {10, 9}", [9, 10], PASS),
        ("py", "def do_it(): return {1: 2}", {"1": 2}, PASS),
        ("py", "def do_it(): return 1", True, WRONG),
        ("py", "def do_it(): return 1", [1], WRONG),
        ("py", "def do_it(): return 2**70 + 1", 2**70, WRONG),
        ("py", "def do_it(): print(1)", 1, WRONG),
        ("py", "def do_it(): print('{\"value\": 1}'); exit()", 1, CRASH),
        ("pl", "sub do_it { 1 }", True, PASS),
        ("pl", "sub do_it { 1 > 2 }", False, PASS),
        ("pl", "sub do_it { () }", [], PASS),
        ("ps1", "function do_it { 1 }", [1], PASS),
        ("ps1", "function do_it { }", [], PASS),
        ("ps1", "function do_it { @{a=1; b=$null} }", {"a": [1], "b": []}, WRONG),
        ("ps1", "function do_it { ,@(1, 2) }", [[1, 2]], PASS),
        ("ps1", "function do_it { 1, 2 }", [[1, 2]], PASS),
        ("ps1", "function do_it { 1, 2 }", [[1], [2]], WRONG),
        ("ps1", "function do_it { 1 }", [[1]], WRONG),
        ("ps1", "function do_it { ,@(1) }", 1, WRONG),
        ("pl", "sub do_it { [1] }", 1, WRONG),
        ("pl", "sub do_it { 1, 2 }", [[1, 2]], WRONG),
        ("pl", "sub do_it { [[1], 2] }", [1, 2], WRONG),
        ("pl", "sub do_it { [1, 1] }", [1, True], PASS),
        ("ps1", "function do_it { 1, 2, 3 }", [[1, 2], [3]], WRONG),
        ("ps1", "function do_it { 'é😀\"' }", 'é😀"', PASS),
        ("ps1", "function do_it { Write-Error no; 1 }", 1, PASS),
        ("ps1", "function do_it { Write-Error no }", [], PASS),
        ("ps1", "function do_it { [pscustomobject]@{a=1} | Format-Table }", {"a": 1}, WRONG),
    ],
)
def test_values(call, suffix, source, expected, verdict):
    assert call(suffix, source, {}, expected).verdict is verdict


@pytest.mark.parametrize(
    ("suffix", "source", "verdict"),
    [
        ("py", "def do_it(n): raise ValueError", PASS),
        ("py", "def do_it(n): yield 1 / n", PASS),
        ("py", "def do_it(n): return {'error': 'no'}", WRONG),
        ("py", "def do_it(n): return None", WRONG),
        ("py", "def other(n): raise ValueError", CRASH),
        ("py", "", CRASH),
        ("py", "def do_it(): raise ValueError", CRASH),
        ("py", "def do_it(n): mistyped", CRASH),
        ("py", "raise ValueError", CRASH),
        ("py", "def do_it(n", Verdict.BUILD_ERROR),
        ("ps1", "function do_it($n) { throw 'no' }", PASS),
        ("ps1", "function do_it($n) { Write-Error 'no' }", PASS),
        ("ps1", "function do_it([ValidateRange(1, 9)][int]$n) { $n }", PASS),
        ("ps1", "function do_it($n) { Write-Error 'no'; 1 }", WRONG),
        ("ps1", "function do_it($n) { Write-Warning 'no' }", WRONG),
        ("ps1", "function do_it($n) { Get-Mistyped }", CRASH),
        ("ps1", "function do_it([Parameter(Mandatory)]$n, [Parameter(Mandatory)]$m) { }", CRASH),
        ("ps1", "function do_it { [CmdletBinding()] param() throw 'no' }", CRASH),
        ("ps1", "function other { }", CRASH),
        ("ps1", "function do_it($n) { throw 'no' }\nthrow 'loading'", CRASH),
        ("ps1", "function do_it($n) {", Verdict.BUILD_ERROR),
        ("pl", "sub do_it { die 'no' }", PASS),
        ("pl", "use v5.36; sub do_it () { die 'no' }", CRASH),
        ("pl", "die 'loading'; sub do_it { die }", CRASH),
        ("js", "async function doIt(n) { throw new Error('no') }", PASS),
        ("js", "function doIt(n) { mistyped }", CRASH),
        ("js", "throw new Error('loading')", CRASH),
        ("sh", 'echo \'{"error": "no"}\'', PASS),
        ("sh", "exit 1", CRASH),
    ],
)
def test_only_a_call_that_fails_counts_as_an_error(call, suffix, source, verdict):
    result = call(suffix, source, {"n": 0}, FAILS)
    assert result.verdict is verdict, result


MISTAKES = {
    "py": [
        "text.uper()",
        "raise 'bad'",
        "raise NotImplemented",
        "raise ValueError from 'bad'",
        "raise ValueError('bad: ' + 1)",
        "raise ValueEror('bad')",
        "None[0]",
        "text()",
        "do_it()",
        "yield text.uper()",
        "import enum; enum.Enum('Colour', 'RED').BLUE",
        "try: text.uper()\n except Exception as error: raise error",
        "class Bad(Exception):\n  def __init__(self, why): pass\n raise Bad",
    ],
    "ps1": [
        "$text.Uper()",
        "$nothing.Trim()",
        "$nothing[0]",
        "$nothing.Size = 1",
        "$text.Size = 1",
        "& $nothing",
        "$text.Substring(1, 2, 3)",
        "throw [ArgumentExeption]::new('bad')",
        "Set-StrictMode -Version Latest; $txet",
        "Set-StrictMode -Version Latest; $text.Lenght",
        "Write-Error -Mesage bad",
        "Get-Date 1 2 3",
        "$ErrorActionPreference = 'Stop'; $text.Uper()",
        "try { $text.Uper() } catch { throw }",
        "try { $text.Uper() } catch { Write-Error -ErrorRecord $_ }",
        "function inner([ValidateScript({ $_.Uper() })] $a) { }; inner $text",
    ],
    "pl": [
        "uper($text)",
        "$text->uper",
        "my $nothing; $nothing->trim",
        "[]->trim",
        "$text->[0]",
        "my $list = []; $list->{a}",
        "my $code; $code->()",
        "do_it()",
        "eval { $text->uper }; die $@",
    ],
    "js": [
        "text.uper()",
        "null.length",
        "text.size.a = 1",
        "const [a] = 1",
        "const { a } = text.size",
        "const a = 1; a = 2",
        "new text()",
        "class Bad extends Error {}; throw Bad('bad')",
        "throw new Eror('bad')",
        "return Promise.resolve().then(() => text.uper())",
    ],
}
REFUSALS = {
    "py": [
        "int(text)",
        "assert not text",
        "{}[text]",
        "raise TypeError('bad')",
        "raise AttributeError",
        "raise NameError('bad')",
        "import fractions; fractions.Fraction([text])",
        "try: raise TypeError('bad')\n finally: print()",
        "try: text + 1\n except TypeError as error: raise TypeError('bad') from error",
    ],
    "ps1": [
        "[int] $text",
        "[int]::Parse($text)",
        "$text.Substring(5)",
        "Get-Item $text",
        "throw [ArgumentException]::new('bad')",
        "throw 'TypeNotFound'",
        "Write-Error bad -ErrorId PropertyNotFound",
        "try { $nothing.Trim() } catch { throw 'bad' }",
        "function inner([ValidateScript({ throw 'bad' })] $a) { }; inner $text",
        "function inner([ValidateScript({ $false })] $a) { }; inner $text",
    ],
    "pl": [
        "die { code => 1 }",
        "require Carp; Carp::croak('bad')",
        "die 'Not an ARRAY reference'",
        'die "Can\'t locate $text"',
        "1 / 0",
        "require Time::Local; Time::Local::timegm(0, 0, 0, 32, 0, 2000)",
    ],
    "js": [
        "throw 'bad'",
        "throw null",
        "throw new TypeError(`${text} is not a function`)",
        "throw TypeError(`${text} is not iterable`)",
        "class Bad extends TypeError {}; throw new Bad('it is not iterable')",
        "throw new ReferenceError('bad')",
        "JSON.parse(text)",
        "BigInt(text)",
        "new URL(text)",
        "try { null.a } catch (e) { if (e instanceof TypeError) throw new RangeError('bad') }",
    ],
}
FUNCTIONS = {
    "py": "def do_it(text):\n %s",
    "ps1": "function do_it($text) { %s }",
    "pl": "use v5.36; sub do_it ($text) { %s }",
    "js": "function doIt(text) { %s }",
}


@pytest.mark.parametrize(("suffix", "body"), [(s, body) for s in MISTAKES for body in MISTAKES[s]])
def test_a_mistake_is_not_the_error_that_a_case_asks_for(call, suffix, body):
    result = call(suffix, FUNCTIONS[suffix] % body, {"text": "x"}, FAILS)
    assert result.verdict is CRASH, result.stderr
    assert result.reason.startswith(
        "A mistake in the code is not the error that this case asks for."
    )


@pytest.mark.parametrize(("suffix", "body"), [(s, body) for s in REFUSALS for body in REFUSALS[s]])
def test_a_deliberate_error_or_a_librarys_refusal_counts(call, suffix, body):
    result = call(suffix, FUNCTIONS[suffix] % body, {"text": "x"}, FAILS)
    assert result.passed, result.reason


def test_a_mistake_where_a_value_is_expected_is_a_failed_call(call):
    result = call("py", "def do_it(text): return text.uper()", {"text": "x"}, "X")
    assert result.verdict is CRASH
    assert result.reason == "The call failed: AttributeError: 'str' object has no attribute 'uper'"


def test_text_for_a_number_is_named(call):
    result = call("ps1", "function do_it { @{Size='25.13'} }", {}, {"Size": 25.13})
    assert result.reason == "The first difference is at field Size. It is text, and not a number."


def test_a_missing_function_names_those_that_there_are(call):
    assert "no function do_it. The file defines: a." in call("py", "def a(): 1", {}, 1).stderr


def test_what_the_file_prints_is_shown_and_is_no_part_of_the_answer(call):
    result = call("py", "print('loading')\ndef do_it(): print(2, end=''); return 1", {}, 1)
    assert (result.verdict, result.stderr.split()) == (PASS, ["loading", "2"])


@pytest.mark.parametrize(
    ("attribute", "body", "verdict"),
    [
        ("[Parameter(ValueFromPipeline)]", "process { $Name | % { $_ * 2 } }", PASS),
        ("[Parameter(ValueFromPipeline)]", "$Name | % { $_ * 2 }", WRONG),
        ("[Parameter(ValueFromPipeline)]", "process { $Name[0] * 2 }", WRONG),
        ("[Parameter()]", "$Name | % { $_ * 2 }", CRASH),
    ],
)
def test_a_pipeline_parameter_works_both_ways(call, attribute, body, verdict):
    source = f"function do_it {{ param({attribute}[string[]]$Name) {body} }}"
    result = call("ps1", source, {"name": ["a", "b"]}, ["aa", "bb"], table='pipeline = "Name"')
    assert result.verdict is verdict, result


def test_powershell_gets_texts_as_they_are_and_objects_as_it_expects(call):
    source = """function do_it($Day, $Table, $Rows, [switch]$On) {
        $Day -is [string]; $Table -is [hashtable]; $Rows[0].PSObject.Properties.Name; [bool]$On }"""
    given = {"day": "2014-01-26T00:00:00", "table": {"a": 1}, "rows": [{"B": 1}], "on": True}
    assert call("ps1", source, given, [True, True, "B", True]).passed


def test_the_keys_of_leniency_reach_into_a_value(call):
    keys = "tolerance = 0.01\nordered = false\nignore_case = true"
    source = (
        "def do_it(): return [dict(ComputerName=n, SizeGB=s) for n, s in [('B', 2), ('A', {})]]"
    )
    assert call("py", source.format(1.504), {}, DISKS, keys).passed
    assert "item 2, field SizeGB" in call("py", source.format(1.6), {}, DISKS, keys).reason
