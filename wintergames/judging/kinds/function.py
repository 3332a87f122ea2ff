"""The kind that asks for functions or a class. A driver makes the calls, and their values count."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.function import (
    Call,
    answer_json,
    as_json,
    is_error,
    is_list,
    parse_values,
)
from wintergames.judging.calls.answers import answered, call_failed, with_trace
from wintergames.judging.calls.cases import (
    calls_of,
    examples,
    expected_values,
    is_driven,
    piped_name,
)
from wintergames.judging.calls.protocol import request_for
from wintergames.judging.compare import THE_VALUE
from wintergames.judging.endings import diagnosed, ending
from wintergames.judging.kinds.kind import Kind
from wintergames.judging.matching import Matching
from wintergames.judging.results import Result, Verdict
from wintergames.languages.runnable import Runnable


def _at_call(result: Result, number: int) -> Result:
    """Say, in the reason and the difference of a failure, which call of a list it is about."""
    call, difference = f"call {number + 1}", result.difference
    if not difference:
        return replace(result, reason=f"{call.capitalize()}: {result.reason}")
    place = call if difference.place == THE_VALUE else f"{call}, {difference.place}"
    reason = result.reason.replace(difference.place, place, 1)
    return replace(result, reason=reason, difference=replace(difference, place=place))


class Function(Kind):
    """A case is one call or a list of them. Without a driver, a program reads and prints JSON."""

    takes_generated_inputs = True
    needs_the_answer = True

    def prepare(self, runnable: Runnable) -> Runnable:
        return replace(runnable, through_driver=is_driven(self.event, runnable.program))

    def judge(self, runnable: Runnable, case: Case) -> Result:
        """Call the function in each way that it must work, until one fails."""
        for variant in self._call_variants(runnable, case):
            result = super().judge(runnable, variant)
            if not result.passed:
                break
            runnable = runnable.warm()  # One fresh process has shown all that a host might hide.
        return result

    def attempt(self, runnable: Runnable, case: Case) -> Result:
        """Make the case's calls, and assess them. A failure's steps end at the first wrong call."""
        ran = self._run(runnable, case, keep_files=False)
        verdict = None
        if ran.passed and ran.answer:
            verdict = self.assess(runnable, case, ran.answer)
        elif ran.verdict is Verdict.CRASH:  # The crash may only follow from an earlier wrong value.
            verdict = self._first_wrong_call(runnable, case, [s.value for s in ran.steps[:-1]])
        if verdict:
            steps = ran.steps if verdict.wrong_call is None else ran.steps[: verdict.wrong_call + 1]
            ran = replace(ran.assessed(verdict), steps=steps)
        return with_trace(ran)

    def execute(self, runnable: Runnable, case: Case, *, keep_files: bool = False) -> Result:
        return with_trace(self._run(runnable, case, keep_files=keep_files))

    def assess_output(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        """Rule on each call that fails or must fail, and leave the values to the comparison."""
        calls = calls_of(self.event, case)
        values = parse_values(answer.text, calls)
        if wrong := self._first_wrong_call(runnable, case, values):
            return replace(wrong, answer=answer)
        if case.is_generated and not case.expected:
            values = list(map(self._required_part, calls, values))
        answer = replace(answer, text=answer_json(values, calls))
        is_settled = self.comparison.has_one_answer and case.expected
        if is_settled or (not is_list(calls) and is_error(values[0])):
            return Result(runnable, case, Verdict.PASS, answer=answer)
        if case.expected:  # A checker gets both answers on one line each.
            text = answer_json(expected_values(case, calls), calls)
            case = replace(case, expected=replace(case.expected, text=text))
        return self.comparison.assess(runnable, case, answer)

    def _run(self, runnable: Runnable, case: Case, *, keep_files: bool) -> Result:
        """Run the case's calls. The result passes if each gave a value or an error."""
        calls = calls_of(self.event, case)
        request = replace(case, text=request_for(runnable, case, calls))
        # Even past a limit, a driver's output tells which call was running.
        ran = ending(runnable, request, keep_files=keep_files, keep_output=runnable.through_driver)
        return diagnosed(answered(replace(ran, case=case), calls))

    def _call_variants(self, runnable: Runnable, case: Case) -> list[Case]:
        """Call a stored case both by name and through the pipeline, a generated one only piped.

        A call that must fail is made by name only, since a pipeline carries on after an item fails.
        """
        language = runnable.program.language
        if not (language and language.has_pipeline and case.expected):
            return [case]
        calls = calls_of(self.event, case)
        pairs = zip(calls, expected_values(case, calls), strict=True)
        values = [value for call, value in pairs if piped_name(self.event, call)]
        if not values or any(map(is_error, values)):
            return [case]
        piped = replace(case, piped=True)
        return [piped] if case.is_generated else [case, piped]

    def _first_wrong_call(
        self, runnable: Runnable, case: Case, values: Sequence[Any]
    ) -> Result | None:
        """Return the verdict on the first wrong one of the `values` of the case's first calls."""
        calls = calls_of(self.event, case) if values else []
        expected = expected_values(case, calls) if values else []
        for number, value in enumerate(values):
            result = self._assess_call(runnable, case, calls[number], value, expected[number:][:1])
            if not result.passed:
                result = replace(result, case=case, wrong_call=number)
                return _at_call(result, number) if is_list(calls) else result
        return None

    def _assess_call(
        self, runnable: Runnable, case: Case, call: Call, value: Any, expected: Sequence[Any]
    ) -> Result:
        """Rule on one call. `expected` holds the value that it must give, if that is known."""
        assert self.event.function
        result = Result(runnable, case, Verdict.PASS)
        must_fail = is_error(expected[0]) if expected else False
        if is_error(value) and not (must_fail or (not expected and self._may_fail(result, call))):
            return replace(result, verdict=Verdict.CRASH, reason=call_failed(value["error"]))
        if must_fail and not is_error(value):
            reason = "This call must fail, with an error and no value."
            return replace(result, verdict=Verdict.WRONG_ANSWER, reason=reason, rule="must fail")
        if must_fail and self.event.function.error_text and not self._says(value, expected[0]):
            reason = f"The error's message must contain {as_json(expected[0]['error']).strip()}."
            return replace(result, verdict=Verdict.WRONG_ANSWER, reason=reason, rule="error text")
        if must_fail or not (expected and self.comparison.has_one_answer):
            return result
        alone = replace(case, expected=Answer(as_json(expected[0])))
        return self.comparison.assess(runnable, alone, Answer(as_json(value)))

    def _may_fail(self, result: Result, call: Call) -> bool:
        """Return whether an error is accepted as the answer to a call that has no expected one.

        It is a model's to give, if the author chose the input or a visible case has one too.
        """
        is_a_model = result.program.source.parent == self.event.home / "solutions"
        has_errors = any(map(is_error, examples(self.event, call.name)))
        return is_a_model and (has_errors or not result.case.is_generated)

    def _says(self, error: dict[str, str], wanted: dict[str, str]) -> bool:
        """Return whether an error's message contains the text of the `wanted` error."""
        folded = Matching.of(self.event).folded
        return folded(wanted["error"]) in folded(error["error"])

    def _required_part(self, call: Call, value: Any) -> Any:
        """Cut a model's error down to the text that a visible case requires of entrants."""
        if not (is_error(value) and self.event.function and self.event.function.error_text):
            return value
        said = (e for e in examples(self.event, call.name) if is_error(e) and self._says(value, e))
        return max(said, key=lambda error: len(error["error"]), default={"error": ""})
