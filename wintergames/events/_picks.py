"""Strategies for the events that are given their random numbers."""

from collections.abc import Sequence
from itertools import cycle, islice

from hypothesis import strategies as st

# Each order of magnitude is as likely as any other. Drawn from one range, most would be missed.
_ANY_SIZE = st.one_of(
    st.integers(0, 10),
    *(st.integers(10**power, 10 ** (power + 1)) for power in range(1, 18)),
    st.sampled_from([52, 51, 53, 104]),
    st.sampled_from([2**31 - 1, 2**31, 2**32, 2**53 + 1, 10**18]),
)


def _filled(drawn: list[int], repeat: bool, count: int) -> list[int]:
    return list(islice(cycle(drawn) if repeat else drawn + [0] * count, count))


def picks(count: int, number: st.SearchStrategy[int] = _ANY_SIZE) -> st.SearchStrategy[list[int]]:
    """`count` numbers, by default of any size from 0 to 10^18.

    Usually only the first few are drawn, and then repeated or followed by zeros.
    That is much quicker than drawing them all, both to generate and to shrink.
    """
    drawn = st.lists(number, min_size=1, max_size=count)
    return st.builds(_filled, drawn, st.booleans(), st.just(count))


def _wrapped(numbers: Sequence[int], per_line: int, gap: str) -> list[str]:
    words = [str(number) for number in numbers]
    return [gap.join(words[start : start + per_line]) for start in range(0, len(words), per_line)]


def over_lines(numbers: st.SearchStrategy[Sequence[int]]) -> st.SearchStrategy[list[str]]:
    """The numbers on one line or on many, with various gaps between them."""
    per_line = st.sampled_from([100, 1, 2, 13, 51])
    return st.builds(_wrapped, numbers, per_line, st.sampled_from([" ", "   ", "\t"]))
