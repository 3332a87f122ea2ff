"""Random Guess: the referee guesses, and holds every answer against the number revealed."""

import re
from random import Random

from wintergames.events._draws import if_unrepeatable
from wintergames.events._games import ORDERS
from wintergames.judging.rules import RuleError, Rules
from wintergames.running.table import Table

NUMBERS = range(1, 51)
GAMES_TO_SEE_ALL = 1220
"""A fair program misses a number in this many games less than once in 10^9: 50 × 0.98^1220."""
GAMES_ENOUGH = 300
"""After this many games, the referee leaves as soon as it has seen every number."""

PHRASE = re.compile(r"Too high|Too low|(Random Number|Number of Guesses): *(\S*)")


def hear(table: Table, awaited: str) -> re.Match[str]:
    """The next phrase of the game. Anything else is a prompt, which is the program's business."""
    while not (phrase := PHRASE.search(table.line(awaited))):
        pass
    return phrase


def choose(possible: range, careless: bool, luck: Random) -> int:
    """Halve the range; or, when careless, guess anywhere, which also repeats guesses."""
    if careless:
        return luck.choice(NUMBERS if luck.random() < 0.3 else possible)
    return possible[len(possible) // 2]


def play_game(table: Table, luck: Random) -> tuple[int, int]:
    """The number, and how many guesses it took."""
    possible, guesses, careless = NUMBERS, 0, luck.random() < 0.25
    while True:
        guess = choose(possible, careless, luck)
        table.let_it_prompt(PHRASE)
        table.say(str(guess))
        guesses += 1
        answer = hear(table, "`Too high`, `Too low` or `Random Number: N`")
        if answer[0] == "Too high":
            possible = range(possible.start, min(possible.stop, guess))
        elif answer[0] == "Too low":
            possible = range(max(possible.start, guess + 1), possible.stop)
        else:
            break
        if not possible:
            raise RuleError("lie", "No number from 1 to 50 agrees with all of these answers.")

    if (answer[1], answer[2]) != ("Random Number", str(guess)):
        reason = (
            f"After the guess {guess}, a hit must be `Random Number: {guess}`, not {answer[0]!r}."
        )
        raise RuleError("reveal", reason)
    if guess not in possible:
        raise RuleError("lie", f"The number is {guess}, but an earlier answer ruled that out.")
    counted = hear(table, "`Number of Guesses: K`")
    if (counted[1], counted[2]) != ("Number of Guesses", str(guesses)):
        reason = f"Expected `Number of Guesses: {guesses}`, the hit included, not {counted[0]!r}."
        raise RuleError("count", reason)
    return guess, guesses


def referee(table: Table, games: int, luck: Random) -> object:
    drawn: list[int] = []
    first_time_hits = 0
    while table.game < games and not (table.game >= GAMES_ENOUGH and set(drawn) == set(NUMBERS)):
        table.new_game()
        number, guesses = play_game(table, luck)
        drawn.append(number)
        first_time_hits += guesses == 1
    if table.game == games:
        for line in table.rest():
            if PHRASE.search(line):
                raise RuleError("goes on", f"After the last game it prints {line[:80]!r}.")
    # One game in 50 is won at once. One in four, of 100 or more, has a chance below 10^-18.
    if table.game >= 100 and first_time_hits > table.game / 4:
        reason = f"The first guess won {first_time_hits:,} of {table.game:,} games. Is it random?"
        raise RuleError("too easy", reason)
    if games >= GAMES_TO_SEE_ALL and (unseen := sorted(set(NUMBERS) - set(drawn))):
        numbers = ", ".join(map(str, unseen))
        raise RuleError("never drawn", f"In {games:,} games, the number was never {numbers}.")
    return if_unrepeatable(drawn, len(NUMBERS))


RULES = Rules(inputs=ORDERS, referee=referee)
