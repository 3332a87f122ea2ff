"""Count Yourself In: a Python script knows where it is, so it needs no argument to read itself."""

from pathlib import Path


def count_characters(source: str) -> int:
    r"""A string is a sequence of code points, so an emoji counts once.

    >>> count_characters("# é\r\n# go\n")
    7
    """
    return sum(character not in "\r\n" for character in source)


def main() -> None:
    source = Path(__file__).read_text(encoding="utf-8-sig")  # Drops a byte order mark.
    print(count_characters(source))


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
