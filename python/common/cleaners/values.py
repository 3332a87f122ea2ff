"""Cleaners for the input that people type: numbers, cards and dates."""

from collections.abc import Sequence

from common.cards import DECK, read_hand
from common.dates import MONTHS, read_month, read_today_and_target
from common.exact import python_only
from common.numbers import parse_whole
from common.records import read_balls
from common.text import Field, require_exactly, take_bounded
from common.typed import (
    each_group,
    each_word,
    read_digit_pairs,
    read_items_and_numbers,
    read_number,
)

PINS = 10
FRAMES = 10


def clean_jack_count() -> None:
    """Clean the number of `jacks`."""
    print(read_number(1, 1000))


def clean_prime_limit() -> None:
    """Clean the limit of `prime-time`."""
    print(read_number(1, 1_000_000))


def clean_hand_count() -> None:
    """Clean the number of hands of `random-hand`."""
    print(read_number(0, 20_000))


def clean_simon_number() -> None:
    """Clean the number of `simon-says`."""
    print(read_number(1, 10_000))


def clean_deck_numbers() -> None:
    """Print the 52 numbers of `card-shuffle` on one line."""
    words = require_exactly(each_word(), "numbers", len(DECK))
    print(*(parse_whole(word, 0, 10**18) for word in words))


def clean_size_and_count() -> None:
    """Print the deck's size and the number of shuffles for `fair-shuffle`."""
    size, count = require_exactly(each_word(), "numbers (N and COUNT)", 2)
    print(parse_whole(size, 1, 52, "N"), parse_whole(count, 0, 20_000, "COUNT"))


def clean_card_values() -> None:
    """Print the count and then the card values of `card-names`."""
    values = [parse_whole(value, 0, 51) for [value] in each_group("values", size=1)]
    print(len(values))
    print(*values)


def clean_throws() -> None:
    """Print the count and then the pairs of numbers of `double-dice`."""
    throws = [
        " ".join(str(parse_whole(value, 0, 2**31 - 1)) for value in pair)
        for pair in each_group("throws", size=2)
    ]
    print(len(throws), *throws, sep="\n")


def clean_items_and_numbers() -> None:
    """Print the line of items and the line of numbers of `locked-shuffle`."""
    items, numbers = read_items_and_numbers()
    for item in items:
        if item.text.split(maxsplit=1) != [item.text]:
            python_only(item.where(), "an item with a special space in it")
    print(*(item.text for item in items))
    print(*(parse_whole(number, 0, 10**18) for number in numbers))


def clean_codes() -> None:
    """Print the two-digit codes of `type-by-numbers`, run together."""
    for pair in read_digit_pairs():
        print(parse_whole(pair, 32, 99, "a code"), end="")
    print()


def clean_hand() -> None:
    """Print the five cards of `pairing-off`, each with its suit first."""
    print(*read_hand(5))


def clean_month() -> None:
    """Print the month of `month-calendar` as `2/2008`."""
    year, month = read_month()
    print(f"{month}/{year}")


def clean_dates() -> None:
    """Print the two dates of `whats-the-difference` as `March 3, 2008`."""
    for day in read_today_and_target():
        print(f"{MONTHS[day.month - 1]} {day.day}, {day.year}")


def clean_balls() -> None:
    """Print the balls of a whole game of `bowling` on one line."""
    balls = take_bounded(read_balls())
    marks = _mark_balls(balls)
    _require_ten_frames(balls, marks)
    print(*marks)


def _mark_balls(balls: Sequence[Field]) -> list[str]:
    """Return each ball as the statement writes it, and refuse one that cannot have been bowled.

    The pins are set up again after a strike, or after two balls.
    """
    marks = []
    standing, is_first = PINS, True
    for ball in balls:
        if ball.text == ("/" if is_first else "X"):
            raise ball.unexpected(f"a frame's {'first' if is_first else 'second'} ball")
        down = standing if ball.text in "X/" else int(ball.text)
        if down > standing:
            raise ball.error(f"a frame cannot have {PINS - standing} and then {down} pins")
        if down == standing:
            marks.append("X" if is_first else "/")
        else:
            marks.append(str(down))
        is_first = not is_first or down == PINS
        standing = PINS if is_first else PINS - down
    return marks


def _require_ten_frames(balls: Sequence[Field], marks: Sequence[str]) -> None:
    """Refuse a game that has too few or too many `balls` for ten frames and their bonus balls."""
    start = 0
    for frame in range(1, FRAMES + 1):
        is_strike = "X" in marks[start : start + 1]
        is_spare = "/" in marks[start : start + 2]
        needed = start + (3 if is_strike or is_spare else 2)
        if needed > len(balls):
            raise balls[-1].error(f"the game ends before frame {frame} can be scored")
        start += 1 if is_strike else 2
    if len(balls) > needed:
        raise balls[needed].unexpected("no ball after the tenth frame")
