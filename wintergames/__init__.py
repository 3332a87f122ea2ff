"""Solve, cross-check and practise the Winter Scripting Games. See docs/commands.md for the API.

Each is imported when it is first used, so that `import wintergames` costs next to nothing.
"""

from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` would take longer than all the rest.
if TYPE_CHECKING:
    from wintergames.api import Catalog, Grade, KitError, Result, Verdict, check, judge

__all__ = ["Catalog", "Grade", "KitError", "Result", "Verdict", "check", "judge"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'wintergames' has no attribute {name!r}")
    return getattr(import_module("wintergames.api"), name)


def __dir__() -> list[str]:
    return __all__
