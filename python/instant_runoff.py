"""Instant (Runoff) Winner: count the votes, remove whoever came last, and count again."""

import csv
import sys
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal

Ballot = Sequence[str]  # Names, best first.


def count_votes(ballots: Iterable[Ballot], race: Iterable[str]) -> dict[str, int]:
    """Each ballot counts for its best candidate who is still in the race, if it has one.

    >>> count_votes([["Ida", "Noel"], ["Otto", "Noel"], ["Otto"]], race=["Ida", "Noel"])
    {'Ida': 1, 'Noel': 1}
    """
    votes = dict.fromkeys(race, 0)
    for ballot in ballots:
        for name in ballot:
            if name in votes:
                votes[name] += 1
                break
    return votes


def last_place(votes: dict[str, int]) -> str:
    """Of those with the fewest votes, the one whose name sorts last.

    >>> last_place({"Ida": 1, "Noel": 1, "Otto": 2})
    'Noel'
    """
    fewest = min(votes.values())
    return max(name for name in votes if votes[name] == fewest)


def runoff(ballots: Sequence[Ballot]) -> tuple[str, int, int]:
    """The winner, the winner's votes, and the number of ballots that still count.

    >>> runoff([["Ida"], ["Ida"], ["Noel"], ["Noel"], ["Otto", "Noel"]])
    ('Noel', 3, 5)
    """
    race = {name for ballot in ballots for name in ballot}
    while True:
        votes = count_votes(ballots, race)
        counted = sum(votes.values())
        leader = max(votes, key=lambda name: votes[name])
        if votes[leader] > counted / 2:
            return leader, votes[leader], counted
        race.remove(last_place(votes))


def percentage(part: int, whole: int) -> Decimal:
    """Rounded half up. Formatting the float 53.125 would give 53.12.

    >>> percentage(17, 32)
    Decimal('53.13')
    """
    return (Decimal(100 * part) / whole).quantize(Decimal("0.01"), ROUND_HALF_UP)


def main() -> None:
    winner, votes, counted = runoff(list(csv.reader(sys.stdin)))
    print(f"The winner is {winner} with {percentage(votes, counted)}% of the vote.")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
