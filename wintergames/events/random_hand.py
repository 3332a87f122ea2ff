"""Random Hand: every line must be a hand with its pairs, and the hands must look fair."""

from collections import Counter
from collections.abc import Iterator
from math import comb, perm

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._draws import if_unrepeatable, require_count
from wintergames.events._text import as_case
from wintergames.judging import randomness
from wintergames.judging.rules import RuleError, Rules

Hand = tuple[str, ...]

DECK = dict.fromkeys(suit + rank for suit in "CDHS" for rank in "A23456789TJQK")
HANDS_BY_PAIRS = {
    "A hand with no pair": 1_317_888,
    "A hand with one pair": 1_098_240,
    "A hand with two pairs": 123_552,
    "A hand with three pairs or more": 54_912 + 3_744 + 624,
}


def count_pairs(hand: Hand) -> int:
    ranks = "".join(hand)[1::2]
    return (sum(map(ranks.count, ranks)) - len(ranks)) // 2


def read_hand(number: int, line: str) -> Hand:
    words = line.split()
    hand = tuple(words[:-1])
    if len(hand) != 5 or not DECK.keys() >= set(hand):
        raise RuleError(
            "not a hand", f"Line {number} is not five cards and a count: {line[:80]!r}."
        )
    if len(set(hand)) < 5:
        raise RuleError("card twice", f"Line {number} has a card twice: {' '.join(hand)}.")
    if words[-1] != str(pairs := count_pairs(hand)):
        reason = (
            f"Line {number} counts {words[-1][:20]}, but the pairs in {' '.join(hand)} are {pairs}."
        )
        raise RuleError("pair count", reason)
    return hand


def evidence(hands: list[Hand]) -> Iterator[randomness.Evidence | None]:
    yield randomness.by_repeats(hands, len(DECK))
    yield randomness.by_place(hands, list(DECK))
    kinds = list(HANDS_BY_PAIRS)
    seen = Counter(kinds[min(count_pairs(hand), 3)] for hand in hands)
    shares = {kind: ways / comb(52, 5) for kind, ways in HANDS_BY_PAIRS.items()}
    yield randomness.by_share("pairs", seen, shares)


def check(case: Case, lines: list[str]) -> None:
    require_count(lines, int(case.text))
    randomness.require_fair(evidence([read_hand(n, line) for n, line in enumerate(lines, 1)]))


RULES = Rules(
    inputs=as_case((st.integers(0, 5) | st.integers(0, 120)).map(lambda count: [str(count)])),
    check=check,
    drawn=lambda _, lines: if_unrepeatable(lines, perm(52, 5)),
)
