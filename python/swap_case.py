"""If at First You Don't Succeed: one translation table makes all the repairs at once.

`str.swapcase` will not do, as it changes accented letters too.
"""

from string import ascii_lowercase, ascii_uppercase

from common.errors import run
from common.text import read_text

TYPED = ascii_lowercase + ascii_uppercase + "0123456789"
MEANT = ascii_uppercase + ascii_lowercase + "9012345678"


def repaired(text: str) -> str:
    return text.translate(str.maketrans(TYPED, MEANT))


def main() -> None:
    print(repaired(read_text()), end="")


if __name__ == "__main__":
    run(main)
