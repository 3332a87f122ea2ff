"""Instant (Runoff) Winner: count as by hand, with a pile of ballots for each candidate.

When a candidate is removed, only that pile is dealt out again. Each ballot is an iterator over
its names, so it goes on from where it was, and no name is read twice.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from common.errors import run
from common.records import read_ballots

Ballot = Iterator[str]
Piles = dict[str, list[Ballot]]


class Result(NamedTuple):
    winner: str
    votes: int
    counting: int


def deal(ballots: Iterable[Ballot], piles: Piles) -> list[str]:
    """Put each ballot on the pile of its best candidate left. Returns who got each vote."""
    choices = []
    for ballot in ballots:
        if choice := next((name for name in ballot if name in piles), None):
            piles[choice].append(ballot)
            choices.append(choice)
    return choices


def losers(piles: Piles) -> Iterator[str]:
    """The candidate to remove next, each time, as the piles change."""
    while True:
        fewest = min(map(len, piles.values()))
        for name in sorted(piles, reverse=True):
            if len(piles[name]) == fewest:  # Piles only grow, so no one can fall below this.
                yield name


def runoff(ballots: Sequence[Sequence[str]]) -> Result:
    piles: Piles = {name: [] for ballot in ballots for name in ballot}
    counting = len(deal(map(iter, ballots), piles))
    most = max(map(len, piles.values()))
    next_out = losers(piles)
    while 2 * most <= counting:
        pile = piles.pop(next(next_out))
        gainers = deal(pile, piles)
        counting -= len(pile) - len(gainers)
        most = max([most, *(len(piles[name]) for name in gainers)])
    return Result(max(piles, key=lambda name: len(piles[name])), most, counting)


def percentage(part: int, whole: int) -> str:
    """Rounded half up in integers: formatting the float 53.125 would give 53.12."""
    hundredths = (20_000 * part + whole) // (2 * whole)
    return f"{hundredths // 100}.{hundredths % 100:02}%"


def main() -> None:
    winner, votes, counting = runoff(read_ballots())
    print(f"The winner is {winner} with {percentage(votes, counting)} of the vote.")


if __name__ == "__main__":
    run(main)
