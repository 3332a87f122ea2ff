"""What a test may need that Windows or macOS lacks. Such a test is skipped there, and says why."""

import sys

import pytest

from support import LANGUAGES
from wintergames.languages import runtimes

WINDOWS = sys.platform == "win32"
LINUX = sys.platform == "linux"
ONLY_ON_LINUX = ("a sandbox", "Linux")
ABSENT = [
    language
    for language in (LANGUAGES if WINDOWS else [])
    if not (runtimes.can_be_installed(language) or any(runtimes.candidates(language)))
]
"""conda-forge has no Windows build of these, and they are not on PATH."""


def lacking(what):
    return f"It needs {what}, which this system lacks."


def lacks(what):
    return WINDOWS or (what in ONLY_ON_LINUX and not LINUX)


def needs(what):
    return pytest.mark.skipif(lacks(what), reason=lacking(what))


def require(what):
    """Skip the rest of a test, or a whole module."""
    if lacks(what):
        pytest.skip(lacking(what), allow_module_level=True)
