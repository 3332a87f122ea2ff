"""The cleaners, which rewrite what people type and save in the form that a statement gives.

docs/input.md shows the forms. `cleaners/` has a function for each event, and the other modules
are the parsers that those functions share. The kit runs a cleaner as `python -m common`, and a
Python solution that is started directly runs it through `with_clean_input`, the only public name.

The package uses only the standard library, because a solution must run on any Python 3.11.
"""

import os

# Every judged run of a solution imports this file, so it must not load `typing` or `collections`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def with_clean_input(main: "Callable[[], None]", script: str) -> "Callable[[], None]":
    """Wrap a solution's `main` so that its input is cleaned first.

    The file name of `script` says which event it solves. The kit sets WINTERGAMES_INPUT for the
    programs that it runs, since their input is clean already.
    """
    if os.environ.get("WINTERGAMES_INPUT") == "clean":
        return main
    from common.cleaning import wrap_solution

    return wrap_solution(main, script)
