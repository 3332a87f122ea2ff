"""Play Ball!: the games are the two-team subsets of the teams, shuffled."""

import sys
from collections.abc import Iterable
from itertools import combinations
from random import shuffle


def schedule(teams: Iterable[str]) -> list[tuple[str, str]]:
    """
    >>> sorted(schedule(["A", "B", "C"]))
    [('A', 'B'), ('A', 'C'), ('B', 'C')]
    """
    games = list(combinations(teams, 2))
    shuffle(games)
    return games


def main() -> None:
    teams = [line.rstrip("\r\n") for line in sys.stdin]
    for home, away in schedule(teams):
        print(f"{home} vs. {away}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
