"""Chinese Zodiac: count the years from a year of the Rat, in twelves."""

import sys

ANIMALS = [
    "Rat",
    "Ox",
    "Tiger",
    "Rabbit",
    "Dragon",
    "Snake",
    "Horse",
    "Goat",
    "Monkey",
    "Rooster",
    "Dog",
    "Pig",
]
YEAR_OF_THE_RAT = 1900


def animal_of(year: int) -> str:
    """The year's animal. Python's remainder is never negative here, even before 1900.

    >>> animal_of(1977), animal_of(1899)
    ('Snake', 'Pig')
    """
    return ANIMALS[(year - YEAR_OF_THE_RAT) % len(ANIMALS)]


def main() -> None:
    for line in sys.stdin:
        print(animal_of(int(line)))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
