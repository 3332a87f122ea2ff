"""Cleaners and checks for the events that use a word list or the folder `Scripts/`.

The Python solutions read `Scripts/` as it is, so it is rewritten only under `--exact`.
"""

import re
import time
from pathlib import Path

from common.cleaned_files import remove_from_copy, set_cleaned_bytes, set_cleaned_file
from common.errors import InputError, quote_path
from common.exact import EXACT, python_only
from common.files import (
    WORDLIST,
    is_text_file,
    read_file,
    read_wordlist,
    require_folder,
    require_safe_to_copy,
    walk,
)
from common.layouts import SCRAMBLES
from common.text import read_exact_line, require_count, require_match, with_line_feeds
from common.typed import each_listed, read_digits

TEN_DAYS = 10 * 24 * 60 * 60
PLAIN_NAME = r"(?!\.)[ -~]+"
LONE_CR = r"\r(?!\n)"
# Some languages take these for k, s and i when they ignore letter case.
LOOKALIKES = "[\N{KELVIN SIGN}ſıİ]"


def clean_phone_number() -> None:
    """Clean the seven digits and the word list of `phone-number`."""
    print(read_digits(7))
    _clean_wordlist()


def clean_password() -> None:
    """Clean the password and the word list of `strong-password`."""
    print(read_exact_line("password"))
    _clean_wordlist()


def clean_scrambles() -> None:
    """Clean the scrambles and the word list of `unscramble`."""
    for word in require_count(each_listed(SCRAMBLES), "scrambles", 1, 100):
        print(require_match(word, "[A-Za-z]+", "a scramble of ASCII letters"))
    if not _clean_wordlist():
        raise InputError(f"{WORDLIST} is empty")


def _clean_wordlist() -> list[str]:
    """Record the cleaned word list, and return all entries of the user's list."""
    entries = read_wordlist()
    lookalike = re.compile(LOOKALIKES)
    set_cleaned_file(WORDLIST, [entry for entry in entries if not lookalike.search(entry)])
    return entries


def check_files_to_gather() -> None:
    """Check the folders of `get-together`. Under `--exact`, rewrite files of an unusual form."""
    scripts, result = require_folder("Scripts"), require_folder("Temp") / "Newfile.txt"
    if result.is_dir():
        raise InputError(f"{quote_path(result)} is a folder")
    files = sorted(filter(is_text_file, scripts.iterdir()), key=lambda f: (f.name.lower(), f.name))
    texts = [read_file(file) for file in files]
    if EXACT.get() and not _follow_statement(files, texts):
        # Only the files' order shows in the answer, so they can be renamed to numbers.
        remove_from_copy(*files)
        for number, text in enumerate(texts):
            set_cleaned_bytes(scripts / f"{number:09}.txt", with_line_feeds(text).encode())


def _follow_statement(files: list[Path], texts: list[str]) -> bool:
    """Return whether `files`, whose contents are `texts`, have the statement's names and bytes."""
    return (
        len({file.name.lower() for file in files}) == len(files)
        and all(re.fullmatch(PLAIN_NAME, file.name) for file in files)
        and [file.read_bytes() for file in files] == [text.encode() for text in texts]
        and not any(re.search(LONE_CR, text) for text in texts)
    )


def check_files_to_back_up() -> None:
    """Check that `squashing-bugs` can copy its files without losing any."""
    scripts, old = require_folder("Scripts"), require_folder("old")
    latest = time.time() - TEN_DAYS
    files = sorted(f for f in walk(scripts) if is_text_file(f) and f.stat().st_mtime < latest)
    require_safe_to_copy(files, old)
    for file in files:
        if not all(re.fullmatch(PLAIN_NAME, name) for name in file.parts):
            python_only(quote_path(file), "a name that starts with a dot or is not ASCII")
    if EXACT.get():
        # The statement has no earlier backups. These are identical, and will be made again.
        remove_from_copy(*(old / file.name for file in files))
