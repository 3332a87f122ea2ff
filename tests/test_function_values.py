"""The contract of every driver: a value reaches the function, and comes back, exactly."""

import json
import math
import random
import struct
from functools import reduce

import pytest

from calling import SUFFIXES, call
from wintergames.catalog.function import parse_value
from wintergames.errors import InputError
from wintergames.judging.matching import Matching
from wintergames.judging.results import Verdict

PASS, WRONG, CRASH = Verdict.PASS, Verdict.WRONG_ANSWER, Verdict.CRASH
IDENTITY = {
    "py": "def work(value): return value",
    "ps1": "function work($Value) { ,$Value }",
    "pl": "use v5.36; sub work ($value) { $value }",
    "js": "function work(value) { return value }",
}
TEXTS = [
    "",
    "a",
    "A",
    "1",
    "1e3",
    "true",
    "2020-01-01T00:00:00",
    "é😀",
    "\0\n\"\\'\u2019$@`",
    "\ud800",
]
KEYS = [*TEXTS[:-1], "keys", "integer", "__proto__", "Count", "Keys", "psbase", "$time"]
NUMBERS = [
    0,
    -1,
    2**31,
    2**53,
    0.1,
    1 / 3,
    -2.5,
    2.0**63,
    1e22,
    5e-324,
    math.nan,
    math.inf,
    -math.inf,
]


def any_value(draw, bits, depth=3):
    """Draw a value whose whole numbers have up to `bits` bits."""
    size = range(draw.choice([0, 1, 1, 2, 4]))
    match draw.randrange(6 if depth else 4):
        case 0:
            return draw.choice([None, True, False, *TEXTS, *NUMBERS])
        case 1:
            return draw.getrandbits(draw.randint(1, bits)) * draw.choice([1, -1])
        case 2:
            return struct.unpack("d", draw.randbytes(8))[0]
        case 3:
            return "".join(chr(draw.randrange(0xD800)) for _ in size)
        case 4:
            return [any_value(draw, bits, depth - 1) for _ in size]
    return {draw.choice(KEYS): any_value(draw, bits, depth - 1) for _ in size}


def nested(depth, wrap):
    return reduce(lambda value, _: wrap(value), range(depth), 1)


@pytest.mark.parametrize("bits", [53, 200])
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_any_value_comes_back_as_it_went(judged, suffix, bits):
    draw = random.Random(bits)
    values = [*TEXTS, *NUMBERS, *(any_value(draw, bits) for _ in range(150))]
    values += [nested(100, lambda inner: [inner]), nested(100, lambda inner: {"a": inner})]
    values += [10**5000 + 1, 2**53 + 1, 2**63, 2**64] if bits > 53 else []
    result = judged(suffix, IDENTITY[suffix], [call("work", value=v) for v in values], values)
    assert result.passed, (result.reason, result.difference, result.stderr)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_value_that_differs_in_any_way_is_wrong(judged, suffix):
    pairs = [
        ([[1], [[2]], 3], [1, 2, 3]),
        ({"a": 1}, {"a": [1]}),
        (0.1 + 0.2, 0.3),
        (2**60, 2**60 + 1),
    ]
    for given, expected in pairs:
        assert judged(suffix, IDENTITY[suffix], {"value": given}, expected).verdict is WRONG


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_dates_times_and_whole_keys_come_back_as_they_went(judged, suffix):
    draw = random.Random(1)
    days = [f"{draw.randint(1, 9999):04}-{draw.randint(1, 12):02}-28" for _ in range(10)]
    times = [f"{day}T23:59:{draw.randrange(60):02}{z}" for day in days for z in ("", "Z", "+05:30")]
    times += [] if suffix == "pl" else ["2020-01-01T00:00:00.125"]
    calls = [call("work", day=days), call("work", moment=times), call("work", scores={"-1": 2})]
    table = 'name = "work"\ntypes = { day = "date", moment = "datetime", scores = "int-keys" }'
    result = judged(suffix, IDENTITY[suffix], calls, [days, times, {"-1": 2}], table)
    assert result.passed, (result.reason, result.difference, result.stderr)


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        ("py", "def work(day, scores): return [day.year, scores[1]]"),
        ("ps1", "function work($Day, $Scores) { $Day.Year; $Scores[1] }"),
        ("ps1", "function work([DateOnly] $Day, [hashtable] $Scores) { $Day.Year; $Scores[1] }"),
        ("pl", "use v5.36; sub work ($day, $scores) { $day->year, $scores->{1} }"),
        ("js", "const work = (day, scores) => [day.getUTCFullYear(), scores[1]]"),
    ],
)
def test_a_typed_argument_arrives_as_the_languages_own(judged, suffix, source):
    table = 'name = "work"\ntypes = { day = "date", scores = "int-keys" }'
    given = {"day": "2020-01-01", "scores": {"1": "a"}}
    assert judged(suffix, source, given, [2020, "a"], table).passed


def test_a_time_that_a_language_cannot_hold_is_not_judged(judged):
    time, table = "2020-01-01T00:00:00.000001", 'name = "work"\ntypes = { value = "datetime" }'
    result = judged("js", IDENTITY["js"], {"value": time}, time, table)
    assert (result.verdict, "3 decimals of a second" in result.reason) == (Verdict.NOT_RUN, True)


def test_every_whole_number_is_big_in_an_event_that_has_one(judged):
    calls, expected = [call("work", value=2), call("work", value=40)], [9, 3**40]
    assert judged("js", "const work = (n) => 3n ** n", calls, expected).passed
    assert judged("pl", "sub work { 3 ** shift }", calls, expected).passed


BODIES = {
    "py": "import dataclasses, datetime, decimal, enum, math, types, typing\ndef work():\n %s",
    "ps1": "function work { %s }",
    "pl": "sub work { %s }",
    "js": "function work() { %s }",
}
SQUARE = (
    "@dataclasses.dataclass\n class Square:\n  side: int\n  corners: typing.ClassVar[int] = 4\n"
    "  area = property(lambda self: self.side ** 2)\n"
    "  half = twice = property(lambda self: Square(self.side))\n return Square(3)"
)
ERROR = {"error": ""}
GETTER = (
    "return new (class { side = 3; get area() { return 9 }\n"
    "get next() { return new this.constructor } })"
)


@pytest.mark.parametrize(
    ("suffix", "body", "expected", "verdict"),
    [
        ("ps1", "([datetime]'2020-01-01').AddMilliseconds(900)", "2020-01-01T00:00:00", WRONG),
        ("ps1", "([datetime]'2020-01-01').AddTicks(1)", "2020-01-01T00:00:00", WRONG),
        ("ps1", "[DateOnly]::new(2020, 1, 1)", "2020-01-01", PASS),
        ("ps1", "[datetime]'2020-01-01'", "2020-01-01", PASS),
        ("ps1", "[datetime]'2020-01-01 00:01'", "2020-01-01", WRONG),
        ("ps1", "'2020-01-01T00:00:00'", "2020-01-01", WRONG),
        ("py", "return datetime.date(2020, 1, 1)", "2020-01-01T00:00:00", PASS),
        ("py", "return datetime.time(12, 30)", "12:30", PASS),
        ("js", "return new Date(2020, 0, 1)", "2020-01-01", PASS),
        ("pl", "1 / 3", 0.3333333333333333, PASS),
        ("pl", "2 ** 63", 2**63, PASS),
        ("js", "return 2 ** 63", 2**63, PASS),
        ("ps1", "[math]::Pow(2, 63)", 2**63, PASS),
        ("py", "return decimal.Decimal(math.factorial(25))", math.factorial(25), PASS),
        ("ps1", "15511210043330985984000000.0d", math.factorial(25), PASS),
        ("py", "return enum.Flag('Right', 'READ WRITE')(3)", 3, PASS),
        ("py", "return types.SimpleNamespace(keys=1, items=2)", {"keys": 1, "items": 2}, PASS),
        ("py", SQUARE, {"side": 3, "area": 9}, PASS),
        ("py", SQUARE, {"side": 3}, PASS),
        ("js", GETTER, {"side": 3, "area": 9}, PASS),
        ("js", GETTER, {"side": 3}, PASS),
        ("ps1", "$a = [int[,]]::new(2, 2); $a[0, 1] = 5; ,$a", [[0, 5], [0, 0]], PASS),
        (
            "ps1",
            "[Tuple]::Create(1, 'a'), [ValueTuple]::Create(2, 'b')",
            [[1, "a"], [2, "b"]],
            PASS,
        ),
        ("ps1", "$t = [ordered]@{}; $t.Add(5, 'a'); $t", {"5": "a"}, PASS),
        ("py", "a = []; a.append(a); return a", [], CRASH),
        ("pl", "my $a = []; push @$a, $a; $a", [], CRASH),
        ("js", "const a = []; a.push(a); return a", [], CRASH),
        ("py", "class A: __slots__ = 'side'\n a = A(); a.side = 3; return a", {"side": 3}, PASS),
        # Two keys that JSON would merge.
        ("py", "return {1: 2, '1': 2}", {"1": 2}, CRASH),
        ("js", "return new Map([[1, 2], ['1', 2]])", {"1": 2}, CRASH),
        ("ps1", "$t = @{}; $t[1] = $t['1'] = 2; $t", {"1": 2}, CRASH),
        # A value that cannot be read is not the error that a case asks for. A generator's error is.
        ("py", "import fractions; return fractions.Fraction(10**400, 3)", ERROR, CRASH),
        ("js", "return { get side() { throw Error() } }", ERROR, CRASH),
        ("js", "return { toJSON() { throw Error() } }", ERROR, CRASH),
        ("pl", "sub A::numify { die } bless [], 'A'", ERROR, CRASH),
        ("py", "yield int('x')", ERROR, PASS),
        ("js", "return (function* () { throw Error() })()", ERROR, PASS),
    ],
    ids=lambda each: str(each)[:40],
)
def test_a_returned_value(judged, suffix, body, expected, verdict):
    result = judged(suffix, BODIES[suffix] % body, {}, expected)
    assert result.verdict is verdict, (result.reason, result.difference, result.stderr)


@pytest.mark.parametrize(
    "kind",
    ["Collections.Specialized.OrderedDictionary", "Collections.Generic.Dictionary[string, int]"],
)
def test_powershell_gets_the_dictionary_that_it_declares(judged, kind):
    source, table = f"function work([{kind}] $Table) {{ $Table.Keys }}", dict.fromkeys("zyxabc", 1)
    assert judged("ps1", source, {"table": table}, list(table)).passed


def test_a_tolerance_allows_for_nan_and_for_huge_numbers():
    same = Matching(tolerance=0.01, ordered=False).same
    assert same([math.nan, 1, math.inf], [math.inf, 1.001, math.nan])
    assert same(10**400, 10**400 + 1)
    assert not any(same(*pair) for pair in [(math.nan, 1), (math.inf, 1e308), (10**400, 1.0)])


def test_items_may_be_in_any_order_and_keep_their_own(judged):
    def verdict(value):
        given, keys = {"value": value}, 'ordered = "items"'
        return judged("py", IDENTITY["py"], given, [[1, 2], [3, 4]], keys=keys).verdict

    assert (verdict([[3, 4], [1, 2]]), verdict([[2, 1], [3, 4]])) == (PASS, WRONG)


def test_a_value_past_the_limits_is_refused_with_its_file(function_trial):
    with pytest.raises(InputError, match=r"example\.out, line 1: it is nested more than 100 deep"):
        function_trial("py", "", {}, nested(101, lambda inner: [inner]))
    with pytest.raises(ValueError, match="line 2: a number has more than 100,000 digits"):
        parse_value(f"[1,\n{'9' * 100_001}]")


def test_validate_names_an_answer_that_nobody_can_print_and_a_file_nested_too_deep(kit, write):
    kit("new", "leap", "--function", "--games", "games")
    write("games/leap/century.out", json.dumps("x" * 9 * 2**20))
    write("games/deep/README.md", "# Deep")
    write("games/deep/event.toml", f"hints = {'[' * 1000}{']' * 1000}")
    printed = " ".join(kit("validate", "--games", "games").stdout.split())
    assert "The answer to century is over 8 MB" in printed
    assert "event.toml: its values are nested too deeply." in printed
