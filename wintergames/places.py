"""Where things are, in a checkout and in an installed package."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from wintergames.keys_and_signals import join_command

PACKAGE = Path(__file__).resolve().parent
CHECKOUT = None if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
CONTENT = CHECKOUT or PACKAGE / "bundled"
FIXTURES = CONTENT / "fixtures"


def cache() -> Path:
    """Return the cache folder, by the path under which other programs see it too.

    The Microsoft Store's Python redirects what it writes under %LOCALAPPDATA% to a private
    folder. Only resolving a path that exists reveals that folder, so the cache is made first.
    """
    chosen = os.environ.get("WINTERGAMES_CACHE") or user_cache_path("wintergames", appauthor=False)
    with suppress(OSError):  # Whoever needs to write there will say that it cannot.
        Path(chosen).mkdir(parents=True, exist_ok=True)
    return Path(os.path.realpath(chosen))


def shown(path: Path) -> str:
    """Return `path` as the user would type it from the current folder."""
    path, here = path.absolute(), Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def command(*arguments: str) -> str:
    """Return a command line for the user to paste, which starts the kit the way they did."""
    called = "wintergames" if Path(sys.argv[0]).stem == "wintergames" else "invoke"
    return join_command([os.environ.get("WINTERGAMES_COMMAND", called), *arguments])
