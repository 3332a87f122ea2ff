"""Pool Party: a sloping pool holds as much as a flat one of its mean depth.

Sizes are exact fractions, so nothing is rounded but the litres, once, at the end.
"""

from fractions import Fraction
from typing import NamedTuple

from common.errors import run
from common.layouts import POOLS
from common.numbers import metres
from common.records import yes_or_no
from common.tables import Row, filled, read_table
from common.text import Field

LITRES_PER_CUBIC_METRE = 1000


class Pool(NamedTuple):
    customer: str
    length: Fraction
    width: Fraction
    depths: list[Fraction]  # One for a flat pool, and one for each end of a sloping pool.


def litres(pool: Pool) -> int:
    mean_depth = Fraction(sum(pool.depths), len(pool.depths))
    exact = pool.length * pool.width * mean_depth * LITRES_PER_CUBIC_METRE
    return int(exact + Fraction(1, 2))  # `round` would take a half to the even neighbour.


def parse_size(cell: Field) -> Fraction:
    return Fraction(*metres(cell, high=1000))


def parse_pool(row: Row) -> Pool:
    _, customer, length, width, depth, slope, start, end = row.fields()
    used = [start, end] if yes_or_no(slope) else [depth]
    for cell in (depth, start, end):
        if cell.text:  # An unused cell may be empty, but nonsense there means a damaged row.
            parse_size(cell)
    name = filled(customer, "a customer")
    return Pool(name, parse_size(length), parse_size(width), [parse_size(cell) for cell in used])


def describe(pool: Pool) -> str:
    return f"Name: {pool.customer}\nVolume in Liters: {litres(pool)}"


def main() -> None:
    pools = [parse_pool(row) for row in read_table(POOLS)]
    print(*map(describe, pools), sep="\n\n")


if __name__ == "__main__":
    run(main)
