"""Blackjack!: the player draws until content or out; then the dealer draws until level or out."""

import sys
from collections.abc import Iterable, Iterator
from random import sample

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
POINTS = dict(zip(RANKS.split(), [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], strict=True))
DECK = [f"{rank} of {suit}" for suit in SUITS for rank in POINTS]
BLACKJACK = 21


def total(hand: Iterable[str]) -> int:
    """An ace always counts 11.

    >>> total(["Ace of Clubs", "Seven of Hearts"])
    18
    """
    return sum(POINTS[card.split()[0]] for card in hand)


def outcome(player: int, dealer: int) -> str:
    """The dealer wins a tie.

    >>> outcome(18, 18)
    'The dealer has 18. Sorry, you lose.'
    """
    if player > BLACKJACK:
        return "Over 21. Sorry, you lose."
    if player == BLACKJACK:
        return "21! You win."
    return f"The dealer has {dealer}. {'You win.' if dealer > BLACKJACK else 'Sorry, you lose.'}"


def draw(hand: list[str], deck: Iterator[str]) -> None:
    hand.append(next(deck))
    print(hand[-1])


def wants_a_card() -> bool:
    while True:
        print("Stay (s) or hit (h)? ", end="", flush=True)
        reply = input().strip().lower()
        if reply in ("s", "stay", "h", "hit"):
            return reply.startswith("h")
        print("Please type s or h.")


def play_hand() -> None:
    deck = iter(sample(DECK, len(DECK)))
    player, dealer = [next(deck), next(deck)], [next(deck), next(deck)]
    print("Your cards:", *player, sep="\n")
    print("Dealer's cards:", dealer[0], sep="\n")
    while total(player) < BLACKJACK and wants_a_card():
        draw(player, deck)
    if total(player) < BLACKJACK:
        print(f"You have {total(player)}.")
        print("Dealer's cards:", *dealer, sep="\n")
        while total(dealer) < total(player):
            draw(dealer, deck)
    print(outcome(total(player), total(dealer)), end="\n\n")


def main() -> None:
    hands = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    try:
        for _ in range(hands):
            play_hand()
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
