"""The event × language table, and the sentence under it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wintergames.catalog.event import Event
from wintergames.judging.results import Result, Verdict, smallest_failure
from wintergames.reports.text import counted


@dataclass(frozen=True)
class Cell:
    results: list[Result]

    @property
    def verdict(self) -> Verdict:
        if failure := smallest_failure(self.results):
            return failure.verdict
        return Verdict.PASS if self.passes == len(self.results) > 0 else Verdict.NOT_RUN

    @property
    def passes(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def seconds(self) -> float:
        return sum(result.seconds for result in self.results)


@dataclass(frozen=True)
class Matrix:
    languages: list[str]
    rows: dict[Event, list[Cell]]


def matrix(results: Sequence[Result]) -> Matrix:
    grouped = defaultdict(list)
    for result in results:
        if result.program.language:
            grouped[result.event, result.program.language.title].append(result)
    languages = list(dict.fromkeys(language for _, language in grouped))
    events = dict.fromkeys(event for event, _ in grouped)
    return Matrix(languages, {e: [Cell(grouped[e, name]) for name in languages] for e in events})


def tally(results: Sequence[Result]) -> str:
    verdicts = Counter(result.verdict for result in results)
    failed = sum(number for verdict, number in verdicts.items() if verdict.failed)
    not_run = f", {verdicts[Verdict.NOT_RUN]:,} not run" * bool(verdicts[Verdict.NOT_RUN])
    table = matrix(results)
    scope = f"{counted(len(table.rows), 'event')} × {counted(len(table.languages), 'language')}"
    return f"{scope}: {verdicts[Verdict.PASS]:,} passed, {failed:,} failed{not_run}"


def reasons_not_run(results: Sequence[Result]) -> list[str]:
    return list(dict.fromkeys(r.reason for r in results if r.verdict is Verdict.NOT_RUN))
