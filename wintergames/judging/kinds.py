"""A class for each kind of event. It knows how a program is run and assessed."""

import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache

from wintergames import places
from wintergames.catalog.case import GENERATED, Answer, Case
from wintergames.catalog.event import Event
from wintergames.catalog.loading import fault_in
from wintergames.catalog.rules import RuleError, Source
from wintergames.catalog.user_files import decode
from wintergames.errors import InputError
from wintergames.judging import endings, refereeing
from wintergames.judging.compare import comparable, first_difference, lines_of
from wintergames.judging.launching import Launcher
from wintergames.judging.remembering import remembered
from wintergames.judging.results import Difference, Result, Trial, Verdict
from wintergames.languages.comments import comment_sign
from wintergames.running.outcome import Limits, Outcome

CLOCK_TICK = 1.05
"""Seconds after which a seed from the clock has surely changed."""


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
    def takes_generated_inputs(self) -> bool:
        folder = self.event.folder
        return self.event.input == "text" or bool(folder.needs or folder.optional)

    def staged(self, trial: Trial, launcher: Launcher) -> Trial:
        """The trial as it really runs."""
        return trial

    def arguments(self, trial: Trial) -> list[str]:
        return []

    def run(self, trial: Trial, launcher: Launcher) -> Result:
        staged = self.staged(trial, launcher)
        outcome = launcher.run(staged, *self.arguments(staged))
        result = self._assess_outcome(staged, outcome, launcher.limits(trial.program))
        return replace(
            result,
            case=replace(staged.case, text=trial.case.text),
            program=trial.program,
            seconds=outcome.seconds,
            stderr=outcome.stderr,
            status=outcome.status,
        )

    def _assess_outcome(self, trial: Trial, outcome: Outcome, limits: Limits) -> Result:
        if outcome.exceeded:
            return endings.past_limit(trial, outcome.exceeded, limits)
        answer = Answer(outcome.stdout.decode(errors="surrogateescape"), outcome.written)
        if outcome.status:
            return replace(endings.crashed(trial, outcome.status, outcome.stderr), answer=answer)
        result = self.assess(trial, answer)
        try:
            outcome.stdout.decode()
        except UnicodeDecodeError as error:
            line = outcome.stdout.count(b"\n", 0, error.start) + 1
            reason = f"Line {line} of the output is not UTF-8."
            return replace(result, verdict=Verdict.WRONG_ANSWER, rule="encoding", reason=reason)
        return result

    def assess(self, trial: Trial, answer: Answer) -> Result:
        """With nothing to hold an answer against, it passes, until other programs contradict it."""
        case, difference = trial.case, None
        if case.expected:
            difference = first_difference(self.event, case, case.expected, answer)
        elif not answer.text.startswith(start := case.expected_start):
            difference = Difference("the start", start, answer.text[: len(start)])
        if not difference:
            return replace(trial.result(Verdict.PASS), answer=answer)
        reason = f"The first difference is at {difference.place}."
        result = trial.result(Verdict.WRONG_ANSWER, reason)
        return replace(result, answer=answer, difference=difference)

    def symptom(self, result: Result) -> Hashable | None:
        """Equal for two programs that behave alike on a case. None if that cannot be told."""
        return None


class OneAnswer(Kind):
    """The output, and any written files, must equal the stored ones."""

    has_one_answer = True

    def symptom(self, result: Result) -> Hashable:
        return result.verdict, result.answer and comparable(self.event, result.case, result.answer)


class ManyAnswers(Kind):
    """A checker decides."""

    stores_examples = True

    def assess(self, trial: Trial, answer: Answer) -> Result:
        check, rules_file = self.event.rules.check, self.event.rules_file
        assert check and rules_file
        try:
            check(trial.case, lines_of(answer.text))
            result = trial.result(Verdict.PASS)
        except RuleError as error:
            result = replace(trial.result(Verdict.WRONG_ANSWER, error.reason), rule=error.rule)
        except (ValueError, LookupError) as error:  # As from `int(lines[0])`.
            reason = f"The checker cannot read the input or output ({fault_in(rules_file, error)})."
            result = replace(trial.result(Verdict.WRONG_ANSWER, reason), rule="unreadable")
        except Exception as error:
            reason = f"The event's checker is broken ({fault_in(rules_file, error)})."
            result = trial.result(Verdict.NOT_RUN, reason)
        return replace(result, answer=answer)

    def symptom(self, result: Result) -> Hashable | None:
        return result.verdict, result.reason


def _unless_repeated(run_once: Callable[[], tuple[Result, object]]) -> Result:
    """A pass counts only if a second run draws something else, at once or a moment later."""
    first, drawn = run_once()
    if not first.passed or drawn is None or first.case.name == GENERATED:
        return first
    for pause in (0, CLOCK_TICK):
        time.sleep(pause)
        again, drawn_again = run_once()
        if not again.passed:
            return again
        if drawn_again != drawn:
            return first
    reason = "Runs a second apart drew exactly the same. Is nothing shuffled, or is the seed fixed?"
    return replace(first, verdict=Verdict.WRONG_ANSWER, rule="same twice", reason=reason)


class RandomAnswers(ManyAnswers):
    """A checker decides, and two runs must differ."""

    def run(self, trial: Trial, launcher: Launcher) -> Result:
        return _unless_repeated(lambda: self._run_once(trial, launcher))

    def _run_once(self, trial: Trial, launcher: Launcher) -> tuple[Result, object]:
        result, drawn = super().run(trial, launcher), self.event.rules.drawn
        if not (drawn and result.passed and result.answer):
            return result, None
        try:
            return result, drawn(trial.case, lines_of(result.answer.text))
        except Exception as error:
            return refereeing.broken_rules(trial, error), None

    def symptom(self, result: Result) -> None:
        """Different faults break the same statistics, so none is taken for another."""


class Dialogue(Kind):
    """A referee plays against the program on a terminal, and two runs must differ."""

    fits_a_host = False
    is_interactive = True
    input_label = ""
    starter = "dialogue"
    takes_generated_inputs = False

    def arguments(self, trial: Trial) -> list[str]:
        return refereeing.arguments(trial.case)

    def run(self, trial: Trial, launcher: Launcher) -> Result:
        return _unless_repeated(lambda: refereeing.play(trial, launcher))


class OwnSource(Kind):
    """The program reads its own source, to which each case adds something."""

    fits_a_host = False
    input_label = "Added to the source:"
    starter = "own-source"
    takes_generated_inputs = False

    def staged(self, trial: Trial, launcher: Launcher) -> Trial:
        own_source, program = self.event.rules.own_source, trial.program
        if not own_source or not program.source.is_file():
            return trial
        original, language = program.source.read_bytes(), program.language
        source = Source(
            decode(original, places.shown(program.source)),
            comment_sign(language, program.source),
            takes_byte_order_mark=bool(language and language.allows_byte_order_mark),
            takes_carriage_returns=bool(language),
        )
        text, answer = own_source(trial.case, source)
        if text.encode() != original:
            program = launcher.copy_of(program, text.encode())
        case: Case = replace(trial.case, text="", expected=Answer(answer))
        return Trial(self.event, case, program)

    def arguments(self, trial: Trial) -> list[str]:
        return [str(trial.program.source)]


def _classify(event: Event) -> type[Kind]:
    rules = event.rules
    if rules.referee:
        return Dialogue
    if event.input == "dialogue":
        raise InputError(
            f"{places.shown(event.home)} is a dialogue, but its rules have no referee."
        )
    if rules.own_source:
        return OwnSource
    if rules.check:
        return RandomAnswers if rules.drawn else ManyAnswers
    return OneAnswer


@lru_cache(maxsize=1024)
def kind_of(event: Event) -> Kind:
    """The kind is kept in the cache, since rules take longer to import than most cases to run."""
    if not event.rules_file:
        return _classify(event)(event)
    content = [b"kind", event.input.encode(), *event.rules_content]
    return remembered(content, lambda: _classify(event))(event)
