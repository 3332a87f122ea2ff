"""Double Dice: turn each random value into a die first, and only then add the two."""

from collections.abc import Iterable


def die(value: int) -> int:
    """
    >>> [die(value) for value in range(8)]
    [1, 2, 3, 4, 5, 6, 1, 2]
    """
    return value % 6 + 1


def total(throw: Iterable[int]) -> int:
    """
    >>> total([193170145, 1912748246])
    5
    """
    return sum(map(die, throw))


def main() -> None:
    count = int(input())
    print(*(total(map(int, input().split())) for _ in range(count)))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
