"""Random Guess: draw a number, and say which way each guess misses until one hits."""

from random import randint

from common.dialogue import ask_number, play_rounds
from common.errors import run

LOWEST, HIGHEST = 1, 50


def hint(guess: int, secret: int) -> str:
    return "Too high" if guess > secret else "Too low"


def play_game() -> None:
    secret = randint(LOWEST, HIGHEST)  # Unlike `randrange`, this includes both ends.
    guesses = 1
    while (guess := ask_number("Your guess: ", LOWEST, HIGHEST)) != secret:
        print(hint(guess, secret))
        guesses += 1
    print(f"Random Number: {secret}")
    print(f"Number of Guesses: {guesses}")


def main() -> None:
    play_rounds(play_game, "games")


if __name__ == "__main__":
    run(main)
