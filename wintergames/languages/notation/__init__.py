"""How each language with a driver writes a value, a call and a skeleton."""

from wintergames.languages.language import Language
from wintergames.languages.notation.base import (
    BigInteger,
    Binding,
    Notation,
    Parameter,
    Signature,
)
from wintergames.languages.notation.javascript import JavaScript
from wintergames.languages.notation.perl import Perl
from wintergames.languages.notation.powershell import PowerShell
from wintergames.languages.notation.python import Python

__all__ = [
    "NOTATIONS",
    "BigInteger",
    "Binding",
    "Notation",
    "Parameter",
    "Signature",
    "notation_of",
]

NOTATIONS = {
    "python": Python(),
    "powershell": PowerShell(),
    "perl": Perl(),
    "javascript": JavaScript(),
}


def notation_of(language: Language | None) -> Notation:
    """Return the language's own notation, or else the one that is based on JSON."""
    return NOTATIONS.get(language.id if language else "", Notation())
