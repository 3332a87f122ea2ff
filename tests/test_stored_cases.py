"""What particular events' stored cases must cover, and how they must be marked."""

import re
import tomllib
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parent.parent / "fixtures"
PAST_32_BITS = "numbers past 2^31 − 1"
COUNT_OF_ZERO = "a count of 0"
WRAPPED = "a list wrapped over several lines"
EXTRA_SPACES = "tabs or extra spaces between numbers"


def widenings(event, text):
    """The ways in which an input is wider than CodeAbbey's problem."""
    lines = text.splitlines()
    numbers = [int(word) for word in text.split()]
    source_lines = {"card-shuffle": 1, "card-names": 2, "double-dice": 1 + numbers[0]}[event]
    found = {
        PAST_32_BITS: max(numbers) >= 2**31,
        COUNT_OF_ZERO: event != "card-shuffle" and numbers[0] == 0,
        WRAPPED: len(lines) > source_lines,
        EXTRA_SPACES: any(re.search(r"\t|  |^ | $", line) for line in lines),
    }
    return [widening for widening, present in found.items() if present]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ("card-shuffle", {PAST_32_BITS, WRAPPED, EXTRA_SPACES}),
        ("card-names", {COUNT_OF_ZERO, WRAPPED, EXTRA_SPACES}),
        ("double-dice", {COUNT_OF_ZERO}),
    ],
)
def test_a_case_is_marked_with_its_one_widening_and_each_widening_has_a_case(event, expected):
    cases = tomllib.loads((FIXTURES / event / "event.toml").read_text(encoding="utf-8"))["cases"]
    for name, notes in cases.items():
        text = (FIXTURES / event / f"{name}.in").read_text(encoding="utf-8")
        assert widenings(event, text) == ([notes["beyond"]] if "beyond" in notes else []), name
    assert {notes["beyond"] for notes in cases.values() if "beyond" in notes} == expected


def test_month_calendar_stores_all_twelve_months():
    inputs = (FIXTURES / "month-calendar").glob("*.in")
    assert {int(path.read_text().split("/")[0]) for path in inputs} == set(range(1, 13))
