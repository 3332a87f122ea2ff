"""Statistical tests of what a program drew. docs/judging.md derives their rate of false alarms.

Each test gives the chance that a fair program would stray at least as far, or None when the
sample is too small for that chance to be trusted.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise, permutations, starmap
from math import comb, exp, factorial, lgamma, log, perm
from operator import lt
from typing import NamedTuple, TypeVar

from wintergames.judging.rules import RuleError

ALARM = 1e-10
MIN_EXPECTED = 50
"""Chi-square is an approximation, and a poor one for cells that expect fewer hits than this."""

Cell = TypeVar("Cell", bound=Hashable)
Draws = Sequence[tuple[Hashable, ...]]


class Evidence(NamedTuple):
    chance: float
    rule: str
    reason: str


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Chernoff's bound on the tail. It overstates the chance, which is the safe side."""
    ratio = statistic / freedom
    return 1 if ratio <= 1 else exp(freedom / 2 * (1 + log(ratio) - ratio))


def _pearson(seen: Counter[Cell], expected: Mapping[Cell, float]) -> tuple[float, Cell, str]:
    """The statistic, the cell that adds most to it, and how that cell strays."""
    terms = {cell: (seen[cell] - due) ** 2 / due for cell, due in expected.items()}
    worst = max(terms, key=terms.__getitem__)
    hits, due = seen[worst], expected[worst]
    how = f"{hits / due:.2f} times as often as it should ({hits:,} times, not about {due:,.0f})"
    return sum(terms.values()), worst, how


def _place(index: int) -> str:
    return "first" if index == 0 else f"in place {index + 1}"


def by_share(rule: str, seen: Counter[str], shares: Mapping[str, float]) -> Evidence | None:
    """Whether each outcome has its share. Outcomes are named as a sentence would start."""
    expected = {outcome: share * seen.total() for outcome, share in shares.items()}
    if len(expected) < 2 or min(expected.values()) < MIN_EXPECTED:
        return None
    statistic, worst, how = _pearson(seen, expected)
    return Evidence(chi_square_tail(statistic, len(expected) - 1), rule, f"{worst} comes up {how}.")


def by_order(decks: Draws, cards: Sequence[Hashable]) -> Evidence | None:
    """Whether every order is equally common."""
    if factorial(len(cards)) * MIN_EXPECTED > len(decks):
        return None
    names = {order: f"The order {' '.join(map(str, order))}" for order in permutations(cards)}
    shares = dict.fromkeys(names.values(), 1 / len(names))
    return by_share("orders", Counter(names[deck] for deck in decks), shares)


def by_place(draws: Draws, cards: Sequence[Hashable]) -> Evidence | None:
    """Whether every card is equally common in every place, of a deck or of a hand from it."""
    size = len(cards)
    if size < 2 or len(draws) < size * MIN_EXPECTED:
        return None
    places = len(draws[0])
    columns = enumerate(map(Counter, zip(*draws, strict=True)))
    seen = Counter({(place, card): n for place, column in columns for card, n in column.items()})
    expected = {(place, card): len(draws) / size for place in range(places) for card in cards}
    statistic, (place, card), how = _pearson(seen, expected)
    # A card has one place only, so the cells are not independent: hence both corrections.
    chance = chi_square_tail(statistic * (size - 1) / size, min(places, size - 1) * (size - 1))
    return Evidence(chance, "places", f"Card {card} comes {_place(place)} {how}.")


def by_repeats(draws: Draws, deck_size: int) -> Evidence | None:
    """Whether draws repeat no more than chance allows: r repeats have at most λ^r / r!."""
    repeats = len(draws) - len(set(draws))
    if not repeats:
        return None
    rate = comb(len(draws), 2) / perm(deck_size, len(draws[0]))
    chance = exp(min(0, repeats * log(rate) - lgamma(repeats + 1)))
    reason = (
        f"{repeats:,} of the {len(draws):,} lines repeat an earlier line, far more than chance "
        "allows. The program can reach too few orders."
    )
    return Evidence(chance, "repeats", reason)


def by_ascents(decks: Sequence[Sequence[int]], size: int) -> Evidence | None:
    """Whether a card is as often above its left neighbour as below, by Bernstein's inequality."""
    if size < 2 or not decks:
        return None
    ascents = sum(sum(starmap(lt, pairwise(deck))) for deck in decks)
    due, variance = len(decks) * (size - 1) / 2, len(decks) * (size + 1) / 12
    gap = abs(ascents - due)
    chance = min(1, 2 * exp(-(gap**2) / (2 * (variance + gap / 3))))
    reason = (
        f"A card is followed by a higher one {ascents / len(decks):.2f} times a deck, and should "
        f"be {(size - 1) / 2:g} times. Some of the starting order survives the shuffle."
    )
    return Evidence(chance, "ascents", reason)


def require_fair(tests: Iterable[Evidence | None]) -> None:
    for evidence in tests:
        if evidence and evidence.chance < ALARM:
            raise RuleError(evidence.rule, evidence.reason)
