"""Type By Numbers: every two digits are one character's code."""


def message(digits: str) -> str:
    """
    >>> message("688246")
    'DR.'
    """
    codes = (digits[start : start + 2] for start in range(0, len(digits), 2))
    return "".join(chr(int(code)) for code in codes)


def main() -> None:
    print(message(input().strip()))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
