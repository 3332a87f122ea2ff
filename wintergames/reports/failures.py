"""What every report says about a failure."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wintergames.catalog.case import Answer, Case, File
from wintergames.catalog.function import is_error, parse_value
from wintergames.errors import listed
from wintergames.judging.calls import NO_VALUE, arguments_of, is_driven, piped_name
from wintergames.judging.compare import THE_VALUE
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import EXIT_CODE, Result, Verdict, described, smallest_failure
from wintergames.languages.notation import notation_of
from wintergames.reports.escaping import WIDTH, excerpt, side_by_side, visible

FILES_SHOWN = 8


class Part(NamedTuple):
    """A sentence, or a label and the block of text that follows it. Both are safe to print."""

    label: str
    block: str = ""


@dataclass(frozen=True)
class Failure:
    heading: str
    parts: list[Part]
    note: str
    repeat: str

    def as_text(self) -> str:
        lines = [self.heading, *(line for part in self.parts for line in part), self.note]
        return "\n".join(filter(None, [*lines, self.repeat and f"Repeat it: {self.repeat}"]))


def _with_outer_spaces(text: str) -> str:
    """Spaces at the ends of a line would not show."""
    return re.sub(r"(?m)^ +| +(?=␍?$)", lambda spaces: "·" * len(spaces[0]), text)


def _call(result: Result) -> str:
    event, case, program = result.event, result.case, result.program
    assert event.function
    piped = piped_name(event, case) if case.piped else None
    name = event.function.name_in(program.language_id)
    return notation_of(program.language).call(name, arguments_of(case), piped)


def input_parts(result: Result) -> Iterator[Part]:
    case, event = result.case, result.event
    label = kind_of(event).input_label
    if case.arguments:
        yield Part("Arguments:", excerpt(shlex.join(case.arguments)))
    if is_driven(event, result.program):
        yield Part("Call:", excerpt(_call(result), width=1200))
    elif label and (case.text or (event.input == "text" and not case.arguments)):
        text = excerpt(case.text, most_lines=64, width=1200)  # Room for any 52 numbers.
        if not text.strip("\n"):
            blank = case.text.count("\n")
            text = {0: "(empty)", 1: "(a blank line)"}.get(blank, f"({blank} blank lines)")
        yield Part(label, _with_outer_spaces(text))
    yield from _folder_parts(case)


def _folder_parts(case: Case) -> Iterator[Part]:
    for name, file in list(case.files.items())[:FILES_SHOWN]:
        yield _file_part(name, file)
    if len(case.files) > FILES_SHOWN:
        yield Part(f"…and {len(case.files) - FILES_SHOWN} more files.")
    if case.folders:
        yield Part("Folders:", excerpt("\n".join(case.folders), most_lines=FILES_SHOWN))


def _file_part(name: str, file: File) -> Part:
    age = f", {file.age_days:g} days old" if file.age_days else ""
    when = f", modified {file.modified.isoformat(' ')}" if file.modified else age
    text = excerpt(file.data.decode(errors="surrogateescape"), most_lines=8)
    return Part(f"File {visible(name)}{when}:", _with_outer_spaces(text) or "(empty)")


def answer_text(answer: Answer) -> str:
    written = (
        f"{visible(name)}: " + ("removed" if data is None else repr(data[:200])[1:])
        for name, data in list(answer.written.items())[:FILES_SHOWN]
    )
    return "\n".join(filter(None, [excerpt(answer.text, most_lines=10), *written])) or "(nothing)"


def _says_it_all(line: str | None, answer: Answer) -> bool:
    """Whether the difference shows the whole answer anyway."""
    return (line or "") == answer.text.strip() and len(answer.text) < WIDTH and not answer.written


def _value(result: Result, text: str) -> str:
    """In the program's language. A long list has an item a line."""
    notation, value = notation_of(result.program.language), parse_value(text)
    if is_error(value):
        return "an error"
    whole = notation.value(value)
    is_long = isinstance(value, list) and len(whole) > WIDTH and len(value) > 1
    return "\n".join(map(notation.value, value)) if is_long else whole


def _wrong_value(result: Result, answer: Answer) -> Iterator[Part]:
    """What a function gave. A short failure is one sentence."""
    expected, difference = result.case.expected, result.difference
    gave = _value(result, answer.text)
    wanted = _value(result, expected.text) if expected and difference else ""
    sentence = f"{_call(result)} gave {gave}" + (f", and should give {wanted}." if wanted else ".")
    is_short = len(sentence) < 2 * WIDTH and "\n" not in sentence and gave != wanted
    if is_short:
        yield Part(visible(sentence))
        yield from _folder_parts(result.case)
    else:
        yield from input_parts(result)
        yield Part("It gave:", excerpt(gave, most_lines=10))
        yield from [Part("It should give:", excerpt(wanted, most_lines=10))] * (
            wanted not in ("", gave)
        )
    if not difference:
        yield Part(visible(result.reason))
    elif is_short and difference.place == THE_VALUE:
        yield from [Part(difference.why)] * bool(difference.why)
    else:
        sides = [difference.expected, difference.actual]
        if not difference.place.startswith("file "):
            sides = [
                side and notation_of(result.program.language).value(parse_value(side))
                for side in sides
            ]
        yield Part(visible(result.reason), side_by_side(*sides))


def _parts(result: Result) -> Iterator[Part]:
    if result.verdict is Verdict.BUILD_ERROR:
        yield Part(result.reason, excerpt(result.stderr, most_lines=24))
        return
    if result.case.about:
        yield Part(visible(result.case.about))
    if is_driven(result.event, result.program):
        if result.verdict is Verdict.WRONG_ANSWER and result.answer and result.rule not in NO_VALUE:
            yield from _wrong_value(result, result.answer)
        else:
            yield from (*input_parts(result), Part(visible(result.reason)))
        if printed := result.stderr.strip():
            yield Part("It printed:", excerpt(printed))
    else:
        yield from _parts_of_a_run(result)


def _parts_of_a_run(result: Result) -> Iterator[Part]:
    yield from input_parts(result)
    if result.transcript:
        yield Part("The last game, with the referee's «moves»:", excerpt(result.transcript, 40))
    difference, expected = result.difference, result.case.expected
    if difference and expected and not _says_it_all(difference.expected, expected):
        yield Part("Expected:", answer_text(expected))
    printed = result.answer and (result.answer.text or result.verdict is not Verdict.CRASH)
    if (
        printed
        and result.answer
        and not (difference and _says_it_all(difference.actual, result.answer))
    ):
        yield Part("Output:", answer_text(result.answer))
    comparison = side_by_side(difference.expected, difference.actual) if difference else ""
    yield Part(visible(result.reason), comparison)
    if result.stderr.strip():
        yield Part("Standard error:", excerpt(result.stderr.strip()))
    if (
        result.status is not None
        and result.verdict is not Verdict.CRASH
        and result.rule != EXIT_CODE
    ):
        yield Part(f"It ended with {described(result.status)}.")


def describe(result: Result, languages: Sequence[str] = (), also: Sequence[str] = ()) -> Failure:
    who = listed(languages or [result.program.language_title])
    case = "a generated input" if result.case.is_generated else f"case {result.case.name}"
    where = "" if result.verdict is Verdict.BUILD_ERROR else f" on {case}"
    parts = list(_parts(result))
    if also and where:
        parts.append(Part(visible(f"Also failed: {', '.join(also)}.")))
    heading = f"{result.event.id} in {who}: {result.verdict.words}{where}"
    return Failure(visible(heading), parts, visible(result.note), visible(result.repeat))


def failures(results: Sequence[Result]) -> list[Failure]:
    """Each program's smallest failure. Programs that fail in the same way are told of together."""
    by_program = defaultdict(list)
    for result in results:
        if result.failed:
            by_program[result.event, result.program].append(result)
    alike = defaultdict(list)
    for failed in by_program.values():
        shown = smallest_failure(failed)
        assert shown
        also = tuple(result.case.name for result in failed if result.case is not shown.case)
        detail = shown.difference or (shown.reason, shown.stderr, shown.transcript)
        alike[shown.event, shown.case.name, shown.verdict, detail, also].append(shown)
    return [
        describe(group[0], [result.program.language_title for result in group], also)
        for (*_, also), group in alike.items()
    ]
