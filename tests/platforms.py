"""What a test may need that Windows lacks. Such a test is skipped there, and says why."""

import sys

import pytest

from support import LANGUAGES
from wintergames.toolchain import runtimes

WINDOWS = sys.platform == "win32"
ABSENT = [
    language
    for language in (LANGUAGES if WINDOWS else [])
    if not (runtimes.can_be_installed(language) or any(runtimes.candidates(language)))
]
"""conda-forge has no Windows build of these, and they are not on PATH."""


def lacking(what):
    return f"It needs {what}, which this Windows lacks."


def needs(what):
    return pytest.mark.skipif(WINDOWS, reason=lacking(what))


def require(what):
    """Skip the rest of a test, or a whole module."""
    if WINDOWS:
        pytest.skip(lacking(what), allow_module_level=True)
