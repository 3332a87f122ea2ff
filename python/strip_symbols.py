"""The Third Time Was Not a Charm: name what stays, and delete everything else."""

import re

from common.errors import run
from common.text import read_text

CLUTTER = r"[^A-Za-z0-9 \r\n]+"  # Spelled out, as \w would keep underscores and accents.


def without_symbols(text: str) -> str:
    return re.sub(CLUTTER, "", text)


def main() -> None:
    print(without_symbols(read_text()), end="")


if __name__ == "__main__":
    run(main)
