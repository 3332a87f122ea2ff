"""How each language with a driver writes a value, a call and a skeleton."""

from wintergames.languages.language import Language
from wintergames.languages.notation.base import (
    BigInteger,
    Binding,
    Notation,
    Parameter,
    Signature,
)
from wintergames.languages.notation.javascript import JavaScriptNotation
from wintergames.languages.notation.perl import PerlNotation
from wintergames.languages.notation.powershell import PowerShellNotation
from wintergames.languages.notation.python import PythonNotation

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
    "python": PythonNotation(),
    "powershell": PowerShellNotation(),
    "perl": PerlNotation(),
    "javascript": JavaScriptNotation(),
}


def notation_of(language: Language | None) -> Notation:
    """Return the language's own notation, or else the one that is based on JSON."""
    return NOTATIONS.get(language.id if language else "", Notation())
