from itertools import combinations, permutations

import pytest

from support import rules_of
from wintergames.authoring import Case, RuleError

RULES = rules_of("pairs").RULES

SIX = "Amy, Ann, Greg, Kim, Sam, Syed"
ROUND_ROBIN = [
    "Amy+Ann, Greg+Kim, Sam+Syed",
    "Amy+Greg, Ann+Sam, Kim+Syed",
    "Amy+Kim, Ann+Syed, Greg+Sam",
    "Amy+Sam, Ann+Kim, Greg+Syed",
    "Amy+Syed, Ann+Greg, Kim+Sam",
]
FIRST_ROUND = ["Amy, Ann", "Greg, Kim", "Sam, Syed"]


def team(people, primaries="", twice="", rounds=()):
    head = [people, f"Primaries: {primaries}".strip(), f"Twice: {twice}".strip()]
    return Case("\r\n".join([*head, *rounds]))


def crowd(size):
    return ["A" * length for length in range(1, size + 1)]


def in_twos(names):
    return [f"{a}, {b}" for a, b in zip(names[::2], names[1::2], strict=True)]


def broken_rule(case, lines):
    try:
        RULES.check(case, list(lines))
    except RuleError as error:
        return error.rule
    return None


def test_the_example_has_one_answer_in_any_order():
    case = team(SIX, "Amy, Kim", rounds=ROUND_ROBIN)
    answers = (in_twos(order) for order in permutations(SIX.split(", ")))
    accepted = [lines for lines in answers if broken_rule(case, lines) is None]
    assert FIRST_ROUND in accepted
    assert len(accepted) == 6 * 2**3  # The orders of the three pairs, and of each pair's names.


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (["A, C", "B, C", "D, E"], None),
        ([], "left out"),
        (["A, C", "B, D"], "left out"),
        (["A, C", "C, A", "D, E"], "too many partners"),
        (["A, D", "B, D", "C, E"], "left out"),
        (["A, C", "B, C", "D, E", "E, D"], "too many partners"),
        (["C, C", "A, D", "B, E"], "own partner"),
        (["A, B", "C, D", "C, E"], "two primaries"),
        (["a, C", "B, C", "D, E"], "unknown name"),
        (["A, Gone", "B, C", "D, E"], "unknown name"),
        (["A,C", "B, C", "D, E"], "format"),
        (["A, B, C", "D, E"], "format"),
        (["No pairing", "A, C", "B, C", "D, E"], "format"),
        (["No pairing"], "missed pairing"),
    ],
)
def test_an_odd_team_with_primaries(lines, rule):
    assert broken_rule(team("A, B, C, D, E", "A, B", "C", ["A+Gone"]), lines) == rule


FOUR_EACH = ["A+W, B+X", "A+X, B+Y", "A+Y, B+Z", "A+Z, B+W"]


@pytest.mark.parametrize(
    ("rounds", "may_meet"),
    [
        (FOUR_EACH, True),
        (["A+B", *FOUR_EACH], True),
        (["B+A", *FOUR_EACH[:3]], False),
        (["A+B", *FOUR_EACH[:3], "A+Z"], False),
        (["A+B", *FOUR_EACH[:3], "B+W"], False),
        (["A+B", *FOUR_EACH[:3], *FOUR_EACH[:3]], False),
        (["A+B", *FOUR_EACH, "B+A"], False),
        (["A+B", "A+W, A+X", "Y+A, Z+A", "B+W, B+X", "Y+B, Z+B"], True),
        (["A+B, A+Z", *FOUR_EACH[:3], "B+W"], False),
    ],
)
def test_each_needs_four_different_partners_since_the_last_meeting(rounds, may_meet):
    case = team("A, B", rounds=rounds)
    assert broken_rule(case, ["A, B"]) == (None if may_meet else "too soon")
    assert broken_rule(case, ["No pairing"]) == ("missed pairing" if may_meet else None)


@pytest.mark.parametrize(("people", "twice"), [("A, B, C, D", ""), ("A, B, C", "B")])
def test_no_pairing_is_right_exactly_when_no_other_answer_is(people, twice):
    names = people.split(", ")
    meetings = [f"{a}+{b}" for a, b in combinations(names, 2)]
    answers = [in_twos(order) for order in permutations(names + twice.split())]
    for count in range(len(meetings) + 1):
        for rounds in combinations(meetings, count):
            case = team(people, twice=twice, rounds=rounds)
            none_valid = all(broken_rule(case, lines) for lines in answers)
            assert (broken_rule(case, ["No pairing"]) is None) == none_valid


def test_twelve_people_may_have_no_pairing_and_more_always_have_one():
    *others, last = crowd(12)
    met_everyone = team(", ".join(crowd(12)), rounds=[f"{name}+{last}" for name in others])
    assert broken_rule(met_everyone, ["No pairing"]) is None
    assert broken_rule(team(", ".join(crowd(50))), ["No pairing"]) == "missed pairing"


def test_only_a_large_team_with_no_primaries_and_no_past_must_differ():
    people, lines = ", ".join(crowd(22)), in_twos(crowd(22))
    assert RULES.drawn(team(people), lines) is not None
    assert RULES.drawn(team(people, primaries="A"), lines) is None
    assert RULES.drawn(team(people, rounds=["A+AAA"]), lines) is None
    assert RULES.drawn(team(", ".join(crowd(21)), twice="A"), in_twos([*crowd(21), "A"])) is None


def test_only_the_set_of_pairs_is_drawn():
    names = crowd(22)
    case = team(", ".join(names))
    drawn = RULES.drawn(case, in_twos(names))
    assert RULES.drawn(case, in_twos(names[::-1])) == drawn
    assert RULES.drawn(case, in_twos(names[1:] + names[:1])) != drawn
