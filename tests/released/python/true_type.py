"""True Type: each value of the Fonts key is a font, and its name (not its file) tells its kind."""

from collections.abc import Iterable

from common.errors import run
from common.registry import read_value_names


def true_type_fonts(names: Iterable[str]) -> list[str]:
    return [name for name in names if "TrueType" in name]


def main() -> None:
    names = read_value_names()
    fonts = true_type_fonts(names)
    print(*fonts, "", f"TrueType: {len(fonts)}", f"Total: {len(names)}", sep="\n")


if __name__ == "__main__":
    run(main)
