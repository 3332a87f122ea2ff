"""Show text that programs and users wrote, without letting it act on a terminal or a parser."""

import re
import unicodedata

NAMED = {"\t": "→", "\r": "␍", "\n": "␊", "\x1b": "␛"}
NOT_PLAIN_ASCII = re.compile(r"[^ -~]")
IN_NAMES = "\u00a0\u200c\u200d\u202f\u3000"
"""The spaces and joiners that people's names are written with."""


def _shown(match: re.Match[str]) -> str:
    character = match[0]
    if character in NAMED:
        return NAMED[character]
    if "\udc80" <= character <= "\udcff":  # A byte that was not UTF-8.
        return f"\\x{ord(character) - 0xDC00:02x}"
    invisible = unicodedata.category(character)[0] in "CZ"
    return f"<U+{ord(character):04X}>" if invisible else character


def visible(line: str) -> str:
    """Return `line` with a visible sign for each character that has no glyph of its own."""
    return NOT_PLAIN_ASCII.sub(_shown, line)


def escape_control_chars(text: str) -> str:
    """Return `text` with signs for its control characters, except for line feeds and tabs."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\udc80-\udcff]", _shown, text.replace("\r\n", "\n"))


def as_name(name: str) -> str:
    """Return `name` as `visible` does, but keep the spaces and joiners that names contain."""
    return NOT_PLAIN_ASCII.sub(lambda sign: sign[0] if sign[0] in IN_NAMES else _shown(sign), name)
