"""Blackjack!: the referee plays, and keeps its own count of every hand."""

from math import perm
from random import Random

from wintergames.events._draws import if_unrepeatable
from wintergames.events._games import ORDERS
from wintergames.judging.dialogue import UNEXPECTED
from wintergames.judging.rules import RuleError, Rules
from wintergames.running.terminal import Terminal

PROMPT = "Stay (s) or hit (h)?"
RANKS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
POINTS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)
VALUES = {
    f"{rank} of {suit}": points
    for rank, points in zip(RANKS.split(), POINTS, strict=True)
    for suit in ("Clubs", "Diamonds", "Hearts", "Spades")
}
HANDS_TO_SEE_ALL = 420
"""Each hand shows three cards or more, so a fair deck hides one less than once in 10^9."""

GAME_PHRASES = ("Your cards", "Dealer's", "You have", "The dealer", "Over 21", "21!", PROMPT)


class Hand:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.dealt: list[str] = []

    def misplay(self, rule: str, due: str, line: str, why: str) -> RuleError:
        known = line in VALUES or line.startswith(GAME_PHRASES)
        reason = f"{why} Expected {due}, but it printed {line[:80]!r}."
        return RuleError(rule if known else UNEXPECTED, reason.lstrip())

    def expect(self, wanted: str, rule: str = "order", why: str = "") -> None:
        line = self.terminal.read_line(f"`{wanted}`", or_prompt=PROMPT)
        if line != wanted:
            raise self.misplay(rule, repr(wanted), line, why)

    def card(self, rule: str = "order", why: str = "") -> int:
        line = self.terminal.read_line("a card", or_prompt=PROMPT)
        if line not in VALUES:
            raise self.misplay(rule, "a card such as 'Seven of Hearts'", line, why)
        if line in self.dealt:
            raise RuleError("card twice", f"The {line} is dealt twice in one hand.")
        self.dealt.append(line)
        return VALUES[line]

    def play(self, stay_from: int) -> None:
        self.expect("Your cards:")
        player = self.card() + self.card()
        self.expect("Dealer's cards:")
        dealer = self.card()
        while player < 21:
            self.expect(PROMPT, "player's total", f"The player has {player}.")
            if player >= stay_from:
                self.terminal.send("s")
                return self.dealer_plays(player, dealer)
            self.terminal.send("h")
            player += self.card()
        ending = "21! You win." if player == 21 else "Over 21. Sorry, you lose."
        return self.expect(ending, "player's total", f"The player has {player}.")

    def dealer_plays(self, player: int, dealer: int) -> None:
        self.expect(f"You have {player}.", "player's total")
        self.expect("Dealer's cards:")
        self.expect(self.dealt[2], why="The dealer's known card comes first.")
        dealer += self.card()
        while dealer < player:
            dealer += self.card(
                "dealer stops", f"The dealer has {dealer}, which is below {player}."
            )
        ending = f"The dealer has {dealer}. " + ("You win." if dealer > 21 else "Sorry, you lose.")
        rule = "tie" if dealer == player else "dealer's total"
        self.expect(ending, rule, f"The dealer has {dealer} against {player}, and draws no more.")


def referee(terminal: Terminal, hands: int, random: Random) -> object:
    unseen, openings = dict(VALUES), []
    for _ in range(hands):
        terminal.new_game()
        hand = Hand(terminal)
        hand.play(stay_from=random.choice([0, 0, 12, 15, 17, 21]))
        openings.append(hand.dealt[:3])
        for card in hand.dealt:
            unseen.pop(card, None)
    for line in terminal.remaining_lines(or_prompt=PROMPT):
        raise hand.misplay("goes on", "it to exit", line, "That was the last hand.")
    if unseen and hands >= HANDS_TO_SEE_ALL:
        cards = ", ".join(list(unseen)[:6]) + (" and more" if len(unseen) > 6 else "")
        raise RuleError("never dealt", f"In {hands:,} hands, it never dealt: {cards}.")
    return if_unrepeatable(openings, perm(52, 3))


RULES = Rules(inputs=ORDERS, referee=referee)
