"""Show text that programs and users wrote, without letting it act on a terminal or a parser."""

import re
import unicodedata
from itertools import takewhile
from operator import eq

NAMED = {"\t": "→", "\r": "␍", "\n": "␊", "\x1b": "␛"}
NOT_PLAIN_ASCII = re.compile(r"[^ -~]")
WIDTH = 64


def _shown(match: re.Match[str]) -> str:
    character = match[0]
    if character in NAMED:
        return NAMED[character]
    if "\udc80" <= character <= "\udcff":  # A byte that was not UTF-8.
        return f"\\x{ord(character) - 0xDC00:02x}"
    invisible = unicodedata.category(character)[0] in "CZ"
    return f"<U+{ord(character):04X}>" if invisible else character


def visible(line: str) -> str:
    """One line, with a sign for each character that has no glyph of its own."""
    return NOT_PLAIN_ASCII.sub(_shown, line)


def harmless(text: str) -> str:
    """Text that keeps its lines and tabs, but no control character that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\udc80-\udcff]", _shown, text.replace("\r\n", "\n"))


def excerpt(text: str, most_lines: int = 14, width: int = 400) -> str:
    """The start and the end of a text, made visible."""
    lines = text.removesuffix("\n").split("\n")
    if len(lines) > most_lines:
        half = most_lines // 2
        lines = [*lines[:half], f"… {len(lines) - 2 * half:,} more lines …", *lines[-half:]]
    return "\n".join(
        visible(line[:width]) + (f"… ({len(line):,} characters)" if len(line) > width else "")
        for line in lines
    )


def side_by_side(expected: str | None, actual: str | None) -> str:
    """Two lines, cut to the part around their first difference, with a caret under it."""
    same = len(list(takewhile(bool, map(eq, expected or "", actual or ""))))
    start = max(0, same - WIDTH // 2)

    def window(line: str | None, end: int = start + WIDTH) -> str:
        if line is None:
            return "(nothing)"
        part = visible(line[start:end]).replace(" ", "·")
        return "…" * (start > 0) + part + "…" * (len(line) > start + WIDTH == end)

    rows = [
        f"expected  {window(expected) or '(a blank line)'}",
        f"actual    {window(actual) or '(a blank line)'}",
    ]
    if expected and actual:
        rows.append(" " * (len("expected  ") + len(window(expected, same))) + "^")
    return "\n".join(rows)
