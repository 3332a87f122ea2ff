"""True Type: each value of the Fonts key is a font, and its name (not its file) tells its kind."""

import re
import sys

# At the start of a line and between quotes: escaped characters, and others that are no quote.
NAME = r'(?m)^"((?:\\.|[^"\\])+)"='


def font_names(export: str) -> list[str]:
    r"""
    >>> font_names('[Fonts]\n"Sleet 10"="sleet.fon"\n')
    ['Sleet 10']
    >>> font_names(r'"Frost \"Bold\""="frostb.ttf"')
    ['Frost "Bold"']
    """
    return [re.sub(r"\\(.)", r"\1", name) for name in re.findall(NAME, export)]


def main() -> None:
    names = font_names(sys.stdin.read())
    true_type = [name for name in names if "TrueType" in name]
    print(*true_type, "", f"TrueType: {len(true_type)}", f"Total: {len(names)}", sep="\n")


if __name__ == "__main__":
    try:  # In the kit, tidy up the input first. A copy of this file runs without that.
        from common import with_clean_input

        main = with_clean_input(main, __file__)
    except ImportError:
        pass
    main()
