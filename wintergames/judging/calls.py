"""Function events: build a driver's request, and turn its reply into an answer.

docs/functions.md describes the protocol.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wintergames.catalog.case import Case
from wintergames.catalog.event import Event
from wintergames.catalog.function import (
    as_json,
    is_error,
    loosely,
    parse_arguments,
    parse_value,
)
from wintergames.catalog.stored import stored_cases
from wintergames.errors import RulesError
from wintergames.judging.results import Result, Verdict
from wintergames.languages.language import Language
from wintergames.languages.notation import Parameter
from wintergames.languages.program import Program
from wintergames.languages.runnable import Runnable

OBJECT = "$object"
"""The field by which a driver marks an object, whose field names match in any spelling."""
REPLIES = ('{"value":', '{"error":', '{"slip":')
"""How a driver's reply starts. A slip is a mistake in the code, such as a misspelt method."""
NO_VALUE = NOT_JSON, ERROR_AS_VALUE = "not JSON", "error as value"


def is_driven(event: Event, program: Program) -> bool:
    """Whether a driver calls the program's function. If not, it reads and prints JSON itself."""
    return bool(event.function and program.language and program.language.driver)


def piped_name(event: Event, case: Case) -> str | None:
    """Return the event's pipeline argument as the case spells it, or None if it has none."""
    wanted = event.function and loosely(event.function.pipeline)
    return next((n for n in arguments_of(case) if wanted and loosely(n) == wanted), None)


def arguments_of(case: Case) -> dict[str, Any]:
    """Parse the case's text as a JSON object of arguments."""
    try:
        return parse_arguments(case.text or "{}")
    except ValueError as error:  # Only generated cases get here; others are checked on reading.
        raise RulesError(f"a generated input, {error}") from error


def request_for(runnable: Runnable, case: Case) -> str:
    """Return the JSON that the driver, or else the program itself, reads for the case."""
    event, request = runnable.event, arguments_of(case)
    assert event.function
    if runnable.through_driver:
        name = event.function.name_in(runnable.program.language_id)
        piped = piped_name(event, case) if case.piped else None
        request = {"function": name, "arguments": request, "pipeline": piped}
    return json.dumps(request) + "\n"


@lru_cache(maxsize=64)
def examples(event: Event) -> list[Any]:
    """Return the expected values of the visible cases, which show the shape of an answer."""
    visible = (case for case in stored_cases(event) if not case.secret)
    return [parse_value(case.expected.text) for case in visible if case.expected]


def parameters(event: Event) -> list[Parameter]:
    """Infer the function's parameters from the visible cases. Optional ones come last."""
    cases = [case for case in stored_cases(event) if not case.secret]
    samples: dict[str, list[Any]] = defaultdict(list)
    for case in cases:
        for name, value in arguments_of(case).items():
            samples[name].append(value)
    piped = {piped_name(event, case) for case in cases}
    found = (Parameter(n, s, len(s) < len(cases), n in piped) for n, s in samples.items())
    return sorted(found, key=lambda parameter: parameter.optional)


def conformed(value: Any, samples: Sequence[Any], language: Language | None) -> Any:
    """Adjust a returned value to the shape of the expected `samples`, where that is left open.

    An object's fields take the samples' spelling. In a language that cannot tell them apart, a
    single item becomes a list or the reverse, and 1 and 0 become true and false.
    """
    lists = [sample for sample in samples if isinstance(sample, list)]
    items = [item for sample in lists for item in sample]
    if language and language.blurs_lists:
        value = _listed_as(value, samples, items)
    if language and language.blurs_booleans and {type(sample) for sample in samples} == {bool}:
        return bool(value) if value in (0, 1, "", None) else value
    if isinstance(value, list):
        return [conformed(item, items[:100], language) for item in value]
    if not isinstance(value, dict):
        return value
    tables = [sample for sample in samples if isinstance(sample, dict)]
    if value.get(OBJECT) is True:
        names = {loosely(name): name for table in reversed(tables) for name in table}
        value = {names.get(loosely(n), n): field for n, field in value.items() if n != OBJECT}
    return {
        name: conformed(field, [table[name] for table in tables if name in table], language)
        for name, field in value.items()
    }


def _listed_as(value: Any, samples: Sequence[Any], items: Sequence[Any]) -> Any:
    """Wrap or unwrap `value`, so that it is a list only if the samples are lists.

    PowerShell and Perl cannot tell a list of one from its item, nor an empty list from nothing.
    `items` holds the items of the samples that are lists.
    """
    wants_list = isinstance(next((s for s in samples if s is not None), None), list)
    wants_rows = any(isinstance(item, list) for item in items)
    if not isinstance(value, list):
        return ([] if value is None else [value]) if wants_list else value
    if not wants_list and len(value) < 2:
        return _listed_as(value[0], samples, items) if value else None
    return value[0] if len(value) == 1 and isinstance(value[0], list) and not wants_rows else value


def call_failed(message: str) -> str:
    return f"The call failed: {' '.join(message.split())[:300]}"


def _crashed_by_slip(ran: Result, message: str) -> Result:
    """Turn the run into a crash. If its case asks for an error, say why this one does not count."""
    reason, expected = call_failed(message), ran.case.expected
    if expected and is_error(parse_value(expected.text)):
        reason = f"A slip in the code is not the error that this case asks for. {reason}"
    return replace(ran, verdict=Verdict.CRASH, reason=reason, answer=None)


def answered(ran: Result) -> Result:
    """Replace the output of a run that ended well by the function's value, as one line of JSON.

    Whatever else a driven function printed moves to `stderr`. The result fails if the output holds
    no valid value, or if the driver reports a slip.
    """
    assert ran.answer
    text = ran.answer.text
    if driven := is_driven(ran.event, ran.program):
        lines = text.split("\n")
        place = max((at for at, line in enumerate(lines) if line.startswith(REPLIES)), default=None)
        if place is None:
            reason = "It ended the program before the function gave a value."
            return replace(ran, verdict=Verdict.CRASH, reason=reason)
        text, printed = lines[place], "\n".join(lines[:place] + lines[place + 1 :]).strip()
        ran = replace(ran, stderr=f"{printed}\n{ran.stderr}" if printed else ran.stderr)
    elif not text.strip():
        reason = "It printed nothing. The answer is one JSON value."
        return replace(ran, verdict=Verdict.WRONG_ANSWER, rule=NOT_JSON, reason=reason)
    try:
        value = parse_value(text)
    except ValueError as error:
        reason = f"The answer must be one JSON value. In the output, {error}."
        return replace(ran, verdict=Verdict.WRONG_ANSWER, rule=NOT_JSON, reason=reason)
    if driven and "slip" in value:
        return _crashed_by_slip(ran, str(value["slip"]))
    if driven and is_error(value.get("value")):
        reason = "The function gave an error as its value. A call fails by an exception."
        return replace(ran, verdict=Verdict.WRONG_ANSWER, rule=ERROR_AS_VALUE, reason=reason)
    own = [parse_value(ran.case.expected.text)] if ran.case.expected else []
    # PowerShell may write an error record and return nothing. That is a failed call if an error is
    # expected, and otherwise an empty answer.
    if driven and "or_error" in value and any(map(is_error, own or examples(ran.event))):
        value = {"error": value["or_error"]}
    if not is_error(value):
        samples = [sample for sample in [*own, *examples(ran.event)] if not is_error(sample)]
        given = value.get("value") if driven else value
        value = conformed(given, samples, ran.program.language)
    assert ran.answer
    return replace(ran, answer=replace(ran.answer, text=as_json(value)))
