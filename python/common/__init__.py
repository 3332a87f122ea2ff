"""The cleaning step: it turns what people type and save into the form that a statement gives.

docs/input.md shows the forms. `cleaners/` has a function for each event, and the other modules
are the pieces that those functions are made of. The kit runs the step as `python -m common`, and
a solution that runs in place takes it through `with_clean_input`.

Learners' programs import these pieces too. tests/released/python/ shows which names must stay.
"""

import os
from collections.abc import Callable


def with_clean_input(main: Callable[[], None], script: str) -> Callable[[], None]:
    """A solution's `main`, with the cleaning step in front. The script's name tells the event."""
    if os.environ.get("WINTERGAMES_INPUT") == "clean":  # The kit sets it for what it runs.
        return main
    from common.cleaning import in_front_of  # Only here, so that a judged program starts quickly.

    return in_front_of(main, script)
