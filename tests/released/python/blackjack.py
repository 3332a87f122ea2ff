"""Blackjack!: the player draws until content or out; then the dealer draws until level or out."""

from collections.abc import Iterable, Iterator
from random import sample

from common.cards import DECK, Card
from common.dialogue import ask_choice, play_rounds
from common.errors import run

BLACKJACK = 21
LETTER_POINTS = {"A": 11, "K": 10, "Q": 10, "J": 10, "T": 10}


def points(card: Card) -> int:
    return LETTER_POINTS.get(card.rank) or int(card.rank)


def total(hand: Iterable[Card]) -> int:
    return sum(map(points, hand))


def outcome(player: int, dealer: int) -> str:
    if player > BLACKJACK:
        return "Over 21. Sorry, you lose."
    if player == BLACKJACK:
        return "21! You win."
    return f"The dealer has {dealer}. {'You win.' if dealer > BLACKJACK else 'Sorry, you lose.'}"


def show(heading: str, cards: Iterable[Card]) -> None:
    print(heading, *(card.name() for card in cards), sep="\n")


def draw(hand: list[Card], deck: Iterator[Card]) -> None:
    hand.append(next(deck))
    print(hand[-1].name())


def wants_a_card() -> bool:
    return ask_choice("Stay (s) or hit (h)? ", "stay", "hit") == "hit"


def play_hand() -> None:
    deck = iter(sample(DECK, len(DECK)))
    player, dealer = [next(deck), next(deck)], [next(deck), next(deck)]
    show("Your cards:", player)
    show("Dealer's cards:", dealer[:1])
    while total(player) < BLACKJACK and wants_a_card():
        draw(player, deck)
    if total(player) < BLACKJACK:
        print(f"You have {total(player)}.")
        show("Dealer's cards:", dealer)
        while total(dealer) < total(player):
            draw(dealer, deck)
    print(outcome(total(player), total(dealer)), end="\n\n")


def main() -> None:
    play_rounds(play_hand, "hands")


if __name__ == "__main__":
    run(main)
