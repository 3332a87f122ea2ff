"""The calls that a verdict shows, and the skeletons, work in each real language."""

import re
from dataclasses import replace

import pytest

from calling import STACK, SUFFIXES, call, new, text_of
from wintergames.catalog.case import Case
from wintergames.judging.results import Verdict
from wintergames.practice.attempts import starter
from wintergames.reports.calls import ShownCalls

AWKWARD = {
    "rows": [[1, 2, 3]],
    "number": -5,
    "text": "it\u2019s 'é' \"$x\" @y `\\",
    "hidden": "\0\n\u202e",
    "tables": [{"a": [[]], "two words": None}, {"a": 1, "A": 2}],
    "large": [2**70, 1e22, float("-inf")],
    "day": "2020-02-29",
    "scores": {"1": 2},
}
NAMES = "abcdefgh"
DESCRIBERS = {
    "py": (
        f"from datetime import date\ndef work({', '.join(NAMES)}): return ascii(locals())",
        "print(%s)",
    ),
    "ps1": (
        f"function work(${', $'.join(NAMES)}) {{ $all = ${', $'.join(NAMES)}\n"
        "$types = ($all + $e + $f + @($h.Keys)).ForEach{ $_.GetType().Name }\n"
        "$all[4] = $e[0], $e[1]['a'], $e[1]['A']\n"
        "ConvertTo-Json -Compress -Depth 9 -EscapeHandling EscapeNonAscii @($types, $all[0..6]) }",
        "%s",
    ),
    "pl": (
        "use Data::Dumper; use Math::BigInt; use Time::Piece;\n"
        "sub work { $_[6] = $_[6]->epoch;\n"
        "scalar Data::Dumper->new([@_])->Indent(0)->Useqq(1)->Sortkeys(1)->Dump }",
        "print %s;",
    ),
    "js": (
        "const work = (...all) => encodeURI(require('util').inspect(all, { depth: 9 }));",
        "console.log(%s)",
    ),
}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_shown_call_gives_the_shown_result_in_the_real_language(judged, suffix):
    source, printing = DESCRIBERS[suffix]
    table = 'name = "work"\ntypes = { day = "date", scores = "int-keys" }'
    result = judged(suffix, source, AWKWARD, "other", table)
    assert result.verdict is Verdict.WRONG_ANSWER, text_of(result)
    typed = f"{source}\n{printing % ShownCalls(result).script()}\n"
    script = replace(result.runnable.with_source(typed.encode()), through_driver=False)
    run = script.fresh().run(Case())
    assert run.answer.text.strip() == result.steps[0].value, (typed, run.stderr)


@pytest.mark.parametrize(
    ("source", "given", "expected", "sentence"),
    [
        ("param([int] $Number) 1", {"value": 2}, 3, "work -Number 2 gave 1, and should give 3."),
        ("'a'", {"rows": [[1, 2, 3]]}, ["b", "c"], "work @(,@(1, 2, 3)) gave 'a', and"),
        ("@{a = 1}", {}, [{"a": 2}], "work gave @{a = 1}, and should give @(@{a = 2})."),
    ],
)
def test_powershell_is_shown_what_it_was_given_and_gave(judged, source, given, expected, sentence):
    assert sentence in text_of(judged("ps1", f"function work {{ {source} }}", given, expected))


def test_a_starters_types_change_no_argument(function_trial, judged):
    given = {"items": [1, [2, 3]], "number": 1, "text": "a", "names": ["a"]}
    first = function_trial("ps1", "", given, 0)
    skeleton = starter(first.event, first.program.language)
    assert "[object[]] $Items" in skeleton
    source = re.sub("# Work.*", "$Items, ($Number *= 2), $Text, $Names", skeleton)
    others = {"items": [None, [[2]]], "number": 1e10 + 0.25, "text": "", "names": []}
    assert judged("ps1", source, others, [[None, [[2]]], 2e10 + 0.5, "", []]).passed


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("table", [STACK, "calls = {}"])
def test_a_skeleton_takes_every_call(function_trial, judged, suffix, table):
    calls = [new(size=2), call("push", void=True, item=2**60), call("delete"), call("delete", at=1)]
    calls, values = calls[table != STACK :], [None] * (4 if table == STACK else 3)
    first = function_trial(suffix, "", calls, values, table)
    skeleton = starter(first.event, first.program.language)
    assert ("Every whole number arrives as" in skeleton) == (suffix in ("pl", "js"))
    result = judged(suffix, skeleton, calls, values, table)
    assert result.passed, (skeleton, text_of(result))
