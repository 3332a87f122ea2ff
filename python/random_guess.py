"""Random Guess: draw a number, and say which way each guess misses until one hits."""

import sys
from contextlib import suppress
from random import randint

LOWEST, HIGHEST = 1, 50


def hint(guess: int, secret: int) -> str:
    """
    >>> hint(25, secret=17)
    'Too high'
    """
    return "Too high" if guess > secret else "Too low"


def ask_for_guess() -> int:
    while True:
        print("Your guess: ", end="", flush=True)
        with suppress(ValueError):
            guess = float(input())
            if guess in range(LOWEST, HIGHEST + 1):
                return int(guess)
        print(f"Please type a whole number from {LOWEST} to {HIGHEST}.")


def play_game() -> None:
    secret = randint(LOWEST, HIGHEST)  # Unlike `randrange`, this includes both ends.
    guesses = 1
    while (guess := ask_for_guess()) != secret:
        print(hint(guess, secret))
        guesses += 1
    print(f"Random Number: {secret}")
    print(f"Number of Guesses: {guesses}")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    try:
        for _ in range(games):
            play_game()
    except EOFError:  # Ctrl-D
        print()
    except KeyboardInterrupt:  # Ctrl-C
        sys.exit(130)


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
