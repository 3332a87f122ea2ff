import pytest

from support import rules_of
from wintergames.authoring import RuleError
from wintergames.catalog.case import Case, File

check = rules_of("phone-number").check

WORDLIST = "comport\r\nCompost\r\ncomposts\r\ncon sort\r\nquarter\r\nfreezer\r\n1010101\r\nskiwear"


def dial(number):
    return Case(f"{number}\r\n", {"wordlist.txt": File(WORDLIST.encode())})


@pytest.mark.parametrize(
    ("number", "answer"),
    [
        ("2667678", "COMPORT"),
        ("2667678", "compost"),
        ("2667678", "cOmPoSt"),
        ("7549327", "skiwear"),
        ("7827837", "No word"),
        ("3733937", "No word"),
        ("1010101", "No word"),
    ],
)
def test_accepts(number, answer):
    assert check(dial(number), [answer]) is None


@pytest.mark.parametrize(
    ("number", "lines", "rule"),
    [
        ("2667678", [], "one line"),
        ("2667678", ["COMPORT", "COMPOST"], "one line"),
        ("2667678", ["No word"], "missed word"),
        ("2667678", ["CONSORT"], "not listed"),
        ("2667678", ["COMPOSTS"], "spelling"),
        ("2667678", ["SKIWEAR"], "spelling"),
        ("2667678", [" COMPORT"], "spelling"),
        ("7827837", ["QUARTER"], "spelling"),
        ("7827837", ["no word"], "spelling"),
        ("1010101", ["1010101"], "spelling"),
        ("7549327", ["s\N{KELVIN SIGN}iwear"], "spelling"),
    ],
)
def test_rejects(number, lines, rule):
    with pytest.raises(RuleError) as error:
        check(dial(number), lines)
    assert error.value.rule == rule
