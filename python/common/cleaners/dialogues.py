"""The check for a dialogue, whose only argument says how many rounds to play."""

import sys

from common.dialogue import read_rounds


def check_rounds(what: str) -> None:
    sys.argv[1:] = [str(read_rounds(what))]
