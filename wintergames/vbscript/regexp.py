"""The RegExp object. Its patterns are JavaScript's of 1999, which Python's nearly are."""

# ruff: noqa: N802 (The members keep Microsoft's names.)

import re
from functools import lru_cache
from itertools import islice

from .script_errors import Fault
from .values import EMPTY, Collection, HostObject, Value, text, truth

# A piece is a part of a pattern that may need translating.
PIECE = re.compile(r"\\.|\[(?:\\.|[^]\\])*]|\$|\{,", re.DOTALL)
PIECE_OF_SET = re.compile(r"\\[dswDSW]-?|-\\[dswDSW]|\\.|[\[&|~]", re.DOTALL)
# JavaScript ignores a backslash before a letter that is no escape, and Python refuses it.
PLAIN_LETTER = re.compile(r"\\[^bBdDfnrsStuvwWx\W\d]")
REPLACEMENT = re.compile(r"\$([$&`'1-9])")


def _within_set(found: re.Match[str]) -> str:
    """Translate one piece of a character set from JavaScript's syntax to Python's."""
    piece = found[0]
    if len(piece) == 1:
        return "\\" + piece
    if len(piece) == 3:  # A hyphen next to \w is no range.
        return piece.replace("-", r"\-")
    return piece[1] if PLAIN_LETTER.fullmatch(piece) else piece


@lru_cache(maxsize=256)
def _compiled(pattern: str, ignore_case: bool, multiline: bool) -> re.Pattern[str]:
    """Translate `pattern` from JavaScript's syntax to Python's, and compile it."""
    end = r"(?=[\r\n]|\Z)" if multiline else r"\Z"
    differing = {"$": end, "{,": r"\{,", "[^]": r"[\s\S]", "[]": "(?!)"}

    def translated(found: re.Match[str]) -> str:
        piece = found[0]
        if piece.startswith("[") and piece not in differing:
            return "[" + PIECE_OF_SET.sub(_within_set, piece[1:])
        return piece[1] if PLAIN_LETTER.fullmatch(piece) else differing.get(piece, piece)

    flags = re.ASCII | (re.IGNORECASE if ignore_case else 0) | (re.MULTILINE if multiline else 0)
    try:
        return re.compile(PIECE.sub(translated, pattern), flags)
    except re.error as error:
        raise Fault.PATTERN_SYNTAX.error() from error


class Match(HostObject):
    """One item of the collection that `RegExp.Execute` returns."""

    default_member = "Value"

    def __init__(self, found: re.Match[str]) -> None:
        self.Value, self.FirstIndex, self.Length = found[0], found.start(), len(found[0])
        self.SubMatches = Collection(found.groups(EMPTY))


class RegExp(HostObject):
    """A pattern and its options, which a script sets as properties."""

    type_name = "IRegExp2"
    Pattern = ""
    Global = IgnoreCase = Multiline = False

    def Test(self, subject: Value) -> bool:
        return self._pattern().search(text(subject)) is not None

    def Execute(self, subject: Value) -> Collection:
        found = self._pattern().finditer(text(subject))
        return Collection(map(Match, islice(found, None if truth(self.Global) else 1)))

    def Replace(self, subject: Value, replacement: Value) -> str:
        """Replace the first match, or all with Global. `$1`, `$&` and the like are filled in."""
        template = text(replacement)

        def filled(found: re.Match[str]) -> str:
            parts = {str(number): group for number, group in enumerate(found.groups(""), 1)}
            parts |= {"$": "$", "&": found[0]}
            if "$`" in template or "$'" in template:
                parts |= {"`": found.string[: found.start()], "'": found.string[found.end() :]}
            return REPLACEMENT.sub(lambda mark: parts.get(mark[1], mark[0]), template)

        return self._pattern().sub(filled, text(subject), count=0 if truth(self.Global) else 1)

    def _pattern(self) -> re.Pattern[str]:
        return _compiled(text(self.Pattern), truth(self.IgnoreCase), truth(self.Multiline))
