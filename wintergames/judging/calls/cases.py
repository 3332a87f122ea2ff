"""Read a function event's cases, and what they show of its functions and their values."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.function import NEW, Call, contents, loosely, parse_values, typed
from wintergames.catalog.stored import stored_cases
from wintergames.errors import RulesError
from wintergames.languages.notation import NOTATIONS, BigInteger, Notation, Parameter, Signature
from wintergames.languages.program import Program

LARGEST_EXACT = 2**53
"""A double holds every whole number up to this one."""


def is_driven(event: Event, program: Program) -> bool:
    """Return whether a driver calls the program. If not, it reads and prints JSON itself."""
    return bool(event.function and program.language and program.language.driver)


def calls_of(event: Event, case: Case) -> list[Call]:
    """Return the case's calls. A case that is just arguments has one."""
    return _parsed(event, case.text or "{}")


@lru_cache(maxsize=16)
def _parsed(event: Event, text: str) -> list[Call]:
    """Read a case's input once, although each stage of judging asks for its calls."""
    assert event.function
    try:
        return event.function.parse_calls(text)
    except ValueError as error:  # Only generated cases get here; others are checked on reading.
        raise RulesError(f"a generated input, {error}") from error


def expected_values(case: Case, calls: Sequence[Call]) -> list[Any]:
    """Return what each of the case's calls must give, or an empty list if that is not known."""
    return parse_values(case.expected.text, calls) if case.expected else []


def is_constructor(event: Event, call: Call) -> bool:
    return bool(event.function and event.function.class_name and call.name == NEW)


def piped_name(event: Event, call: Call) -> str | None:
    """Return the event's pipeline argument as the call spells it, or None if it has none."""
    if not event.function or not event.function.pipeline or event.function.class_name:
        return None
    wanted = loosely(event.function.pipeline)
    return next((name for name in call.arguments if loosely(name) == wanted), None)


@lru_cache(maxsize=64)
def _stored(event: Event) -> list[tuple[Case, Call, Any]]:
    """Return every call of every stored case, with its case and its expected value."""
    found = []
    for case in stored_cases(event):
        calls = calls_of(event, case)
        pairs = zip(calls, expected_values(case, calls), strict=False)
        found += [(case, call, value) for call, value in pairs]
    return found


@lru_cache(maxsize=256)
def examples(event: Event, name: str) -> list[Any]:
    """Return what the calls to `name` give in the visible cases, which shows an answer's shape."""
    return [value for case, call, value in _stored(event) if call.name == name and not case.secret]


def is_big(value: object) -> bool:
    """Return whether the value is a whole number that a double may not hold."""
    return isinstance(value, int) and abs(value) > LARGEST_EXACT


@lru_cache(maxsize=64)
def has_big_integers(event: Event, *, visible_only: bool = False) -> bool:
    """Return whether a stored case has a whole number past 2^53, in its input or its answer."""
    seen = ([c.arguments, v] for case, c, v in _stored(event) if not (visible_only and case.secret))
    return any(is_big(each) for values in seen for each in contents(values))


def _with_big_integers(value: Any) -> Any:
    if isinstance(value, dict):
        return dict(zip(value, map(_with_big_integers, value.values()), strict=True))
    if isinstance(value, list):
        return list(map(_with_big_integers, value))
    return BigInteger(value) if type(value) is int else value


def arguments_for(event: Event, call: Call, notation: Notation) -> dict[str, Any]:
    """Return the call's arguments as a language gets them, with dates and big integers."""
    assert event.function
    kinds = event.function.loose_types
    arguments = {n: typed(value, kinds.get(loosely(n))) for n, value in call.arguments.items()}
    if notation.big_integers and has_big_integers(event):
        return {name: _with_big_integers(value) for name, value in arguments.items()}
    return arguments


def name_for(event: Event, call: Call, language_id: str) -> str:
    """Return the name of what the call calls, as the language's skeleton spells it."""
    function, notation = event.function, NOTATIONS.get(language_id, Notation())
    assert function
    if is_constructor(event, call):
        return function.class_in(language_id)
    if chosen := function.name_in(language_id, call.name):
        return notation.function(chosen)
    if function.class_name:
        return notation.method(call.name)
    is_a_command = language_id == "powershell" and re.search("-[A-Z]", call.name)
    return call.name if is_a_command else notation.identifier(call.name)


def _parameters(event: Event, calls: Sequence[tuple[Case, Call]]) -> list[Parameter]:
    """Infer one function's parameters from the calls to it. Optional ones come last.

    Secret cases add no parameter. They do add samples, so that a type will suit them too.
    """
    samples = defaultdict(list)
    for _, call in calls:
        for name, value in arguments_for(event, call, Notation()).items():
            samples[name].append(value)
    visible = [call for case, call in calls if not case.secret]
    piped = {piped_name(event, call) for call in visible}
    found = (
        Parameter(n, samples[n], any(n not in call.arguments for call in visible), n in piped)
        for n in dict.fromkeys(name for call in visible for name in call.arguments)
    )
    return sorted(found, key=lambda parameter: parameter.optional)


def signatures(event: Event, language_id: str) -> list[Signature]:
    """Describe each function, or each member of the class, that the visible cases call."""
    by_name: dict[str, list[tuple[Case, Call]]] = defaultdict(list)
    for case, call, _ in _stored(event):
        by_name[name_for(event, call, language_id)].append((case, call))
    found = (
        Signature(
            name,
            _parameters(event, calls),
            is_void=all(call.void for _, call in calls),
            is_constructor=is_constructor(event, calls[0][1]),
        )
        for name, calls in by_name.items()
        if not all(case.secret for case, _ in calls)
    )
    return sorted(found, key=lambda signature: not signature.is_constructor)


def usages(event: Event) -> dict[str, list[str]]:
    """Return how the event's functions, or its class's members, are called, by language."""
    if not (function := event.function):
        return {}
    return {
        notation.title: [
            notation.usage(each, function.class_in(language_id))
            for each in signatures(event, language_id)
        ]
        for language_id, notation in NOTATIONS.items()
    }


def how_to_read(event: Event) -> str:
    """Say what a program with no driver must do, in words that follow "In any other language,"."""
    if any(call.name for _, call, _ in _stored(event)):
        return (
            "read the JSON list of calls from standard input, and print the list of their values."
        )
    return "read the arguments as a JSON object from standard input, and print the value as JSON."
