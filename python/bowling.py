"""Bowling: turn the marks into pins, and then score ten frames, one after another.

A strike or a spare looks ahead at the balls that follow it. The bonus balls of the tenth frame are
only ever looked at in that way, so they need no rule of their own.
"""

from collections.abc import Iterable, Sequence


def pins_down(marks: Iterable[str]) -> list[int]:
    """How many pins each ball knocked down.

    >>> pins_down("X 7 / 8 1".split())
    [10, 7, 3, 8, 1]
    """
    balls = []
    for mark in marks:
        if mark == "X":
            balls.append(10)
        elif mark == "/":
            balls.append(10 - balls[-1])
        else:
            balls.append(int(mark))
    return balls


def score(balls: Sequence[int]) -> int:
    """The score of a whole game.

    >>> score([3, 4] * 10)
    70
    >>> score([5] * 21)
    150
    >>> score([10] * 12)
    300
    """
    total = 0
    for _frame in range(10):
        if balls[0] == 10:  # A strike, plus the next two balls.
            total += 10 + balls[1] + balls[2]
            balls = balls[1:]
        elif balls[0] + balls[1] == 10:  # A spare, plus the next ball.
            total += 10 + balls[2]
            balls = balls[2:]
        else:
            total += balls[0] + balls[1]
            balls = balls[2:]
    return total


def main() -> None:
    print(score(pins_down(input().split())))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
