"""Missing Operators: there are at most 4^5 ways to fill the gaps, so try them all, in fractions."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product


def value(first: int, steps: Sequence[tuple[str, int]]) -> Fraction:
    """The exact value: + and - start a new term, while * and / change the last one.

    >>> print(value(7, [("-", 2), ("*", 4), ("/", 3)]))
    13/3
    """
    terms = [Fraction(first)]
    for operator, number in steps:
        match operator:
            case "+":
                terms.append(Fraction(number))
            case "-":
                terms.append(Fraction(-number))
            case "*":
                terms[-1] *= number
            case "/":
                terms[-1] /= number
    return sum(terms, Fraction(0))


def solutions(numbers: Sequence[int], target: int) -> Iterator[str]:
    """Every equation that holds, with the leftmost gap changing slowest.

    >>> list(solutions([2, 2], 4))
    ['2 + 2 = 4', '2 * 2 = 4']
    """
    first, *others = numbers
    for operators in product("+-*/", repeat=len(others)):
        steps = list(zip(operators, others, strict=True))
        if value(first, steps) == target:
            rest = " ".join(f"{operator} {number}" for operator, number in steps)
            yield f"{first} {rest} = {target}"


def main() -> None:
    left, target = input().split("=")
    numbers = [int(number) for number in left.split("?")]
    print("\n".join(solutions(numbers, int(target))) or "No solution")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
