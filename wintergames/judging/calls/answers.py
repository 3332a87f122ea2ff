"""Turn what a run printed into the answer to a function event's case."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from wintergames.catalog.function import (
    DEEPEST,
    Call,
    answer_json,
    depth,
    is_error,
    is_list,
    parse_values,
)
from wintergames.judging.calls import cases, protocol
from wintergames.judging.calls.shapes import Shapes
from wintergames.judging.matching import Matching
from wintergames.judging.results import Result, Step, Verdict
from wintergames.languages.notation import Binding

NO_VALUE = NOT_JSON, ERROR_AS_VALUE = "not JSON", "error as value"
"""The rules that a wrong answer breaks when there is no value to compare."""
Reply = dict[str, Any]


def call_failed(message: str) -> str:
    """Return the sentence that reports a call's error, on one line."""
    return f"The call failed: {' '.join(message.split())[:300]}"


def _message(reply: Reply, outcome: str) -> str:
    """Return the text under a reply's key `outcome`, after the name of its type if it has one."""
    return ": ".join(str(reply[key]) for key in ("type", outcome) if reply.get(key))


def _binding(reply: Reply, call: Call) -> Binding | None:
    """Return how the driver made the call, or None if the reply does not say so, or is garbled."""
    try:
        binding = msgspec.convert(reply, Binding)
    except msgspec.ValidationError:
        return None
    passed = {*binding.in_order, *binding.by_name.values()} - {None}
    return binding if passed <= call.arguments.keys() else None


def _step(ran: Result, call: Call, reply: Reply, expected: Sequence[Any]) -> Step:
    """Read the reply to one call. `expected` holds the value that it must give, if known."""
    event, language = ran.event, ran.program.language
    assert event.function
    binding = _binding(reply, call) if protocol.has_own_driver(language) else None
    step = Step(binding, trace=str(reply.get("trace", "")))
    examples = cases.examples(event, call.name)
    # PowerShell may write an error record and return nothing. That is a failed call if an error is
    # expected, and otherwise an empty answer.
    if "or_error" in reply and any(map(is_error, expected or examples)):
        reply = {"error": reply["or_error"]}
    if "error" in reply:
        # The type's name is no part of the text that an event can require.
        message = str(reply["error"]) if event.function.error_text else _message(reply, "error")
        return step._replace(value={"error": message})
    if call.void or "value" not in reply:
        return step
    shapes = Shapes(
        [value for value in expected if not is_error(value)],
        [value for value in examples if not is_error(value)],
        blurs_booleans=bool(language and language.blurs_booleans and ran.runnable.through_driver),
    )
    if not (reply.get("unrolled") and isinstance(reply["value"], list)):
        return step._replace(value=shapes.conformed(reply["value"]))
    items = reply["value"]
    value = shapes.rolled_up(
        items, Matching.of(event), has_pipeline=bool(language and language.has_pipeline)
    )
    if len(items) != 1:
        return step._replace(value=value)
    is_wrapped = isinstance(value, list) and value == shapes.conformed(items)
    is_plain = not isinstance(items[0], list | dict)
    return step._replace(value=value, lone=items if is_plain else value if is_wrapped else ())


def _fault(reply: Reply, step: Step, expected: Sequence[Any]) -> dict[str, Any]:
    """Return the fields of the result for a reply that is no answer, or {} if it is one."""
    if "slip" in reply:
        reason = call_failed(_message(reply, "slip"))
        if any(map(is_error, expected)):
            reason = f"A mistake in the code is not the error that this case asks for. {reason}"
        return {"verdict": Verdict.CRASH, "reason": reason}
    if depth(step.value) > DEEPEST:
        return {
            "verdict": Verdict.CRASH,
            "reason": f"The value is nested more than {DEEPEST} deep.",
        }
    if is_error(step.value) and not reply.keys() & {"error", "or_error"}:
        reason = "The function gave an error as its value. A call fails by an exception."
        return {"verdict": Verdict.WRONG_ANSWER, "reason": reason, "rule": ERROR_AS_VALUE}
    return {}


def _read(ran: Result, calls: Sequence[Call]) -> tuple[list[Reply], str]:
    """Return the run's reply to each call, and all else that it printed. Raises ValueError."""
    output = ran.answer.text if ran.answer else ""
    if not ran.runnable.through_driver:
        return [v if is_error(v) else {"value": v} for v in parse_values(output, calls)], ""
    if protocol.has_own_driver(ran.program.language):
        return protocol.numbered_replies(output, len(calls))
    return protocol.plain_replies(output, len(calls))


def _with_stderr(ran: Result, before: str, after: str = "") -> Result:
    parts = (
        part if part.endswith("\n") else f"{part}\n" for part in (before, ran.stderr, after) if part
    )
    return replace(ran, stderr="".join(parts))


def with_trace(result: Result) -> Result:
    """Add the trace of the result's last step to what its program printed."""
    trace = result.steps[-1].trace if result.steps else ""
    return _with_stderr(result, "", result.runnable.toolchain.copies.name_originals(trace))


def answered(ran: Result, calls: Sequence[Call]) -> Result:
    """Replace a run's output by the values of its calls, as one line of JSON.

    Whatever else a driven file printed moves to `stderr`. If a call gave no answer, the result
    fails, and its steps end with that call.
    """
    if not (ran.runnable.through_driver or ran.passed):
        return ran
    if not (ran.runnable.through_driver or (ran.answer and ran.answer.text.strip())):
        reason = "It printed nothing. The answer is one JSON value."
        return replace(ran, verdict=Verdict.WRONG_ANSWER, rule=NOT_JSON, reason=reason)
    try:
        replies, printed = _read(ran, calls)
    except ValueError as error:
        shape = "JSON list" if is_list(calls) else "JSON value"
        reason = f"The answer must be one {shape}. In the output, {error}."
        wrong = replace(ran, verdict=Verdict.WRONG_ANSWER, rule=NOT_JSON, reason=reason)
        return wrong if ran.passed else ran
    answer, ran = ran.answer, replace(_with_stderr(ran, printed), answer=None)
    expected, steps = cases.expected_values(ran.case, calls), []
    for number, call in enumerate(calls):
        reply, own = replies[number] if number < len(replies) else {}, expected[number : number + 1]
        steps.append(_step(ran, call, reply, own))
        if fault := _fault(reply, steps[-1], own):
            return replace(ran, steps=steps, **fault)
        if not reply.keys() & {"value", "error"}:
            reason = "It ended the program before the function gave a value."
            stopped = replace(ran, verdict=Verdict.CRASH, reason=reason) if ran.passed else ran
            # With no reply at all, it is the loading of the file that failed, and not a call.
            return replace(stopped, steps=steps if replies else ())
    if not (ran.passed and answer):
        return replace(ran, steps=steps)
    text = answer_json([step.value for step in steps], calls)
    return replace(ran, steps=steps, answer=replace(answer, text=text))
