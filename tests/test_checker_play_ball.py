from itertools import combinations, permutations

import pytest

from support import rules_of
from wintergames.authoring import RuleError
from wintergames.catalog.case import Case

check = rules_of("play-ball").check
order_of_games = rules_of("play-ball").order_of_games

LEAGUE = Case("Owls\r\nowls\r\nUs vs Them")
GAMES = ["Owls vs. owls", "Us vs Them vs. Owls", "owls vs. Us vs Them"]


def league(teams):
    return Case("\n".join(teams))


def schedule(teams):
    return [f"{home} vs. {away}" for home, away in combinations(teams, 2)]


def sides_swapped(games):
    return [" vs. ".join(reversed(game.split(" vs. "))) for game in games]


@pytest.mark.parametrize("games", list(permutations(GAMES)))
def test_accepts_any_order_of_games_and_sides(games):
    assert check(LEAGUE, list(games)) is None
    assert check(LEAGUE, sides_swapped(games)) is None


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ([], "missing game"),
        (GAMES[1:], "missing game"),
        ([*GAMES, GAMES[0]], "repeated game"),
        ([*GAMES[:2], "owls vs. Owls"], "repeated game"),
        ([*GAMES, "Owls vs. Owls"], "plays itself"),
        (["OWLS vs. owls", *GAMES[1:]], "unknown team"),
        (["Owls vs owls", *GAMES[1:]], "format"),
        (["Owls vs. owls vs. Us vs Them"], "format"),
        (["", *GAMES], "format"),
    ],
)
def test_rejects(lines, rule):
    with pytest.raises(RuleError) as error:
        check(LEAGUE, lines)
    assert error.value.rule == rule


def test_five_teams_need_not_differ():
    assert order_of_games(league("ABCDE"), schedule("ABCDE")) is None


def test_only_the_order_of_the_games_is_drawn():
    case, games = league("ABCDEF"), schedule("ABCDEF")
    drawn = order_of_games(case, games)
    assert order_of_games(case, sides_swapped(games)) == drawn
    assert order_of_games(case, games[::-1]) != drawn
