"""The kind in which a program reads its own source, to which each case adds something."""

from collections.abc import Iterable
from dataclasses import replace

from wintergames import places
from wintergames.catalog.case import Answer, Case
from wintergames.catalog.rules import Rules, Source
from wintergames.catalog.rules_process import call
from wintergames.errors import UnavailableError
from wintergames.files import as_utf8
from wintergames.judging.kinds.kind import Kind
from wintergames.judging.results import Result
from wintergames.languages.runnable import Runnable


def _rewrite(rules: Rules, case: Case, source: Source) -> tuple[bytes, str]:
    """Return the source to run for the case, and its answer. This runs in the rules' worker."""
    assert rules.own_source
    text, answer = rules.own_source(case, source)
    return text.encode(), str(answer)


class OwnSource(Kind):
    """The event's rules rewrite the source for each case, and say what the answer then is."""

    input_label = "Added to the source:"
    starter = "own-source"

    def prepare(self, runnable: Runnable) -> Runnable:
        return runnable.fresh()

    def needed_programs(self, runnable: Runnable, cases: Iterable[Case]) -> list[Runnable]:
        return [
            self._rewritten(runnable, case)[0] for case in cases if not self.event.withheld
        ] or [runnable]

    def attempt(self, runnable: Runnable, case: Case) -> Result:
        if self.event.withheld:
            return Result.withheld(runnable, case)
        ran = self.execute(runnable, case)
        if not (ran.passed and ran.answer):
            return ran
        return ran.assessed(self.assess(runnable, ran.case, ran.answer))

    def execute(self, runnable: Runnable, case: Case, *, keep_files: bool = False) -> Result:
        """Run the source as the case changes it. The result's case has the answer for that."""
        changed, expected = (runnable, None)
        if not self.event.withheld:
            changed, expected = self._rewritten(runnable, case)
        arguments = case.arguments or (str(changed.program.source),)
        ran = super().execute(
            changed, replace(case, text="", arguments=arguments), keep_files=keep_files
        )
        return replace(ran, runnable=runnable, case=replace(case, expected=expected))

    def _rewritten(self, runnable: Runnable, case: Case) -> tuple[Runnable, Answer]:
        """Return the program as the case changes it, and the answer that it must then give."""
        program, language = runnable.program, runnable.program.language
        try:
            saved = program.source.read_bytes()
        except OSError as error:  # An editor may be replacing the file just now.
            name = places.shown(program.source)
            raise UnavailableError(f"{name} cannot be read: {error.strerror}.") from error
        source = Source(
            as_utf8(saved).decode(errors="replace"),
            program.comment_sign,
            takes_byte_order_mark=bool(language and language.allows_byte_order_mark),
            takes_carriage_returns=bool(language),
        )
        text, answer = call(self.event.rules, _rewrite, case, source)
        return runnable if text == saved else runnable.with_source(text), Answer(answer)
