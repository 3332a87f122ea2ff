"""A class for each kind of event. It knows what a program is given, and assesses its answer."""

import re
from collections.abc import Coroutine, Generator, Hashable
from dataclasses import replace

from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.rules import RuleError, Rules, Ruling, Source
from wintergames.catalog.rules_process import call
from wintergames.catalog.user_files import decode
from wintergames.errors import InputError, RulesError
from wintergames.judging import calls
from wintergames.judging.compare import comparable, first_difference, in_files, lines_of
from wintergames.judging.results import Difference, Result, Trial, Verdict


def _unless(difference: Difference | None, passed: Result) -> Result:
    if not difference:
        return passed
    reason = f"The first difference is at {difference.place}. {difference.why}".strip()
    return replace(passed, verdict=Verdict.WRONG_ANSWER, reason=reason, difference=difference)


def with_files(passed: Result, answer: Answer) -> Result:
    case, language = passed.case, passed.program.language
    return _unless(in_files(passed.event, case, case.expected or answer, answer, language), passed)


class Kind:
    has_one_answer = False
    """Whether all right programs print the same."""
    stores_examples = False
    """Whether a stored output is just one of the right ones, which `assess` can test."""
    fits_a_host = True
    is_interactive = False
    input_label = "Input:"
    """What a failure calls the case's text, or nothing if it does not show it."""

    def __init__(self, event: Event) -> None:
        self.event = event

    @property
    def starter(self) -> str:
        """Which of a language's starters suits the event."""
        return self.event.input

    @property
    def needs_the_answer(self) -> bool:
        """Whether a case without a stored answer gets one from a model, if there is any."""
        return self.needs_a_model or bool(self.event.function)

    @property
    def needs_a_model(self) -> bool:
        """Whether no generated input can be judged without one."""
        return self.has_one_answer or "expected" in self.event.defines

    @property
    def takes_generated_inputs(self) -> bool:
        event, folder = self.event, self.event.folder
        return event.input == "text" or bool(folder.needs or folder.optional or event.takes_args)

    def rewritten(self, trial: Trial) -> tuple[bytes, Case] | None:
        """The source and the case to run in place of the trial's."""
        return None

    def arguments(self, trial: Trial) -> list[str]:
        return []

    def assess(self, trial: Trial, answer: Answer) -> Result:
        if self.event.function and (result := calls.ruling_on_errors(trial, answer)):
            return with_files(result, answer) if result.passed else result
        return self._assess(trial, answer)

    def _assess(self, trial: Trial, answer: Answer) -> Result:
        """With nothing to hold an answer against, it passes, until other programs contradict it."""
        case, language, difference = trial.case, trial.program.language, None
        if case.expected:
            difference = first_difference(self.event, case, case.expected, answer, language)
        elif not answer.text.startswith(start := case.expected_start):
            difference = Difference("the start", start, answer.text[: len(start)])
        return _unless(difference, trial.result(Verdict.PASS, answer=answer))

    def symptom(self, result: Result) -> Hashable | None:
        """Equal for two programs that behave alike on a case. None if that cannot be told."""
        return None


class OneAnswer(Kind):
    """The output, and any written files, must equal the stored ones."""

    has_one_answer = True

    def symptom(self, result: Result) -> Hashable:
        return result.verdict, result.answer and comparable(self.event, result.case, result.answer)


def _refusal(rules: Rules, case: Case, text: str) -> Ruling | None:
    from wintergames.catalog.rules_worker import described

    assert rules.check
    answers = [text, case.expected.text if case.expected else text][: 1 + rules.reads_expected]
    try:
        returned = rules.check(case, *map(lines_of, answers))
    except RuleError as error:
        returned = error
    except (ValueError, LookupError) as error:  # As from `int(lines[0])`.
        return Ruling("unreadable", described(error))
    if isinstance(returned, RuleError):
        return Ruling(str(returned.rule), str(returned.reason))
    if returned is False:
        return Ruling("refused", "The checker refuses this answer.")
    if isinstance(returned, str | Generator | Coroutine) or not (returned or returned is None):
        raise TypeError(f"`check` gave {returned!r:.60}. To refuse an answer, raise RuleError.")
    return None


def _checked(rules: Rules, case: Case, text: str) -> Ruling:
    """This runs in the rules' worker."""
    refusal = _refusal(rules, case, text)
    if refusal is None:
        return Ruling.passing(rules.drawn and rules.drawn(case, lines_of(text)))
    if refusal.rule != "unreadable":
        return refusal
    stored = case.expected.text if case.expected else ""
    if stored.strip() and _refusal(rules, case, stored) == refusal:
        raise RulesError(f"{refusal.reason}, on the stored answer too")
    return refusal._replace(
        reason=f"The checker cannot read the input or output ({refusal.reason})."
    )


class ManyAnswers(Kind):
    """A checker decides. If the answers are random, two runs must differ too."""

    stores_examples = True

    def _assess(self, trial: Trial, answer: Answer) -> Result:
        case = trial.case
        if self.event.function:
            case = replace(case, expected=case.expected and calls.in_one_line(case.expected))
            answer = calls.in_one_line(answer)
        try:
            result = trial.ruled(call(self.event.rules, _checked, case, answer.text))
        except RulesError as error:
            result = trial.not_judged(f"The event's checker is broken ({error}).")
        result = replace(result, answer=answer)
        return with_files(result, answer) if result.passed and self.needs_the_answer else result

    def symptom(self, result: Result) -> Hashable | None:
        """Different faults break the same statistics, so no random answer is taken for another."""
        return None if "drawn" in self.event.defines else (result.verdict, result.reason)


class Validated(Kind):
    """The event's validator decides. It is a program, so `Judge.assess` runs it.

    Without a judge, `assess` can vouch only for the stored answer.
    """

    needs_a_model = True


class Dialogue(Kind):
    """A referee plays against the program on a terminal, and two runs must differ.

    Its case is no input, but the referee's orders: the number of games, which becomes the program's
    argument, and perhaps a seed for the referee's moves. An empty case is one game, with none.
    """

    fits_a_host = False
    is_interactive = True
    input_label = ""
    starter = "dialogue"
    takes_generated_inputs = False

    def arguments(self, trial: Trial) -> list[str]:
        if not re.fullmatch(r"\s*([1-9][0-9]{0,3}(\s+\S+)?)?\s*", trial.case.text):
            name = trial.case.name
            raise InputError(f"Case {name}: a dialogue's case is a number of games, up to 9999.")
        return trial.case.text.split()[:1]


def _own_source(rules: Rules, case: Case, source: Source) -> tuple[bytes, Case]:
    """This runs in the rules' worker."""
    assert rules.own_source
    text, answer = rules.own_source(case, source)
    return text.encode(), replace(case, text="", expected=Answer(str(answer)))


class OwnSource(Kind):
    """The program reads its own source, to which each case adds something."""

    fits_a_host = False
    input_label = "Added to the source:"
    starter = "own-source"
    takes_generated_inputs = False

    def rewritten(self, trial: Trial) -> tuple[bytes, Case] | None:
        program, language = trial.program, trial.program.language
        if not program.source.is_file():
            return None
        source = Source(
            decode(program.source.read_bytes(), places.shown(program.source)),
            program.comment_sign,
            takes_byte_order_mark=bool(language and language.allows_byte_order_mark),
            takes_carriage_returns=bool(language),
        )
        return call(self.event.rules, _own_source, trial.case, source)

    def arguments(self, trial: Trial) -> list[str]:
        return [str(trial.program.source)]


def kind_of(event: Event) -> Kind:
    if event.function and event.defines & {"referee", "own_source"}:
        home = places.shown(event.home)
        raise InputError(
            f"{home} has a [function], so its rules can have no referee or own_source."
        )
    if event.validator and event.defines & {"check", "referee", "own_source"}:
        home = places.shown(event.home)
        raise InputError(f"{home} has a `validator`, so its rules can have only `inputs`.")
    if "referee" in event.defines:
        return Dialogue(event)
    if event.input == "dialogue":
        home = places.shown(event.home)
        raise InputError(f"{home} is a dialogue, but its rules have no referee.")
    if "own_source" in event.defines:
        return OwnSource(event)
    if event.validator:
        return Validated(event)
    return ManyAnswers(event) if "check" in event.defines else OneAnswer(event)
