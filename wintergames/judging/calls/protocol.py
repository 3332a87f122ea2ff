"""Write the request that a driver reads, and read the replies that it prints.

docs/functions.md has the protocol for a user's own driver. The kit's own drivers speak a stricter
form of it, in which no value is bent:

- The request is always `{"class": …, "calls": […]}`, and each call also says if it is `new`.
- In the arguments, every JSON object is a tag: `keys` with `values` is a table, `integer` and
  `float` hold numbers as text, `date` and `datetime` hold ISO 8601, and `codes` holds the code
  points of text that is not valid Unicode.
- Every line starts with `{"call": N`. One before the call has the fields of a `Binding`, and one
  after it has `value`, `error` or `slip`, perhaps with the error's `type` and `trace`.
  No call follows a `slip`, which is a mistake in the code. After a `new` that fails, each call to
  the instance repeats its error.
- With `unrolled`, the value is the list of all that the function returned, since PowerShell and
  Perl return a list item by item. With `or_error`, it wrote an error and returned nothing.
- `shapes.py` has the tags that a value may hold.
"""

import json
import math
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from wintergames.catalog.case import Case
from wintergames.catalog.function import Call, contents, is_list, parse_value
from wintergames.catalog.moments import Moment
from wintergames.errors import UnavailableError
from wintergames.judging.calls import cases
from wintergames.languages.language import HELPERS, Language
from wintergames.languages.notation import BigInteger, notation_of
from wintergames.languages.runnable import Runnable

REPLIES = ('{"value":', '{"error":', '{"slip":')
"""How a reply from a user's driver starts."""
NUMBERED = re.compile(r'\{"call": ?(\d{1,9}),')


@cache
def has_own_driver(language: Language | None) -> bool:
    """Return whether the language's driver is one of the kit's."""
    return bool(language and language.driver and language.driver.is_relative_to(HELPERS))


def _tagged(value: Any) -> Any:
    """Convert an argument to JSON that every language's library reads without loss."""
    if isinstance(value, dict):
        return {"keys": list(map(_tagged, value)), "values": list(map(_tagged, value.values()))}
    if isinstance(value, list):
        return list(map(_tagged, value))
    if isinstance(value, Moment):
        return {"date" if value.is_date else "datetime": str(value)}
    if isinstance(value, BigInteger) or cases.is_big(value):
        return {"integer": str(value)}
    if isinstance(value, float) and not math.isfinite(value):
        return {"float": json.dumps(value)}
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        return {"codes": list(map(ord, value))}
    return value


def _exact_arguments(runnable: Runnable, call: Call) -> Any:
    """Tag the call's arguments. Raises UnavailableError if the language cannot hold one."""
    notation = notation_of(runnable.program.language)
    arguments = cases.arguments_for(runnable.event, call, notation)
    for each in contents(arguments):
        if isinstance(each, Moment) and len(each.decimals) > notation.time_digits:
            raise UnavailableError(
                f"{notation.title} cannot be given the time {each}: its times have "
                f"{notation.time_digits or 'no'} decimals of a second."
            )
    return _tagged(arguments)


def request_for(runnable: Runnable, case: Case, calls: Sequence[Call]) -> str:
    """Return the JSON that the driver, or else the program itself, reads for the case."""
    event, language_id = runnable.event, runnable.program.language_id
    assert event.function
    if not runnable.through_driver:
        return json.dumps(parse_value(case.text or "{}")) + "\n"
    is_exact, entries = has_own_driver(runnable.program.language), []
    for call in calls:
        entry: dict[str, Any] = {
            "function": event.function.name_in(language_id, call.name) or call.name,
            "arguments": _exact_arguments(runnable, call) if is_exact else call.arguments,
            "pipeline": cases.piped_name(event, call) if case.piped else None,
        }
        if not (is_exact or is_list(calls)):
            return json.dumps(entry) + "\n"
        entries.append({**entry, "new": cases.is_constructor(event, call), "void": call.void})
    class_name = event.function.class_in(language_id) if is_list(calls) else ""
    return json.dumps({"class": class_name or None, "calls": entries}) + "\n"


def plain_replies(output: str, count: int) -> tuple[list[dict[str, Any]], str]:
    """Return the last `count` replies of a user's driver, and all else that was printed.

    Raises ValueError if a reply is not JSON.
    """
    lines = output.split("\n")
    places = [at for at, line in enumerate(lines) if line.startswith(REPLIES)][-count:]
    printed = [line for at, line in enumerate(lines) if at not in places]
    return [parse_value(lines[at]) for at in places], "\n".join(printed).strip()


def numbered_replies(output: str, count: int) -> tuple[list[dict[str, Any]], str]:
    """Return what one of the kit's drivers said of each call that it began, and all else printed.

    Raises ValueError if a reply holds a number that is too long to read.
    """
    replies: list[dict[str, Any]] = []
    printed: list[str] = []
    *lines, unfinished = output.split("\n")
    for line in lines:
        found = NUMBERED.match(line)
        if not found or int(found[1]) >= count or int(found[1]) > len(replies):
            printed.append(line)
            continue
        if int(found[1]) == len(replies):
            replies.append({})
        replies[int(found[1])] |= parse_value(line)
        if printed[-1:] == [""]:  # The driver puts a line end before each of its lines.
            printed.pop()
    return replies, "\n".join([*printed, "" if NUMBERED.match(unfinished) else unfinished]).strip()
