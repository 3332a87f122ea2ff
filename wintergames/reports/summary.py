"""The event × language table, and the sentences that sum results up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wintergames.catalog.event import Event
from wintergames.errors import counted, listed
from wintergames.judging.models import STORED_ANSWER
from wintergames.judging.results import Grade, Remark, Result, Verdict, smallest_failure

REVIEW = "A review, which gives and takes no points:"
REMARKS_A_RULE = 3
ON_SECRET_CASES = (
    "It fails only on secret cases. They follow the statement like the others: read its limits "
    "again, and try the smallest input, the largest, and ties."
)
LEFT_OUT = "* The cases that exist only for their size were left out for this slow language."


@dataclass(frozen=True)
class TableCell:
    """The results of one language on one event."""

    results: list[Result]

    @property
    def verdict(self) -> Verdict:
        """The verdict of the smallest failure, or else not run, pass or left out, in that order."""
        if failure := smallest_failure(self.results):
            return failure.verdict
        verdicts = {result.verdict for result in self.results}
        order = (Verdict.NOT_RUN, Verdict.PASS, Verdict.LEFT_OUT)
        return next((verdict for verdict in order if verdict in verdicts), Verdict.NOT_RUN)

    @property
    def score(self) -> str:
        """Write the passes out of all the cases, with a star if some were left out."""
        star = "*" if any(result.verdict is Verdict.LEFT_OUT for result in self.results) else ""
        return f"{sum(result.passed for result in self.results)}/{len(self.results)}{star}"

    @property
    def seconds(self) -> float:
        return sum(result.seconds for result in self.results)


def matrix(results: Sequence[Result]) -> tuple[list[str], dict[Event, list[TableCell]]]:
    """Return the languages, and each event's cell for each of them."""
    grouped = defaultdict(list)
    for result in results:
        if result.program.language_id != STORED_ANSWER:
            grouped[result.event, result.program.language_title].append(result)
    languages = list(dict.fromkeys(language for _, language in grouped))
    events = dict.fromkeys(event for event, _ in grouped)
    return languages, {e: [TableCell(grouped[e, name]) for name in languages] for e in events}


def tally(results: Sequence[Result]) -> str:
    """Count the events, the languages and the verdicts, in one line."""
    verdicts = Counter(result.verdict for result in results)
    failed = sum(number for verdict, number in verdicts.items() if verdict.failed)
    unrun = (Verdict.NOT_RUN, Verdict.LEFT_OUT)
    others = "".join(f", {verdicts[each]:,} {each.words}" for each in unrun if verdicts[each])
    languages, rows = matrix(results)
    scope = f"{counted(len(rows), 'event')} × {counted(len(languages), 'language')}"
    return f"{scope}: {verdicts[Verdict.PASS]:,} passed, {failed:,} failed{others}"


def stored_score(grade: Grade) -> str:
    """Say how many stored cases a program passes, of those that were run, and how many were not."""
    judged = [result for result in grade.stored if result.passed or result.failed]
    said = f"it passes {sum(r.passed for r in judged)} of {counted(len(judged), 'stored case')}"
    if not_run := len(grade.stored) - len(judged):
        said += f" tried; {not_run:,} more {'was' if not_run == 1 else 'were'} not run"
    said += "."
    return f"{said} {secret_failures(grade)}".strip()


def secret_failures(grade: Grade) -> str:
    """Say how many secret cases fail and in which way, and nothing else about them."""
    verdicts = Counter(r.verdict for r in grade.stored if r.failed and r.case.secret)
    if not verdicts:
        return ""
    ways = (f"{verdict.words} on {number:,}" for verdict, number in sorted(verdicts.items()))
    return f"It fails {counted(verdicts.total(), 'secret case')}: {listed(ways)}."


def notes_on_passes(results: Sequence[Result]) -> list[str]:
    return list(dict.fromkeys(result.note for result in results if result.passed and result.note))


def review(remarks: Sequence[Remark]) -> list[str]:
    """Turn remarks into a few sentences for each rule, each after the lines that it is about."""
    by_rule: dict[str, dict[str, list[int]]] = {}
    for line, rule, text in remarks:
        by_rule.setdefault(rule, {}).setdefault(text, []).append(line)
    sentences = []
    for texts in by_rule.values():
        groups = list(texts.items())
        if more := sorted(line for _, lines in groups[REMARKS_A_RULE:] for line in lines):
            groups[REMARKS_A_RULE:] = [("More of the same.", more)]
        for text, lines in groups:
            numbers = list(map(str, dict.fromkeys(lines)))
            sentences.append(f"{'Lines' if len(numbers) > 1 else 'Line'} {listed(numbers)}: {text}")
    return sentences


def reasons_not_run(results: Sequence[Result]) -> list[str]:
    return list(dict.fromkeys(r.reason for r in results if r.verdict is Verdict.NOT_RUN))
