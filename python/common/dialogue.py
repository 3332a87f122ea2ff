"""The number of rounds that a dialogue plays, and talking to its player."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

from common.errors import InputError, quote
from common.numbers import whole_or_none

MOST_ROUNDS = 10**9


def read_rounds(what: str) -> int:
    """As many as the only argument says, or one."""
    argument = " ".join(sys.argv[1:]) if sys.argv[1:] else "1"
    rounds = whole_or_none(argument, 1, MOST_ROUNDS)
    if rounds is None:
        expected = f"a number of {what} from 1 to {MOST_ROUNDS:,}"
        raise InputError(f"argument: expected {expected}, found {quote(argument)}")
    return rounds


# Only learners' programs use what follows.


def replies(prompt: str, reminder: str) -> Iterator[str]:
    """What the player types, for as long as the caller wants another try."""
    while True:
        print(prompt, end="", flush=True)
        if not (line := sys.stdin.buffer.readline()):
            print()
            raise EOFError
        yield line.decode(errors="replace").strip()
        print(reminder)


def ask_number(prompt: str, low: int, high: int) -> int:
    typed = replies(prompt, f"Please type a whole number from {low} to {high}.")
    return next(n for reply in typed if (n := whole_or_none(reply, low, high)) is not None)


def ask_choice(prompt: str, *choices: str) -> str:
    """One of the choices, typed in full or as its first letter."""
    typed = replies(prompt, f"Please type {' or '.join(choice[0] for choice in choices)}.")
    return next(c for reply in typed for c in choices if reply.lower() in (c, c[0]))


def play_rounds(play: Callable[[], None], what: str) -> None:
    rounds = read_rounds(what)
    with suppress(EOFError):
        for _ in range(rounds):
            play()
