"""Jacks: every round clears the floor, so only the pick-ups need counting."""

from math import ceil


def pick_ups(jacks: int) -> int:
    """The pick-ups of a whole game. A short last handful counts as one.

    >>> pick_ups(5)  # 5 + 3 + 2 + 2 + 1
    13
    """
    return sum(ceil(jacks / handful) for handful in range(1, jacks + 1))


def main() -> None:
    jacks = int(input())
    print(f"Total jacks: {jacks * jacks}")
    print(f"Total pick-ups: {pick_ups(jacks)}")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
