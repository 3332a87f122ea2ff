"""The ways to decide whether an output is right: an exact answer, a checker or a validator."""

from collections.abc import Coroutine, Generator, Hashable
from dataclasses import replace

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.rules import RuleError, Rules, Ruling
from wintergames.catalog.rules_process import call
from wintergames.errors import InputError, RulesError
from wintergames.judging import validator
from wintergames.judging.compare import comparable, in_files, in_output, lines_of
from wintergames.judging.default_validator import DefaultValidator
from wintergames.judging.results import Difference, Result, Verdict
from wintergames.languages.runnable import Runnable

UNREADABLE = "unreadable"


def _failed_by(difference: Difference | None, passed: Result) -> Result:
    """Turn a pass into a wrong answer, if there is a difference."""
    if not difference:
        return passed
    reason = f"The first difference is at {difference.place}. {difference.why}".strip()
    return replace(passed, verdict=Verdict.WRONG_ANSWER, reason=reason, difference=difference)


def with_files(passed: Result, answer: Answer) -> Result:
    """Fail a result whose output is right, if the files that its program leaves are not."""
    case, language = passed.case, passed.program.language
    difference = in_files(passed.event, case, case.expected or answer, answer, language)
    return _failed_by(difference, passed)


class Comparison:
    """Compares an output with the case's answer. Without one it passes, until others disagree."""

    has_one_answer = False
    """Whether all right programs print the same."""
    stores_examples = False
    """Whether a stored output is just one of the right ones, which `assess` can test."""

    def __init__(self, event: Event) -> None:
        self.event = event

    @property
    def needs_a_model(self) -> bool:
        """Whether a generated input can be judged only once a model has answered it."""
        return self.has_one_answer

    def assess(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        """Return the verdict on the answer's output."""
        difference = None
        if case.expected:
            difference = in_output(self.event, case.expected.text, answer.text)
        elif not answer.text.startswith(start := case.expected_start):
            difference = Difference("the start", start, answer.text[: len(start)])
        return _failed_by(difference, Result(runnable, case, Verdict.PASS, answer=answer))

    def symptom(self, result: Result) -> Hashable | None:
        """Return a key that is equal for programs that behave alike, or None if none can tell."""
        return None


class Exact(Comparison):
    """The output must equal the stored one, but for what the event's keys forgive."""

    has_one_answer = True

    def symptom(self, result: Result) -> Hashable:
        return result.verdict, result.answer and comparable(self.event, result.case, result.answer)


class AsInPackages(Exact):
    """The output is compared as the default validator of a problem package does it."""

    def assess(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        try:
            rules = DefaultValidator.with_flags(validator.flags_for(self.event, case))
        except InputError as error:
            return Result.events_fault(runnable, case, f"In `validator_args`, {error}.")
        difference = rules.difference(case.expected.text, answer.text) if case.expected else None
        return _failed_by(difference, Result(runnable, case, Verdict.PASS, answer=answer))


class Checker(Comparison):
    """The `check` function of the event's rules decides."""

    stores_examples = True

    @property
    def needs_a_model(self) -> bool:
        return "expected" in self.event.defines

    def assess(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        try:
            result = Result.ruled(runnable, case, call(self.event.rules, _check, case, answer.text))
        except RulesError as error:
            result = Result.events_fault(
                runnable, case, f"The event's checker is broken ({error})."
            )
        return replace(result, answer=answer)

    def symptom(self, result: Result) -> Hashable | None:
        # Different faults break the same statistics, so no random answer is taken for another.
        return None if "drawn" in self.event.defines else (result.verdict, result.reason)


class Validator(Comparison):
    """The event's validator, which is a program, decides."""

    needs_a_model = True

    def assess(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        if not case.expected:  # The validator is called with the model's answer.
            return super().assess(runnable, case, answer)
        return replace(validator.ruling(runnable, case, answer), answer=answer)


class Withheld(Comparison):
    """Nothing decides: this is a handout, and its author kept the checker or the validator."""

    def assess(self, runnable: Runnable, case: Case, answer: Answer) -> Result:
        return replace(Result.withheld(runnable, case), answer=answer)


def comparison_of(event: Event) -> Comparison:
    """Return the comparison that the event's keys and rules ask for."""
    if event.withheld:
        return Withheld(event)
    if event.validator:
        return Validator(event)
    if "check" in event.defines:
        return Checker(event)
    return AsInPackages(event) if event.default_validator else Exact(event)


def needs_judging_code(event: Event) -> bool:
    """Whether no answer can be judged without the event's `rules.py` or `validator/`."""
    return bool(event.validator or event.defines & {"check", "referee", "own_source"})


def _refusal(rules: Rules, case: Case, text: str) -> Ruling | None:
    """Call the checker on an output, and return the rule that it breaks, if any."""
    from wintergames.catalog.rules_worker import described

    assert rules.check
    outputs = [text]
    if rules.reads_expected:
        outputs.append(case.expected.text if case.expected else text)
    try:
        returned = rules.check(case, *map(lines_of, outputs))
    except RuleError as error:
        returned = error
    except (ValueError, LookupError) as error:  # As from `int(lines[0])`.
        return Ruling(UNREADABLE, described(error))
    if isinstance(returned, RuleError):
        return Ruling(str(returned.rule), str(returned.reason))
    if returned is False:
        return Ruling("refused", "The checker refuses this answer.")
    if isinstance(returned, str | Generator | Coroutine) or not (returned or returned is None):
        raise TypeError(f"`check` gave {returned!r:.60}. To refuse an answer, raise RuleError.")
    return None


def _check(rules: Rules, case: Case, text: str) -> Ruling:
    """Rule on an output. This runs in the rules' worker.

    A checker that cannot read an output refuses it, unless it cannot read the stored one either.
    """
    refusal = _refusal(rules, case, text)
    if refusal is None:
        return Ruling.passing(rules.drawn and rules.drawn(case, lines_of(text)))
    if refusal.rule != UNREADABLE:
        return refusal
    stored = case.expected.text if case.expected else ""
    if stored.strip() and _refusal(rules, case, stored) == refusal:
        raise RulesError(f"{refusal.reason}, on the stored answer too")
    return Ruling(UNREADABLE, f"The checker cannot read the input or output ({refusal.reason}).")
