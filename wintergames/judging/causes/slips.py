"""The slips that beginners make in any event. Each is named only if every case shows it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from os.path import commonprefix

from wintergames.errors import RulesError
from wintergames.judging.compare import lines_of
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Result, Verdict

Repair = Callable[[Result], str]
"""Gives a result's output with something left out."""

MOST_EXTRA_LINES = 3
PROMPT_END = re.compile(r"[:?>=] *|\.\.\. *|\n")
PAST_THE_END = re.compile(r"EOFError|NoSuchElementException|ReadKey|Input past end of file")
NO_SUCH_FILE = re.compile(
    r"No such file|(File|Directory)NotFound|NoSuchFile|ENOENT|Cannot find (path|drive)|"
    r"Could not find (file|a part)|(File|Path) not found",
    re.IGNORECASE,
)


def _output(result: Result) -> str:
    return result.answer.text if result.answer else ""


def _is_right(result: Result, text: str) -> bool:
    if result.answer is None:
        return False
    repaired = kind_of(result.event).assess(result.trial, replace(result.answer, text=text))
    if repaired.is_the_events_fault:  # The next repair might hang the checker again.
        raise RulesError(repaired.reason)
    return repaired.passed


def _kept_lines(keep: slice) -> Repair:
    return lambda result: "\n".join(lines_of(_output(result))[keep])


def _without_start(start: str) -> Repair:
    return lambda result: _output(result).removeprefix(start)


def _without_lines_from(word: str) -> Repair:
    def repair(result: Result) -> str:
        return "\n".join(line for line in lines_of(_output(result)) if not line.startswith(word))

    return repair


def _without_echo(result: Result) -> str:
    typed, printed = lines_of(result.case.text), lines_of(_output(result))
    return "\n".join(printed[len(typed) :] if printed[: len(typed)] == typed else printed)


def _repairs(results: Sequence[Result]) -> Iterator[tuple[str, Repair]]:
    """What could be left out of every output, and how."""
    outputs = [_output(result) for result in results]
    yield "the copy of the input", _without_echo
    shared = commonprefix(outputs)[:500]  # noqa: RUF071 (they are no paths)
    for end in PROMPT_END.finditer(shared):
        if start := shared[: end.end()].strip():
            yield f"the text {start[:60]!r} at its start", _without_start(shared[: end.end()])
    first_words = [set(re.findall(r"(?m)^\W*[^\W\d]+", output[:5000])) for output in outputs]
    for word in sorted(set.intersection(*first_words))[:10]:
        yield f"each line that starts with {word!r}", _without_lines_from(word)
    for number in range(1, MOST_EXTRA_LINES + 1):
        lines = "line" if number == 1 else f"{number} lines"
        yield f"its first {lines}", _kept_lines(slice(number, None))
        yield f"its last {lines}", _kept_lines(slice(-number))


def _extra_text(results: Sequence[Result]) -> str:
    if any(result.verdict is not Verdict.WRONG_ANSWER for result in results):
        return ""
    for extra, repair in _repairs(results):
        if any(repair(r).strip() for r in results) and all(
            _is_right(r, repair(r)) for r in results
        ):
            return (
                f"On every case, the output is right without {extra}. Print the answer alone; "
                "prompts and debugging text can go to standard error."
            )
    return ""


def _crash_after_the_answer(results: Sequence[Result]) -> str:
    if any(result.case.exit_code for result in results):
        return ""
    if not all(r.verdict is Verdict.CRASH and _is_right(r, _output(r)) for r in results):
        return ""
    if all(PAST_THE_END.search(result.stderr) for result in results):
        return (
            "On every case, it prints the right answer and then reads more input than there is. "
            "Leave out any last 'Press Enter': nobody is there to press it."
        )
    return "On every case, it prints the right answer, but does not end with exit code 0."


def _missing_file(results: Sequence[Result]) -> str:
    failed = [result for result in results if result.failed]
    if len(failed) < 2 or not all(NO_SUCH_FILE.search(result.stderr) for result in results):
        return ""
    event = results[0].event
    advice = ["On every case, it opens a file that is not there."]
    if event.input == "text":
        advice.append("Read the input from standard input, and not from a file.")
    if event.folder.needs:
        advice.append(f"Find {', '.join(event.folder.needs)} in the current folder.")
    return " ".join(advice)


def _silence(results: Sequence[Result]) -> str:
    silent = all(r.answer and not r.answer.text.strip() and not r.status for r in results)
    if silent and not results[0].event.folder.writes:
        return "Your program prints nothing."
    return ""


def common_slip(results: Sequence[Result]) -> str:
    if results[0].event.function:  # These are the slips of a program that prints.
        return ""
    slips = (_missing_file, _silence, _crash_after_the_answer, _extra_text)
    return next(filter(None, (slip(results) for slip in slips)), "")
