"""Play Ball!: the games are the two-team subsets of the teams, shuffled."""

from collections.abc import Iterable
from itertools import combinations
from random import shuffle

from common.errors import run
from common.records import read_teams
from common.text import require_count, require_distinct


def schedule(teams: Iterable[str]) -> list[tuple[str, str]]:
    games = list(combinations(teams, 2))
    shuffle(games)
    return games


def read_names() -> list[str]:
    teams = read_teams()
    for team in teams:
        if "vs." in team.text:
            raise team.is_not("a team's name without 'vs.'")
    names = [team.text for team in teams]
    require_count(teams, "teams", 2, 26)
    require_distinct(teams, names, "team")
    return names


def main() -> None:
    for home, away in schedule(read_names()):
        print(f"{home} vs. {away}")


if __name__ == "__main__":
    run(main)
