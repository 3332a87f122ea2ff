import pytest

from support import rules_of
from wintergames.authoring import RuleError
from wintergames.catalog.case import Case

check = rules_of("word-scramble").check

PUZZLE = Case(
    "\r\n".join(["ecinowsteaks", "skate", "steak", "snow", "Snow", "ice", "ices", "owns"])
)


@pytest.mark.parametrize("lines", [["skate", "snow", "ice"], ["steak", "ice", "owns"]])
def test_accepts_any_right_triple(lines):
    assert check(PUZZLE, lines) is None


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ([], "three lines"),
        (["skate snow ice"], "three lines"),
        (["skate", "snow", "ice", "owns"], "three lines"),
        (["stake", "snow", "ice"], "not listed"),
        (["skate", "", "ice"], "not listed"),
        (["ecinowsteaks", "snow", "ice"], "not listed"),
        (["skate", "Snow", "ice"], "characters"),
        (["skate", "snow", "ices"], "characters"),
        (["snow", "ice", "owns"], "characters"),
        (["skate", "owns", "ice"], "order"),
    ],
)
def test_rejects(lines, rule):
    with pytest.raises(RuleError) as error:
        check(PUZZLE, lines)
    assert error.value.rule == rule


def test_rejects_a_word_used_twice_even_when_the_characters_fit():
    with pytest.raises(RuleError) as error:
        check(Case("ababc\nab\nba\nc\n"), ["ab", "ab", "c"])
    assert error.value.rule == "repeated word"
