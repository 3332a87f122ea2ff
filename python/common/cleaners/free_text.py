"""Cleaners for the input in which nearly every character counts."""

import re
from collections.abc import Iterable

from common.errors import InputError
from common.text import (
    Field,
    each_line,
    line_at,
    read_text,
    require_count,
    require_distinct,
    require_match,
    with_line_feeds,
)
from common.typed import between_labels

LONGEST_MESSAGE = 50_000_000


def clean_text() -> None:
    """Pass the text on unchanged, except for its byte order mark."""
    print(read_text(), end="")


def clean_columns() -> None:
    """Clean the line ends for `vertical-text`, and refuse an input whose answer is too large.

    The answer pads every line to the longest, so a small input can make a vast one.
    """
    text = with_line_feeds(read_text())
    if text and not text.endswith("\n"):
        text += "\n"
    height = text.count("\n")
    widest = LONGEST_MESSAGE // max(height, 1)
    if too_wide := re.search(f"(?m)^.{{{widest + 1}}}", text):
        raise InputError(
            f"line {line_at(text, too_wide.start())}: {height:,} lines padded to the length of "
            f"this one make a message of more than {LONGEST_MESSAGE:,} characters"
        )
    print(text, end="")


def clean_scramble_and_words() -> None:
    """Clean the scramble and the list of words for `word-scramble`."""
    lines: Iterable[Field] = each_line()
    # A scramble has no space, so a first line with one may be a label such as `input data:`.
    if " " in next(iter(lines)).trimmed().text:
        lines = between_labels(lines)
    words = map(_parse_ascii_word, lines)
    scramble = next(words)
    candidates = require_count(words, "words", 3, 60)
    texts = [word.text for word in candidates]
    require_distinct(candidates, texts, "word")
    print(scramble.text, *texts, sep="\n")


def _parse_ascii_word(line: Field) -> Field:
    """Trim `line`, and refuse it unless it is one word in printable ASCII."""
    return line.with_text(require_match(line.trimmed(), "[!-~]+", "one word in printable ASCII"))
