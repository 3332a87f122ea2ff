"""The checks for dialogues, whose only argument says how many rounds to play."""

import sys

from common.dialogue import read_rounds


def check_hands() -> None:
    sys.argv[1:] = [str(read_rounds("hands"))]


def check_games() -> None:
    sys.argv[1:] = [str(read_rounds("games"))]
