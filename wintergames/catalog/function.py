"""The JSON in which a function event's cases are written: calls, values and errors."""

import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, time
from typing import Any, NamedTuple

from wintergames.catalog.moments import parse_moment

DEEPEST = 100
WRAPPERS = 5
"""The most levels that a list of calls, or a driver's reply, puts around a value."""
MOST_DIGITS = 100_000
"""The longest whole number. Reading a much longer one would take Python minutes."""
NEW = "new"
TOO_DEEP = f"it is nested more than {DEEPEST} deep"

if 0 < sys.get_int_max_str_digits() < MOST_DIGITS:
    sys.set_int_max_str_digits(MOST_DIGITS)


class Call(NamedTuple):
    """One call of a case."""

    name: str
    """What is called. It is empty in a case that is just the arguments of the event's function."""
    arguments: dict[str, Any]
    void: bool = False
    """Whether its value is not judged."""


def loosely(name: str) -> str:
    """Normalise a name, so that letter case, `_` and `-` do not count.

    >>> loosely("at_most") == loosely("AtMost")
    True
    """
    return re.sub(r"[_-]", "", name).lower()


def parse_value(text: str) -> Any:
    """Read JSON. Raises ValueError, with a message that can follow a file's name and a comma."""
    try:
        value = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: this is not JSON ({error.msg})") from error
    except RecursionError:
        raise ValueError(f"line 1: {TOO_DEEP}") from None
    except ValueError as error:
        longest = max(re.finditer(r"\d+", text), key=lambda digits: len(digits[0]))
        line = text.count("\n", 0, longest.start()) + 1
        raise ValueError(f"line {line}: a number has more than {MOST_DIGITS:,} digits") from error
    if len(text) > 2 * DEEPEST and depth(value) > DEEPEST + WRAPPERS:
        raise ValueError(f"line 1: {TOO_DEEP}")
    return value


def _inside(values: Sequence[Any]) -> list[Any]:
    """Return all that lies directly inside these values, which are lists and tables."""
    return [item for each in values for item in (each.values() if isinstance(each, dict) else each)]


def depth(value: object) -> int:
    """Return how many lists and tables lie inside one another in the value."""
    count, level = 0, [value]
    while holders := [each for each in level if isinstance(each, list | dict)]:
        count, level = count + 1, _inside(holders)
    return count


def contents(value: object) -> Iterator[Any]:
    """Yield the value and everything inside it, at any depth."""
    level = [value]
    while level:
        yield from level
        level = _inside([each for each in level if isinstance(each, list | dict)])


def typed(value: Any, kind: str | None) -> Any:
    """Read an argument as the `kind` that `types` gives it. Raises ValueError if it is not one.

    The kind also holds for each item of a list, and null is always allowed.
    """
    if value is None or not kind:
        return value
    if isinstance(value, list):
        return [typed(item, kind) for item in value]
    if kind == "int-keys":
        if isinstance(value, dict) and all(re.fullmatch(r"0|-?[1-9][0-9]*", key) for key in value):
            return {int(key): field for key, field in value.items()}
        raise ValueError('a table whose keys are whole numbers, such as {"1": "one"}')
    moment = parse_moment(value)
    if moment and isinstance(moment.clock, date) and (kind == "datetime" or moment.is_date):
        return moment.written(as_date=kind == "date")
    raise ValueError(f'a {kind} such as "2020-01-31{"" if kind == "date" else "T12:30:00"}"')


def _call(entry: object) -> Call:
    """Read one item of a list of calls. Raises ValueError if it is none."""
    if not (isinstance(entry, dict) and isinstance(name := entry.get("call"), str)):
        raise ValueError('it must be like {"call": "push", "args": {"item": 7}}')
    if not re.fullmatch(r"[^\W\d][\w-]*", name):
        raise ValueError(f"{name!r} is no name")
    if unknown := sorted(entry.keys() - {"call", "args", "void"}):
        raise ValueError(f"{unknown[0]!r} is none of call, args and void")
    if not isinstance(arguments := entry.get("args", {}), dict):
        raise ValueError('its args must be a JSON object, such as {"item": 7}')
    if not isinstance(void := entry.get("void", False), bool):
        raise ValueError("its void must be true or false")
    return Call(name, arguments, void)


def _check_arguments(call: Call, types: Mapping[str, str]) -> None:
    """Raise ValueError if an argument is nested too deep, or is not what `types` says."""
    for name, value in call.arguments.items():
        if depth(value) > DEEPEST:
            raise ValueError(TOO_DEEP)
        try:
            typed(value, types.get(loosely(name)))
        except ValueError as error:
            raise ValueError(f"{name} must be {error}") from error


def _line_of_item(text: str, number: int) -> int:
    """Return the line in which item `number`, counted from 0, of a JSON list begins."""
    place, gap = text.index("[") + 1, re.compile(r"[\s,]*")
    for _ in range(number + 1):
        start = gap.match(text, place).end()  # type: ignore[union-attr]
        _, place = json.JSONDecoder().raw_decode(text, start)
    return text.count("\n", 0, start) + 1


def parse_calls(text: str, types: Mapping[str, str], *, has_class: bool) -> list[Call]:
    """Read a case's input: a function's arguments, or a list of calls. Raises ValueError.

    `types` has the kinds of arguments, by their loose names. A class's `new` comes back as void.
    """
    value, calls = parse_value(text), []
    if not (isinstance(value, dict) or (isinstance(value, list) and value)):
        raise ValueError(
            'line 1: the arguments must be a JSON object, such as {"year": 1900}, '
            "or a list of calls"
        )
    for number, entry in enumerate(value if isinstance(value, list) else [value]):
        try:
            call = _call(entry) if isinstance(value, list) else Call("", entry)
            _check_arguments(call, types)
        except ValueError as error:
            is_list = isinstance(value, list)
            where = f"{_line_of_item(text, number)}: in call {number + 1}," if is_list else "1:"
            raise ValueError(f"line {where} {error}") from error
        calls.append(call._replace(void=True) if has_class and call.name == NEW else call)
    return calls


def is_list(calls: Sequence[Call]) -> bool:
    """Return whether a case is written as a list of calls, even if of only one."""
    return bool(calls[0].name)


def parse_values(text: str, calls: Sequence[Call]) -> list[Any]:
    """Read an answer as one value for each call, with None for a void one. Raises ValueError."""
    values = parse_value(text) if is_list(calls) else [parse_value(text)]
    if not (isinstance(values, list) and len(values) == len(calls)):
        raise ValueError(f"line 1: it must be a list with one value for each call, so {len(calls)}")
    if depth(values) > DEEPEST + 1:
        raise ValueError(f"line 1: {TOO_DEEP}")
    pairs = zip(calls, values, strict=True)
    return [None if call.void and not is_error(value) else value for call, value in pairs]


def answer_json(values: Sequence[Any], calls: Sequence[Call]) -> str:
    """Write the values of a case's calls as its answer. `parse_values` does the reverse."""
    return as_json(values if is_list(calls) else values[0])


def is_error(value: object) -> bool:
    """Return whether the value stands for a call that fails."""
    return isinstance(value, dict) and list(value) == ["error"] and isinstance(value["error"], str)


def _iso_text(value: object) -> str:
    if isinstance(value, date | time):
        return value.isoformat()
    raise TypeError(f"JSON cannot hold a {type(value).__name__}")


def as_json(value: object) -> str:
    """Write a value as one line of JSON. Only a lone surrogate, which no file holds, is escaped."""
    text = json.dumps(value, ensure_ascii=False, default=_iso_text)
    return text.encode(errors="backslashreplace").decode() + "\n"
