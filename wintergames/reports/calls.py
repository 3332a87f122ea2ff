"""Write a failed case's calls and values in the program's language, so that they can be typed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wintergames.catalog.function import Call, as_json, is_error, is_list, parse_value
from wintergames.judging.calls import NO_VALUE
from wintergames.judging.calls import cases as case_calls
from wintergames.judging.results import Result, Step, Verdict
from wintergames.languages.notation import Notation, notation_of

LONG = 70
"""The length above which a list is shown at one item a line."""


@dataclass(frozen=True)
class ShownCalls:
    """The calls of a result whose program a driver runs."""

    result: Result

    @cached_property
    def calls(self) -> list[Call]:
        return case_calls.calls_of(self.result.event, self.result.case)

    @property
    def is_list(self) -> bool:
        return is_list(self.calls)

    @property
    def _notation(self) -> Notation:
        return notation_of(self.result.program.language)

    def statements(self) -> Iterator[str]:
        """Yield each call up to the one that went wrong, in the names that the program uses."""
        event, language_id = self.result.event, self.result.program.language_id
        assert event.function
        notation, instance = self._notation, ""
        class_name = event.function.class_in(language_id) if self.is_list else ""
        steps = self.result.steps or [Step()] * len(self.calls)
        for call, step in zip(self.calls, steps, strict=False):
            arguments = case_calls.arguments_for(event, call, notation)
            name = case_calls.name_for(event, call, language_id)
            binding = step.binding or notation.binding(name, arguments, is_member=bool(class_name))
            if case_calls.is_constructor(event, call):
                instance = notation.variable(class_name)
                if instance == binding.function:  # The variable would hide the class.
                    instance += "_"
                text = notation.construction(binding, arguments, instance)
            elif class_name:
                text = notation.member(binding, arguments, instance, class_name)
            else:
                piped = case_calls.piped_name(event, call) if self.result.case.piped else None
                text = notation.call(binding, arguments, piped)
            yield notation.awaited(text) if binding.awaited else text

    def script(self) -> str:
        """Return the calls, one a line. In a list, a comment says what each earlier one gave."""
        lines, language = list(self.statements()), self.result.program.language
        if not (self.is_list and language):
            return lines[0]
        lines = [line + self._notation.statement_end for line in lines]
        # What the faulty call gave is shown apart. A checker refuses the values as a whole, and
        # then the last call is like the others.
        all_refused = not self.has_one_call_at_fault and self.result.rule not in NO_VALUE
        steps = self.result.steps if all_refused else self.result.steps[:-1]
        for number, step in enumerate(steps):
            if is_error(step.value) or not self.calls[number].void:
                lines[number] += f"  {language.comment} gave {self._given(step, wrap=False)}"
        return "\n".join(lines)

    @property
    def gave_a_wrong_value(self) -> bool:
        """Whether the result is a wrong answer, and its last step is what is wrong with it."""
        result = self.result
        is_wrong = result.verdict is Verdict.WRONG_ANSWER and result.rule not in NO_VALUE
        return bool(
            is_wrong and result.steps and (result.wrong_call is not None or not self.is_list)
        )

    def given(self) -> str:
        """Return what the wrong call gave."""
        if self.calls[len(self.result.steps) - 1].void and not self.result.steps[-1].value:
            return "no error"
        return self._given(self.result.steps[-1])

    def expected(self) -> str:
        """Return what the last call that was made should give, or "" if that is not known."""
        values = case_calls.expected_values(self.result.case, self.calls)
        number, function = len(self.result.steps) - 1, self.result.event.function
        if not values or (self.is_list and (number < 0 or not self.has_one_call_at_fault)):
            return ""
        if self.calls[number].void and not is_error(values[number]):
            return ""
        return self._written(values[number], with_text=bool(function and function.error_text))

    @property
    def has_one_call_at_fault(self) -> bool:
        """Whether the failure is that of the last step, and not a checker's ruling on them all."""
        return self.gave_a_wrong_value or self.result.verdict is not Verdict.WRONG_ANSWER

    def in_notation(self, text: str) -> str:
        """Write `text`, which is JSON, on one line in the program's language."""
        return self._notation.value(parse_value(text))

    def _given(self, step: Step, *, wrap: bool = True) -> str:
        return self._written(step.lone[0] if step.lone else step.value, wrap=wrap)

    def _written(self, value: Any, *, with_text: bool = True, wrap: bool = True) -> str:
        """Write a value, with a long list at one item a line if it may `wrap`."""
        if is_error(value):
            has_text = with_text and value["error"]
            return f"the error {as_json(value['error']).strip()}" if has_text else "an error"
        whole, empty = self._notation.value(value), self._notation.value([])
        if not (wrap and isinstance(value, list) and len(whole) > LONG and len(value) > 1):
            return whole
        opening, closing = empty[:-1], empty[-1]
        between = ",\n" + " " * len(opening)
        return opening + between.join(map(self._notation.value, value)) + closing
