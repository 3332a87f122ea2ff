"""The kind that asks for a function. A driver calls it, and its value is the answer."""

import json
from dataclasses import replace

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.function import as_json, is_error, parse_value
from wintergames.errors import UnavailableError
from wintergames.execution.spec import Limits
from wintergames.judging import calls
from wintergames.judging.endings import diagnosed, ending
from wintergames.judging.kinds.kind import Kind
from wintergames.judging.results import Remark, Result, Verdict
from wintergames.languages.runnable import Runnable


def _in_one_line(answer: Answer) -> Answer:
    """Rewrite an answer's JSON on one line, which is how a checker receives it."""
    return replace(answer, text=as_json(parse_value(answer.text)))


class Function(Kind):
    takes_generated_inputs = True
    needs_the_answer = True

    def prepare(self, runnable: Runnable) -> Runnable:
        return replace(runnable, through_driver=calls.is_driven(self.event, runnable.program))

    def judge(self, runnable: Runnable, case: Case) -> Result:
        """Call the function in each way that it must work, until one fails."""
        for variant in self._call_variants(runnable, case):
            result = super().judge(runnable, variant)
            if not result.passed:
                break
            runnable = runnable.warm()  # One fresh process has shown all that a host might hide.
        return result

    def execute(self, runnable: Runnable, case: Case, *, keep_files: bool = False) -> Result:
        request = replace(case, text=calls.request_for(runnable, case))
        ran = replace(ending(runnable, request, keep_files=keep_files), case=case)
        return diagnosed(calls.answered(ran) if ran.passed else ran)

    def assess_output(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        """Rule on a call that fails or must fail, and leave any other value to the comparison."""
        got, must_fail = parse_value(answer.text), self._must_fail(runnable, case, answer)
        result = Result(runnable, case, Verdict.PASS, answer=answer)
        if is_error(got):
            reason = calls.call_failed(got["error"])
            return result if must_fail else replace(result, verdict=Verdict.CRASH, reason=reason)
        if must_fail:
            reason = "This call must fail, with an error and no value."
            return replace(result, verdict=Verdict.WRONG_ANSWER, reason=reason, rule="must fail")
        case = replace(case, expected=case.expected and _in_one_line(case.expected))
        return self.comparison.assess(runnable, case, _in_one_line(answer))

    def review(self, runnable: Runnable) -> list[Remark]:
        """Ask the driver for remarks on the function's style, in the order of its lines."""
        language = runnable.program.language
        if not (self.event.function and language and language.reviews):
            return []
        request = json.dumps({"function": self.event.function.name_in(language.id)}) + "\n"
        try:
            ran = ending(
                replace(runnable, limits=Limits()), Case(request, expected=Answer("[[1]]"))
            )
        except UnavailableError:
            return []
        ran = calls.answered(ran) if ran.passed else ran
        found = parse_value(ran.answer.text) if ran.passed and ran.answer else []
        return sorted(Remark(*each) for each in found)

    def _call_variants(self, runnable: Runnable, case: Case) -> list[Case]:
        """Call a stored case both by name and through the pipeline, a generated one only piped.

        A call that must fail is made by name only, since a pipeline carries on after an item fails.
        """
        language = runnable.program.language
        if not (language and language.has_pipeline and case.expected):
            return [case]
        if not calls.piped_name(self.event, case) or is_error(parse_value(case.expected.text)):
            return [case]
        piped = replace(case, piped=True)
        return [piped] if case.is_generated else [case, piped]

    def _must_fail(self, runnable: Runnable, case: Case, answer: Answer) -> bool:
        """Whether the right answer to the case is an error.

        With no expected answer, a model's error is accepted as the answer if the author chose the
        input, or if a visible case expects an error too.
        """
        if case.expected:
            return is_error(parse_value(case.expected.text))
        is_a_model = runnable.program.source.parent == self.event.home / "solutions"
        can_fail = not case.is_generated or any(map(is_error, calls.examples(self.event)))
        return is_error(parse_value(answer.text)) and is_a_model and can_fail
