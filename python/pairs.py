"""Pairs: note who may not meet, shuffle everyone, and search, taking the hardest to place first."""

import random
import re
import sys
from collections.abc import Mapping, Sequence

PARTNERS_BETWEEN = 4
Pair = tuple[str, str]
Round = Sequence[Pair]


def recent_partners(person: str, rounds: Sequence[Round]) -> set[str]:
    """Those since whom the person has not yet had four different partners.

    >>> rounds = [[("Amy", partner)] for partner in ["Bo", "Cy", "Di", "Ed", "Cy", "Flo"]]
    >>> sorted(recent_partners("Amy", rounds))
    ['Cy', 'Di', 'Ed', 'Flo']
    """
    recent: set[str] = set()
    for pairs in reversed(rounds):
        recent |= {b if a == person else a for a, b in pairs if person in (a, b)}
        if len(recent) >= PARTNERS_BETWEEN:
            break
    return recent


def allowed_partners(
    people: Sequence[str], primaries: Sequence[str], rounds: Sequence[Round]
) -> dict[str, set[str]]:
    """Whom each person may meet. The rule on repeats binds both people.

    >>> allowed_partners(["Amy", "Bo", "Cy"], ["Amy", "Bo"], [[("Bo", "Cy")]])
    {'Amy': {'Cy'}, 'Bo': set(), 'Cy': {'Amy'}}
    """
    recent = {person: recent_partners(person, rounds) for person in people}

    def may_meet(a: str, b: str) -> bool:
        both_primaries = a in primaries and b in primaries
        too_soon = a in recent[b] or b in recent[a]
        return a != b and not both_primaries and not too_soon

    return {a: {b for b in people if may_meet(a, b)} for a in people}


def pair_up(waiting: list[str], allowed: Mapping[str, set[str]]) -> list[Pair] | None:
    """A pairing of everyone waiting, if there is one. Someone listed twice gets two partners.

    Starting with whoever has the fewest choices shows a dead end before it is deep.

    >>> pair_up(["Amy", "Bo", "Cy", "Cy"], {"Amy": {"Cy"}, "Bo": {"Cy"}, "Cy": {"Amy", "Bo"}})
    [('Amy', 'Cy'), ('Bo', 'Cy')]
    """
    if not waiting:
        return []
    choices = {a: [b for b in waiting if b in allowed[a]] for a in waiting}
    person = min(waiting, key=lambda person: len(choices[person]))
    for partner in choices[person]:
        rest = waiting.copy()
        rest.remove(person)
        rest.remove(partner)
        if (pairs := pair_up(rest, allowed)) is not None:
            return [(person, partner), *pairs]
    return None


def names_in(line: str) -> list[str]:
    return re.findall(r"\w+", line)


def main() -> None:
    people = names_in(input())
    primaries = names_in(input().removeprefix("Primaries:"))
    twice = names_in(input().removeprefix("Twice:"))
    rounds = [re.findall(r"(\w+)\+(\w+)", line) for line in sys.stdin]

    waiting = people + twice
    random.shuffle(waiting)
    pairs = pair_up(waiting, allowed_partners(people, primaries, rounds))
    print("\n".join(f"{a}, {b}" for a, b in pairs) if pairs else "No pairing")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
