"""The kinds of event, a file each. A kind knows how to judge a program on a case."""

from wintergames import places
from wintergames.catalog.event import Event
from wintergames.errors import InputError
from wintergames.judging.comparisons import Comparison, comparison_of
from wintergames.judging.kinds.dialogue import Dialogue
from wintergames.judging.kinds.function import Function
from wintergames.judging.kinds.kind import Kind
from wintergames.judging.kinds.own_source import OwnSource
from wintergames.judging.kinds.text import Text


def kind_of(event: Event) -> Kind:
    """Return the event's kind. Raises InputError if its rules are broken or do not fit its keys."""

    def misfit(problem: str) -> InputError:
        return InputError(f"{places.shown(event.home)} {problem}.")

    defines = event.defines | {event.withheld}
    if event.function and defines & {"referee", "own_source"}:
        raise misfit("has a [function], so its rules can have no referee or own_source")
    if event.validator and defines & {"check", "referee", "own_source"}:
        raise misfit("has a `validator`, so its rules can have only `inputs`")
    if "referee" in defines:
        return Dialogue(event, Comparison(event))
    if event.input == "dialogue":
        raise misfit("is a dialogue, but its rules have no referee")
    if "own_source" in defines:
        return OwnSource(event, Comparison(event))
    return (Function if event.function else Text)(event, comparison_of(event))
