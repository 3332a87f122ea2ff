from random import Random

from wintergames.authoring import RuleError, Rules, Terminal


def referee(terminal: Terminal, games: int, random: Random) -> None:
    for _ in range(games):
        terminal.new_game()
        word = random.choice(["snow", "ice", "fog"])
        terminal.send(word)
        reply = terminal.read_line("the word, twice")
        if reply != f"{word} {word}":
            raise RuleError("echo", f"It should say {word!r} twice, but said {reply!r}.")


RULES = Rules(referee=referee)
