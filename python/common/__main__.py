"""`python -m common EVENT [--copy | --exact]` runs an event's cleaner as a filter."""

import io
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path

from common.cleaned_files import write_cleaned_files
from common.cleaning import clean
from common.errors import run
from common.exact import ADVICE, EXACT


def main() -> None:
    """Clean standard input for the event on the command line, and print the result."""
    parser = ArgumentParser("python -m common", description="Print an input in its clean form.")
    parser.add_argument("event", help="an event's id, such as pool-party")
    parser.add_argument(
        "--copy",
        action="store_true",
        help="REWRITE the event's files in the current folder, which must be a copy",
    )
    parser.add_argument(
        "--exact",
        action="store_true",
        help="like --copy, but it may delete files too; refuse what only the Python solution reads",
    )
    parser.add_argument(
        "--advice", default=ADVICE.get(), help="what a refusal by --exact tells the user to do"
    )
    options = parser.parse_args()
    del sys.argv[1:]  # A dialogue's check would take these for the event's own arguments.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(newline="\n")  # Windows would change the line ends.
    EXACT.set(options.exact)
    ADVICE.set(options.advice)
    text = clean(options.event)
    if options.copy or options.exact:
        write_cleaned_files(Path())
    if text is None:
        shutil.copyfileobj(sys.stdin.buffer, sys.stdout.buffer)
    else:
        sys.stdout.write(text)


if __name__ == "__main__":
    run(main)
