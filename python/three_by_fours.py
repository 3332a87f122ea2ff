"""Three by Fours: try the products 4, 44, 444 and so on, which are far fewer than the numbers."""


def least_number(multiplier: int, digit: int) -> int | None:
    """The least N for which multiplier × N is written with this digit alone.

    Each product's remainder decides the next one's. There are only `multiplier` remainders,
    so if that many products do not reach 0, they go round in a circle that never will.

    >>> least_number(3, 4), least_number(7, 4), least_number(5, 4)
    (148, 63492, None)
    """
    product = 0
    for _ in range(multiplier):
        product = 10 * product + digit
        if product % multiplier == 0:
            return product // multiplier
    return None


def main() -> None:
    multiplier, digit = map(int, input().split())
    print(least_number(multiplier, digit) or "No number")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
