"""Checks for the dialogue events, whose only argument is the number of rounds to play."""

import sys

from common.errors import InputError, quote
from common.numbers import whole_or_none

MOST_ROUNDS = 10**9


def check_hands() -> None:
    """Check the argument of `blackjack`."""
    _clean_round_count("hands")


def check_games() -> None:
    """Check the argument of `random-guess`."""
    _clean_round_count("games")


def _clean_round_count(what: str) -> None:
    """Rewrite the argument in `sys.argv` as plain digits. No argument means one round."""
    argument = " ".join(sys.argv[1:]) if sys.argv[1:] else "1"
    rounds = whole_or_none(argument, 1, MOST_ROUNDS)
    if rounds is None:
        expected = f"a number of {what} from 1 to {MOST_ROUNDS:,}"
        raise InputError(f"argument: expected {expected}, found {quote(argument)}")
    sys.argv[1:] = [str(rounds)]
