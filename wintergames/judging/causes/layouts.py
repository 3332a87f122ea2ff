"""Answers that are right but for their form: order, letter case, quotes, a header, a prompt."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import permutations
from os.path import commonprefix
from typing import NamedTuple

from msgspec import structs

from wintergames.catalog.function import parse_value
from wintergames.errors import RulesError
from wintergames.judging.calls import NO_VALUE
from wintergames.judging.compare import first_difference, in_files, lines_of
from wintergames.judging.kinds import kind_of
from wintergames.judging.matching import Matching
from wintergames.judging.results import EXIT_CODE, Result, Verdict

MOST_EXTRA_LINES = 3
LONGEST_QUOTE = 120
PROMPT_END = re.compile(r"[:?>=] *|\.\.\. *|\n")
DECIMAL = re.compile(r"(\d+(?:\.\d+)?)", re.ASCII)
TABLE_HEAD = re.compile(r"(?m)\A\s*^.+\n *-+( +-+)* *$")
LIST_LABEL = re.compile(r"(?m)^\w[\w ]* : ")
SEPARATORS = {
    **{sign: repr(sign) for sign in (", ", ",", "; ", ";", "|", ":")},
    "\t": "a tab",
    " ": "a space",
    "\n": "a line break",
}


class Mistake(NamedTuple):
    """A mistake of form, and the test of whether it is all that is wrong with a result."""

    name: str
    """The key of its advice."""
    sentence: str
    explains: Callable[[Result], bool]


def output(result: Result) -> str:
    return result.answer.text if result.answer else ""


def is_right(result: Result, text: str) -> bool:
    """Whether the run would have passed if `text` had been its output."""
    if result.answer is None:
        return False
    repaired = kind_of(result.event).assess(
        result.runnable, result.case, replace(result.answer, text=text)
    )
    if repaired.is_the_events_fault:  # The next repair might hang the checker again.
        raise RulesError(repaired.reason)
    return repaired.passed


def _texts(result: Result) -> tuple[str, str]:
    """Return the expected answer and the given one, without what no comparison counts."""
    both = (result.case.expected.text if result.case.expected else "", output(result))
    if result.event.function:
        wanted, got = (Matching().key(parse_value(text or "null")) for text in both)
    else:
        wanted, got = ("\n".join(lines_of(text)) for text in both)
    return wanted, got


def _when(alike: Callable[[str, str], bool]) -> Callable[[Result], bool]:
    """Make a test that the expected and the given text are `alike`, and that no file is wrong."""

    def explains(result: Result) -> bool:
        expected, answer = result.case.expected, result.answer
        if not (expected and answer and alike(*_texts(result))):
            return False
        return not in_files(result.event, result.case, expected, answer, result.program.language)

    return explains


def _after(repair: Callable[[str], str]) -> Callable[[Result], bool]:
    """Make a test that `repair` changes a result's output into a right one."""

    def explains(result: Result) -> bool:
        repaired = repair("\n".join(lines_of(output(result))))
        return repaired != output(result).rstrip() and is_right(result, repaired)

    return explains


def _forgiven(result: Result, *, ordered: bool = True, ignore_case: bool = False) -> bool:
    """Whether the result would pass if its event ignored order or letter case."""
    event, case, answer = result.event, result.case, result.answer
    lenient = structs.replace(
        event, ordered=event.ordered and ordered, ignore_case=event.ignore_case or ignore_case
    )
    if not (result.difference and case.expected and answer):
        return False
    return not first_difference(lenient, case, case.expected, answer, result.program.language)


def _magnitude(line: str) -> float:
    return float(DECIMAL.findall(line)[0])


def _kind_of_order(failed: Sequence[Result]) -> str:
    """Choose the advice on sorting that fits how these outputs are ordered."""
    pairs = [[text.split("\n") for text in _texts(result)] for result in failed]
    if all(DECIMAL.fullmatch(line.lstrip("-")) for wanted, _ in pairs for line in wanted):
        wants_numbers = all(wanted == sorted(wanted, key=_magnitude) for wanted, _ in pairs)
        sorts_as_text = all(got == sorted(got) for _, got in pairs)
        return "numeric" if wants_numbers and sorts_as_text else "order"

    def as_in_a_dictionary(lines: list[str]) -> bool:
        keys = [re.sub(r"[\W_]", "", line.casefold()) for line in lines]
        return keys == sorted(keys) or lines == sorted(lines, key=str.casefold)

    is_ordinal = all(len(wanted) > 1 and wanted == sorted(wanted) for wanted, _ in pairs)
    return "ordinal" if is_ordinal and any(as_in_a_dictionary(g) for _, g in pairs) else "order"


def _differ_in_last_digits(wanted: str, got: str) -> bool:
    """Whether only last decimals differ. A whole number that is one off is likely miscounted."""
    ours, theirs = DECIMAL.split(wanted), DECIMAL.split(got)
    if ours[::2] != theirs[::2]:
        return False
    for one, other in zip(ours[1::2], theirs[1::2], strict=True):
        decimals = [len(number.partition(".")[2]) for number in (one, other)]
        step = Decimal(10) ** -(min(decimals) or max(decimals))
        if one != other and not (any(decimals) and abs(Decimal(one) - Decimal(other)) <= step):
            return False
    return True


def _values(text: str) -> list[str | Decimal]:
    words = re.findall(r"""[^\s,;"']+""", text)
    return [Decimal(word) if DECIMAL.fullmatch(word) else word for word in words]


def _is_a_table_of(wanted: str, got: str) -> bool:
    """Whether `got` is the wanted values as PowerShell prints objects: a table, or lists."""
    body = TABLE_HEAD.sub("", got) if TABLE_HEAD.match(got) else LIST_LABEL.sub("", got)
    without_header = wanted.partition("\n")[2] if "\n" in wanted else wanted
    return body != got and _values(body) in (_values(wanted), _values(without_header))


def _unquoted(text: str) -> str:
    return re.sub(r"""["']""", "", text)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…")


def _separator(theirs: str, ours: str) -> Mistake:
    """Make the mistake of putting `theirs` between values, where `ours` belongs."""

    def swapped(text: str) -> str:
        return text.replace(theirs, ours)

    sentence = f"it puts {SEPARATORS[theirs]} between values, where {SEPARATORS[ours]} belongs."
    inverse = _when(lambda wanted, got: wanted.replace(ours, theirs) == got)
    return Mistake("separator", sentence, lambda result: inverse(result) or _after(swapped)(result))


def _without_echo(result: Result) -> bool:
    """Whether the output is a copy of the input, followed by the right answer."""
    typed, printed = lines_of(result.case.text), lines_of(output(result))
    return printed[: len(typed)] == typed and is_right(result, "\n".join(printed[len(typed) :]))


def _without_lines_from(word: str, text: str) -> str:
    return "\n".join(line for line in text.split("\n") if not line.startswith(word))


def _kept_lines(keep: slice, text: str) -> str:
    """Keep a slice of the lines, unless a dropped line looks like a line of the answer."""
    lines = text.split("\n")
    shapes = [re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", line)) for line in lines]
    kept = shapes[keep]
    del shapes[keep]
    return "\n".join(lines[keep]) if set(kept).isdisjoint(shapes) else text


def _without_start(start: str, result: Result) -> bool:
    return is_right(result, output(result).removeprefix(start))


def _extra_text(results: Sequence[Result]) -> Iterator[Mistake]:
    """Yield a mistake for each prompt, header or other text that every output might lose."""

    def mistake(extra: str, explains: Callable[[Result], bool], name: str = "prompt") -> Mistake:
        return Mistake(name, f"the output is right without {extra}.", explains)

    outputs = [output(result) for result in results]
    yield mistake("the copy of the input", _without_echo)
    shared = commonprefix(outputs)[:2000]  # noqa: RUF071 (they are no paths)
    for start in (shared[: end.end()] for end in PROMPT_END.finditer(shared)):
        if (text := start.strip()) and not DECIMAL.fullmatch(text):
            is_a_header = start.endswith("\n") and re.fullmatch(
                r"\S+([,;\t]\S+)*(?<![:?>.!])", text
            )
            what, name = ("header", "header") if is_a_header else ("text", "prompt")
            extra = f"the {what} {_quoted(text)} at its start"
            yield mistake(extra, partial(_without_start, start), name)
    if len(results) < 2:  # One output cannot show that a line is never part of the answer.
        return
    first_words = [set(re.findall(r"(?m)^\W*[^\W\d]+", text[:5000])) for text in outputs]
    for word in sorted(set.intersection(*first_words))[:10]:
        extra = f"each line that starts with {_quoted(word)}"
        yield mistake(extra, _after(partial(_without_lines_from, word)))
    for number in range(1, MOST_EXTRA_LINES + 1):
        lines = "line" if number == 1 else f"{number} lines"
        yield mistake(f"its first {lines}", _after(partial(_kept_lines, slice(number, None))))
        yield mistake(f"its last {lines}", _after(partial(_kept_lines, slice(-number))))


def _in_text(results: Sequence[Result], failed: Sequence[Result]) -> Iterator[Mistake]:
    """Yield the mistakes of form that only a printed answer can have."""
    if failed[0].program.language_id == "powershell":
        yield Mistake("table", "it prints objects, as a table or a list.", _when(_is_a_table_of))
    quotes = _when(lambda wanted, got: _unquoted(wanted) == _unquoted(got))
    yield Mistake("quotes", "only its quotes differ.", lambda r: quotes(r) or _after(_unquoted)(r))
    answers = [wanted.split("\n") for wanted, _ in map(_texts, results) if wanted]
    if len({lines[0] for lines in answers}) == 1 and any(lines[1:] for lines in answers):
        header = answers[0][0]
        if re.search(r"[^\W\d]", header) and (answers[1:] or re.search(r"[,;\t]", header)):
            lacks_it = _when(lambda wanted, got: wanted.partition("\n")[2] == got)
            yield Mistake("no header", f"it leaves out the header {_quoted(header)}.", lacks_it)
    yield from (_separator(theirs, ours) for theirs, ours in permutations(SEPARATORS, 2))
    if all(result.failed or not output(result).strip() for result in results):
        has_answers = any(_texts(result)[0] or not result.case.expected for result in failed)
        yield from _extra_text(failed) if has_answers else ()


def _prints_its_value(result: Result) -> bool:
    """Whether a function printed the expected value, and returned nothing."""
    wanted, got = _texts(result)
    printed = _unquoted(result.stderr).casefold().replace(" ", "").strip()
    return got in ("None", "[]") and printed == _unquoted(wanted).casefold().replace(" ", "")


def _mistakes(results: Sequence[Result], failed: Sequence[Result]) -> Iterator[Mistake]:
    """Yield every mistake of form that this event allows, the likeliest first."""
    event = failed[0].event
    if not event.tokens:  # There the order may be all that is asked for, as in a shuffle.
        sentence = f"it has the right {'items' if event.function else 'lines'} in another order."
        yield Mistake(_kind_of_order(failed), sentence, partial(_forgiven, ordered=False))
    sentence = "only its letter case differs."
    yield Mistake("case", sentence, partial(_forgiven, ignore_case=True))
    yield Mistake(
        "digit", "its numbers differ only in the last decimals.", _when(_differ_in_last_digits)
    )
    if event.function:
        yield Mistake("printed", "it prints the answer, and returns nothing.", _prints_its_value)
    else:
        yield from (Mistake("case", sentence, _after(change)) for change in (str.upper, str.lower))
        yield from _in_text(results, failed)


def mistake_in(results: Sequence[Result]) -> Mistake | None:
    """Return the first mistake of form that explains every failure, if there is one."""
    failed = [result for result in results if result.failed]
    for result in failed:
        is_compared = result.answer and result.rule not in (EXIT_CODE, "same twice", *NO_VALUE)
        if result.verdict is not Verdict.WRONG_ANSWER or not is_compared:
            return None
    possible = _mistakes(results, failed)
    return next((each for each in possible if all(map(each.explains, failed))), None)
