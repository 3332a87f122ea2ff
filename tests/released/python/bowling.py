"""Bowling: turn the marks into pins, and a strike and a spare follow the same rule.

Both score three balls, counted from the start of their frame. They differ only in where the
next frame starts. The tenth frame's bonus balls then need no rule of their own.
"""

from collections.abc import Iterable, Iterator, Sequence

from common.errors import run
from common.records import read_balls
from common.text import Field

PINS = 10
FRAMES = 10


def frames(pins: Sequence[int]) -> Iterator[range]:
    """For each frame, the positions of the balls that score in it."""
    start = 0
    for _ in range(FRAMES):
        is_strike = sum(pins[start : start + 1]) == PINS
        is_spare = sum(pins[start : start + 2]) == PINS
        yield range(start, start + (3 if is_strike or is_spare else 2))
        start += 1 if is_strike else 2


def score(pins: Sequence[int]) -> int:
    return sum(pins[ball] for frame in frames(pins) for ball in frame)


def pins_down(balls: Iterable[Field]) -> Iterator[int]:
    """What each ball knocks down. The pins are set up again after a strike, or two balls."""
    standing, is_first = PINS, True
    for ball in balls:
        if ball.text == ("/" if is_first else "X"):
            raise ball.is_not(f"a frame's {'first' if is_first else 'second'} ball")
        down = standing if ball.text in "X/" else int(ball.text)
        if down > standing:
            raise ball.error(f"a frame cannot have {PINS - standing} and then {down} pins")
        yield down
        is_first = not is_first or down == PINS
        standing = PINS if is_first else PINS - down


def read_game() -> list[int]:
    balls = list(read_balls())
    pins = list(pins_down(balls))
    for number, frame in enumerate(frames(pins), start=1):
        if frame.stop > len(balls):
            raise balls[-1].error(f"the game ends before frame {number} can be scored")
    if len(balls) > frame.stop:
        raise balls[frame.stop].is_not("no ball after the tenth frame")
    return pins


def main() -> None:
    print(score(read_game()))


if __name__ == "__main__":
    run(main)
