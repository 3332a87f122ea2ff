"""Cases that are lists of calls, to a module's functions or to a class."""

import re

import pytest

from calling import STACK, SUFFIXES, call, new, text_of
from support import run_trial
from wintergames.errors import InputError
from wintergames.judging.results import Verdict
from wintergames.reports.calls import ShownCalls

CALLS = [new(size=2), call("push", void=True, item=7), call("count"), call("pop"), call("pop")]
VALUES = [None, None, 1, 7, {"error": "empty"}]
STACKS = {
    "py": """
        class Stack:
            def __init__(self, most):
                if most < 1: raise ValueError("too small")
                self.items = []
            def push(self, x): self.items.append(x); return self
            def pop(self): return self.items.pop()
            count = property(lambda self: len(self.items))
    """,
    "ps1": """
        class Stack {
            [Collections.ArrayList] $Items = @()
            [int] $Count
            Stack([int] $Most) { if ($Most -lt 1) { throw 'too small' } }
            [void] Push($X) { $this.Items.Add($X); $this.Count++ }
            [object] Pop() {
                if (-not $this.Count) { throw 'It is empty.' }
                return $this.Items[--$this.Count]
            }
        }
    """,
    "pl": """
        use v5.36; package Stack;
        sub new ($class, $most) { die "too small" if $most < 1; bless [], $class }
        sub push { my $self = shift; my ($x) = @_; CORE::push @$self, $x }
        sub pop ($self) { CORE::pop @$self // die "It is empty" }
        sub count ($self) { scalar @$self }
    """,
    "js": """
        export class Stack {
          #items = [];
          constructor(most) { if (most < 1) throw new RangeError("too small") }
          push(x) { this.#items.push(x) }
          pop() { if (!this.count) throw new Error("It is empty."); return this.#items.pop() }
          get count() { return this.#items.length }
        }
    """,
}
STACKS["psm1"] = STACKS["ps1"]


@pytest.mark.parametrize("suffix", STACKS)
def test_a_class_keeps_its_state_between_calls(judged, suffix):
    calls = [new(size=0), call("count"), *CALLS]
    result = judged(suffix, STACKS[suffix], calls, [{"error": "small"}] * 2 + VALUES, STACK)
    assert result.passed, text_of(result)


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("py", "n = 0\ndef add(x):\n global n; n += x\ndef total(): return n"),
        ("pl", "my $n = 0; sub add { $n += shift } sub total { $n }"),
        ("js", "let n = 0; exports.add = (x) => { n += x }; exports.total = () => n"),
        ("ps1", "$n = 0; function Add-It($X) { $script:n += $X }; function total { $n }"),
        ("psm1", "function Add-It($X) { $script:n += $X }; function total { $n }"),
        ("sh", "read -r calls; [[ $calls = '[{'*total* ]] && echo '[0, 0, 5]'"),
    ],
)
def test_a_modules_state_lasts_for_one_case(judged, suffix, source):
    calls = [call("add", void=True, x=2), call("add", void=True, x=3), call("total")]
    table = 'calls = { add = { powershell = "Add-It" } }'
    for _ in range(2):
        result = judged(suffix, source, calls, [None, None, 5], table)
        assert result.passed, text_of(result)


@pytest.mark.parametrize("suffix", ["ps1", "psm1"])
@pytest.mark.parametrize(
    "members",
    [
        "[int] $N; [int] Next() { return ++$this.N }",
        "static $N = 0; static [int] Next() { return ++[C]::N }",
    ],
)
def test_a_powershell_class_runs_warm_and_starts_afresh(judged, suffix, members):
    if not judged("ps1", "function work { 1 }", {}, 1).warm:
        pytest.skip("This system has no warm host.")
    for _ in range(3):
        calls = [new(), call("next"), call("next")]
        result = judged(suffix, f"class C {{ {members} }}", calls, [None, 1, 2], 'class = "C"')
        assert (result.passed, result.warm) == (True, True), text_of(result)


@pytest.mark.parametrize(
    ("suffix", "lines"),
    [
        (
            "py",
            ["stack = Stack(most=2)", "stack.push(x=7)", "stack.count  # gave 1", "stack.pop()"],
        ),
        (
            "ps1",
            [
                "$Stack = [Stack]::new(2)",
                "$Stack.Push(7)",
                "$Stack.Count  # gave 1",
                "$Stack.Pop()",
            ],
        ),
        (
            "pl",
            [
                "my $stack = Stack->new(2);",
                "$stack->push(7);",
                "$stack->count();  # gave 1",
                "$stack->pop();",
            ],
        ),
        (
            "js",
            [
                "var stack = new Stack(2);",
                "stack.push(7);",
                "stack.count;  // gave 1",
                "stack.pop();",
            ],
        ),
    ],
)
def test_a_failure_shows_the_calls_up_to_the_first_wrong_one(judged, suffix, lines):
    calls = [*CALLS, call("missing")]
    text = text_of(judged(suffix, STACKS[suffix], calls, [None, None, 1, 8, 0, 0], STACK))
    assert "\n".join([*lines, f"{lines[-1].rstrip(';')} gave 7, and should give 8."]) in text


@pytest.mark.parametrize(
    "head",
    [
        "sub less { my (undef, $x, $y) = @_;",
        "sub less { my $self = shift; my ($y, $x) = @_;",
        "sub less ($, $x, $y) {",
    ],
)
def test_a_perl_method_gets_its_arguments_however_it_takes_its_instance(judged, head):
    source = f"use v5.36; package C; sub new {{ bless [] }} {head} $x - $y }}"
    assert judged("pl", source, [new(), call("less", x=5, y=2)], [None, 3], 'class = "C"').passed


@pytest.mark.parametrize("aside", ["// constructor(y, x)\n", "note = 'constructor(y, x)';"])
def test_a_javascript_constructor_in_a_comment_or_a_string_is_ignored(judged, aside):
    members = "constructor(x, y) { this.#n = x - y } #n; n() { return this.#n }"
    source = f"class C {{ {aside} {members} }}"
    assert judged("js", source, [new(x=5, y=2), call("n")], [None, 3], 'class = "C"').passed


def test_a_time_out_shows_the_call_that_was_running(function_trial, judge):
    source = "def a(n): return n\ndef b(m):\n while True: pass"
    calls = [call("a", x=1), call("b", x=2), call("a", x=3)]
    result = run_trial(
        judge, function_trial("py", source, calls, [1, 2, 3], keys="time_limit = 0.3"), fresh=True
    )
    assert ShownCalls(result).script() == "a(n=1)  # gave 1\nb(m=2)"


def test_an_errors_text_is_required_only_on_request(judged):
    expected = [*VALUES[:-1], {"error": "Index"}]
    assert judged("py", STACKS["py"], CALLS, expected, 'class = "Stack"').passed
    result = judged("py", STACKS["py"], CALLS, expected, STACK)
    assert result.reason == 'Call 5: The error\'s message must contain "Index".'


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_missing_member_is_not_the_error_that_a_case_asks_for(judged, suffix):
    result = judged(
        suffix, STACKS[suffix], [new(size=1), call("peek")], [None, {"error": ""}], STACK
    )
    assert result.verdict is Verdict.CRASH
    assert re.search("(?i)no method or property peek. The class has: .*pop", result.stderr)


@pytest.mark.parametrize(
    ("given", "expected", "message"),
    [
        ([], [], "or a list of calls"),
        ({}, 1, "must be a list of calls, since"),
        ([new(), {"cal": "pop"}], [], "line 1: in call 2, it must be like"),
        ([{"call": "pop", "arg": {}}], [1], "'arg' is none of call, args and void"),
        ([new(day="31.1.2020")], [None], 'in call 1, day must be a date such as "2020-01-31"'),
        ([new()], [None, 1], r"example\.out, line 1: it must be a list with one value for each"),
    ],
)
def test_a_bad_case_is_refused_with_its_place(function_trial, given, expected, message):
    with pytest.raises(InputError, match=message):
        function_trial("py", "", given, expected, 'class = "Stack"\ntypes = { day = "date" }')


def test_a_new_class_event_is_sound_and_shrinks_a_failure(kit, write, folder):
    def run(*words):
        return kit(*words, "--games", "games")

    assert run("new", "stack", "--class").returncode == 0
    with (folder / "games/stack/event.toml").open("r+") as file:
        text = file.read()
        file.seek(0)
        file.write(f"generated = 40\n{text}")
    assert (validated := run("validate", "--strict")).returncode == 0, validated.stdout
    shown = run("show", "stack").stdout
    assert ("[Stack]::new($Size)" in shown, "tools" in shown) == (True, False)
    model = (folder / "games/stack/solutions/solution.py").read_text()
    # Its errors have other words than the model's, which a generated case must not hold against it.
    reworded = model.replace("The stack is", "Sorry:")
    write("a.py", reworded.replace("return len(self._items)", "return len(self._items) or None"))
    calls = "stack = Stack(size=1) stack.count() stack.count() gave None, and should give 0."
    assert calls in " ".join(run("judge", "stack", "a.py").stdout.split())
    write("a.py", reworded)
    assert run("judge", "stack", "a.py").returncode == 0


def test_a_users_own_driver_replies_to_each_call(kit, write):
    write(
        "games/languages.toml",
        '[shell]\nextensions = [".shell"]\nrun = ["bash", "{source}"]\ndriver = "d.sh"',
    )
    write(
        "games/d.sh",
        'grep -q \'"calls": .*"function": "b"\' && printf \'{"value": 1}\\n{"error": "no"}\\n\'',
    )
    write("games/e/README.md", "# E")
    write("games/e/event.toml", "[function]\ncalls = {}")
    write("games/e/example.in", '[{"call": "a"}, {"call": "b"}]')
    write("games/e/example.out", '[1, {"error": ""}]')
    assert kit("judge", "e", write("a.shell", ":"), "--games", "games").returncode == 0


def test_a_line_that_imitates_the_drivers_cannot_break_a_verdict(judged):
    source = """def work(n): print('{"call": 0, "in_order": ["other"]}'); return 1"""
    assert "work(n=1) gave 1, and should give 2." in text_of(judged("py", source, {"n": 1}, 2))


def test_order_is_free_within_a_calls_value_but_not_among_the_calls(judged):
    calls, source = [call("work", n=1), call("work", n=3)], "def work(n): return [n, n + 1]"
    assert judged("py", source, calls, [[2, 1], [4, 3]], keys="ordered = false").passed
    assert not judged("py", source, calls, [[3, 4], [1, 2]], keys="ordered = false").passed


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("py", "def a(): typo\ndef b(): print('later')"),
        ("ps1", "function a { Get-Typo }; function b { Write-Host later }"),
        ("pl", "sub a { typo() } sub b { print 'later' }"),
        ("js", "function a() { typo }\nfunction b() { console.log('later') }"),
    ],
)
def test_no_call_follows_a_mistake(judged, suffix, source):
    result = judged(suffix, source, [call("a"), call("b")], [{"error": ""}, None])
    assert (result.verdict, "later" in result.stderr) == (Verdict.CRASH, False)


def test_a_program_with_no_driver_must_print_a_value_for_each_call(judged):
    result = judged("sh", "echo '[1]'", [call("a"), call("b")], [1, 2])
    assert result.reason.endswith("it must be a list with one value for each call, so 2.")


def test_a_module_beside_a_lone_script_is_graded_as_its_helper(kit, write, folder):
    write("games/e/README.md", "# E")
    write("games/e/event.toml", '[function]\nname = "work"')
    write("games/e/example.in", "{}")
    write("games/e/example.out", "2")
    write("entries/ann/mine.pl", "use FindBin; use lib $FindBin::Bin; use Two; sub work { two() }")
    write("entries/ann/Two.pm", "sub two { 2 } 1;")
    assert "1 solved" in kit("grade", "entries", "--games", "games", "--event", "e").stdout
