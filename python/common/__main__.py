"""`python -m common EVENT [--exact]`: the cleaning step as a filter, for any language."""

import shutil
import sys
from argparse import ArgumentParser

from common.cleaning import clean
from common.errors import run
from common.exact import EXACT


def main() -> None:
    parser = ArgumentParser("python -m common", description="Print an input in its clean form.")
    parser.add_argument("event", help="an event's id, such as pool-party")
    parser.add_argument(
        "--exact",
        action="store_true",
        help="refuse what only the Python solution reads, and REWRITE the event's files in the "
        "current folder, which must be a copy",
    )
    options = parser.parse_args()
    del sys.argv[1:]  # These are no arguments of the event's.
    EXACT.set(options.exact)
    text = clean(options.event)
    if text is None:
        shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)
    else:
        sys.stdout.write(text)


if __name__ == "__main__":
    run(main)
