from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import rules_of
from wintergames.authoring import RuleError
from wintergames.catalog.case import Case

check = rules_of("beautiful-music").check

SONGS = Case(
    "Sleet,One,25:00\r\n"
    '"Sleet",Two,25:00\r\n'
    "Sleet,Three,25:00\r\n"
    '"de Kou, Ida","The ""Cold""",25:00\r\n'
    "Émile,Neige,5:00\r\n"
    "Zero,Blip,0:01"
)
ONE, TWO, THREE = (f"Sleet\t{title}\t25:00" for title in ["One", "Two", "Three"])
COLD = 'de Kou, Ida\tThe "Cold"\t25:00'
NEIGE = "Émile\tNeige\t5:00"
BLIP = "Zero\tBlip\t0:01"


def playlist(songs, total):
    return [*songs, "", f"Total music time: {total}"]


def broken_rule(case, lines):
    try:
        check(case, lines)
    except RuleError as error:
        return error.rule
    return None


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (playlist([COLD, ONE, TWO], "75:00"), None),
        (playlist([COLD, THREE, ONE, BLIP], "75:01"), None),
        (playlist([COLD, TWO, THREE, NEIGE], "80:00"), None),
        ([], "format"),
        ([COLD, ONE, TWO, "Total music time: 75:00"], "format"),
        (playlist([], "0:00"), "format"),
        (["No playlist", "Sorry"], "format"),
        (["No playlist"], "missed playlist"),
        (playlist([COLD, ONE, "Sleet Two 25:00"], "75:00"), "unknown song"),
        (playlist([COLD, ONE, "Sleet\tTwo\t26:00"], "76:00"), "unknown song"),
        (playlist([COLD, ONE, "Sleet\tTwo\t٢٥:00"], "75:00"), "unknown song"),
        (playlist([COLD, ONE, ONE], "75:00"), "repeated song"),
        (playlist([ONE, TWO, THREE], "75:00"), "two an artist"),
        (playlist([ONE, TWO, COLD], "75:00"), "order"),
        (playlist([COLD, NEIGE, ONE, TWO], "80:00"), "order"),
        (playlist([COLD, ONE], "75:00"), "too short"),
        (playlist([COLD, ONE, TWO, BLIP, NEIGE], "80:01"), "too long"),
        (playlist([COLD, ONE, TWO, BLIP], "75:1"), "total"),
        (playlist([COLD, ONE, TWO], "9" * 5000 + ":00"), "total"),
    ],
)
def test_names_the_broken_rule(lines, rule):
    assert broken_rule(SONGS, lines) == rule


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("", None),
        ("A,a,74:59\nB,b,5:02\n", None),
        ("A,a,74:59\nB,b,5:01\n", "missed playlist"),
        ("A,a,75:00\n", "missed playlist"),
        ("A,a,38:00\n", None),
        ("A,a,38:00\nA,b,38:00\n", "missed playlist"),
        ("A,a,25:00\nB,b,999:59\nA,c,25:00\nA,d,25:00\n", None),
        pytest.param("".join(f"{n % 8},{n},4:41\n" for n in range(500)), None, id="500 songs"),
    ],
)
def test_no_playlist_is_right_only_when_there_is_none(text, rule):
    assert broken_rule(Case(text), ["No playlist"]) == rule


@settings(deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from("ABC"), st.integers(1, 60)), max_size=7))
def test_no_playlist_agrees_with_trying_every_choice(songs):
    exists = any(
        75 <= sum(minutes for _, minutes in choice) <= 80
        and max(Counter(artist for artist, _ in choice).values()) <= 2
        for size in range(1, len(songs) + 1)
        for choice in combinations(songs, size)
    )
    text = "".join(f"{artist},{n},{minutes}:00\n" for n, (artist, minutes) in enumerate(songs))
    assert broken_rule(Case(text), ["No playlist"]) == ("missed playlist" if exists else None)
