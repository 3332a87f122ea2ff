"""Simon Says "Multiply By 4": do as he says, a step to a line.

`Decimal` carries 28 digits and can round half up, which `round` and a float's format do not.
"""

from decimal import ROUND_HALF_UP, Decimal


def simon_says(number: int) -> Decimal:
    """
    >>> simon_says(100)
    Decimal('3.92')
    >>> simon_says(14)  # Twice 14 is less than 30, so nothing is left.
    Decimal('0.00')
    """
    doubled = number * 2
    divided = doubled // 30  # This drops the fraction.
    raised = divided**5
    multiplied = raised * 4
    root = Decimal(multiplied).sqrt()
    return (root / 45).quantize(Decimal("0.01"), ROUND_HALF_UP)


def main() -> None:
    print(simon_says(int(input())))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
