"""Fair Shuffle: every line must be an order of the cards, and the orders must look fair."""

from collections.abc import Iterator
from math import factorial

from hypothesis import strategies as st

from wintergames.catalog.case import Case
from wintergames.events._draws import if_unrepeatable, require_count
from wintergames.events._text import as_case
from wintergames.judging import randomness
from wintergames.judging.rules import RuleError, Rules

Deck = tuple[int, ...]


def read_decks(case: Case, lines: list[str]) -> list[Deck]:
    size, count = map(int, case.text.split())
    require_count(lines, count)
    cards = {str(card): card for card in range(1, size + 1)}
    decks = []
    for number, line in enumerate(lines, 1):
        words = line.split()
        if len(words) != size or cards.keys() != set(words):
            reason = f"Line {number} is not the numbers 1 to {size}, each once: {line[:200]!r}."
            raise RuleError("not an order", reason)
        decks.append(tuple(map(cards.__getitem__, words)))
    return decks


def evidence(decks: list[Deck], size: int) -> Iterator[randomness.Evidence | None]:
    cards = range(1, size + 1)
    yield randomness.by_repeats(decks, size)
    yield randomness.by_place(decks, cards)
    yield randomness.by_order(decks, cards)
    yield randomness.by_ascents(decks, size)


def check(case: Case, lines: list[str]) -> None:
    randomness.require_fair(evidence(read_decks(case, lines), int(case.text.split()[0])))


def drawn(case: Case, lines: list[str]) -> object:
    return if_unrepeatable(lines, factorial(int(case.text.split()[0])))


SIZES = st.integers(1, 52) | st.sampled_from([1, 2, 3, 51, 52])
COUNTS = st.integers(0, 5) | st.integers(0, 60)

RULES = Rules(
    inputs=as_case(st.builds(lambda size, count: [f"{size} {count}"], SIZES, COUNTS)),
    check=check,
    drawn=drawn,
)
