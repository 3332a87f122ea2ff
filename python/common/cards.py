"""Reads playing cards in the ways that people write them."""

import re
from typing import NamedTuple

from common.layouts import CARDS
from common.text import Field, require_distinct, require_exactly, require_short, take_bounded
from common.typed import each_value_line, split_values

SUITS = "CDHS"
RANKS = "A23456789TJQK"
SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")
RANK_NAMES = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)


class Card(NamedTuple):
    """A playing card, as a letter from `SUITS` and a character from `RANKS`."""

    suit: str
    rank: str

    def __str__(self) -> str:
        return self.suit + self.rank


DECK = tuple(Card(suit, rank) for suit in SUITS for rank in RANKS)


def card_spellings(card: Card) -> set[str]:
    """Return every lower-case spelling of `card`, such as `st`, `10♠` and `ten-of-spades`."""
    suit, rank = SUITS.index(card.suit), RANKS.index(card.rank)
    suits = {card.suit, SUIT_NAMES[suit], SUIT_NAMES[suit][:-1], "♣♦♥♠"[suit], "♧♢♡♤"[suit]}
    ranks = {card.rank, RANK_NAMES[rank], card.rank.replace("T", "10")}
    return {form.lower() for s in suits for r in ranks for form in (s + r, r + s, f"{r}-of-{s}")}


def join_card_words(line: Field) -> Field:
    """Hyphenate `Ten of Spades` into one word, and drop the selector that makes a suit an emoji."""
    text = " ".join(require_short(line).text.replace("\ufe0f", "").split())
    return line.with_text(re.sub(" of ", "-of-", text, flags=re.IGNORECASE))


def read_hand(size: int) -> list[Card]:
    """Read exactly `size` different cards from standard input."""
    cards = {spelling: card for card in DECK for spelling in card_spellings(card)}
    fields = take_bounded(split_values(map(join_card_words, each_value_line(CARDS))))
    for field in fields:
        if field.text.lower() not in cards:
            raise field.unexpected("a card such as S7, 7S or Seven of Spades")
    hand = [cards[field.text.lower()] for field in require_exactly(fields, "cards", size)]
    require_distinct(fields, hand, "card")
    return hand
