"""Describe a failure in words, for both the terminal and the HTML pages."""

import os
import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from wintergames.catalog.case import Answer, File, is_folder
from wintergames.errors import listed
from wintergames.judging.calls import is_driven
from wintergames.judging.compare import THE_VALUE, differing_files
from wintergames.judging.kinds import kind_of
from wintergames.judging.results import Difference, Result, Verdict, smallest_failure
from wintergames.reports.calls import ShownCalls
from wintergames.reports.excerpts import NOTHING, Room
from wintergames.terminal import visible

ON_A_PAGE, WHOLE = (40, 400), (10**9, 10**9)
"""The most rows and columns in a block of text: on an HTML page, and when nothing is cut."""
VERBS = {
    Verdict.WRONG_ANSWER: "gives a",
    Verdict.CRASH: "ends in a",
    Verdict.TIMEOUT: "runs into a",
    Verdict.OUTPUT_LIMIT: "writes",
    Verdict.MEMORY_LIMIT: "takes",
    Verdict.BUILD_ERROR: "has a",
}
NEXT_STEPS = {
    Verdict.TIMEOUT: "Look for a loop that never ends, a wait for more input, or a quicker method.",
    Verdict.OUTPUT_LIMIT: "Look for a loop that never stops writing.",
    Verdict.MEMORY_LIMIT: "Look for a list or a recursion that never stops growing.",
}


class Part(NamedTuple):
    """A sentence, or a label and the block of text that follows it. Both are safe to print."""

    label: str
    block: str = ""


@dataclass(frozen=True)
class Failure:
    """The description of a failure, shortened to fit. `is_cut` says if anything was left out."""

    heading: str
    parts: list[Part]
    note: str
    repeat: str
    is_cut: bool

    def as_text(self) -> str:
        lines = [self.heading, *(line for part in self.parts for line in part), self.note]
        return "\n".join(filter(None, [*lines, self.repeat and f"Repeat it: {self.repeat}"]))


def _calls(result: Result) -> ShownCalls | None:
    """Return the result's calls, if a driver makes them."""
    return ShownCalls(result) if is_driven(result.event, result.program) else None


def _file_part(label: str, file: File, room: Room) -> Part:
    """Show a file's content under the label, with its age or its time."""
    age = f", {file.age_days:g} days old" if file.age_days else ""
    when = f", modified {file.modified.isoformat(' ')}" if file.modified else age
    text = room.block(file.data.decode(errors="surrogateescape"), exact=True)
    return Part(f"{room.prose(label, 1)}{when}:", text or "(empty)")


def _differing(result: Result) -> list[str]:
    """Return the paths of the files and folders that the program left wrong."""
    case, answer = result.case, result.answer
    if not (result.difference and case.expected and answer):
        return []
    return [*differing_files(result.event, case, case.expected, answer, result.program.language)]


def _folder_parts(result: Result, room: Room) -> Iterator[Part]:
    """Describe the files and folders that the case gives the program.

    If some files ended up wrong and space is limited, show only those and the needed files.
    """
    case, differing = result.case, _differing(result)
    names = sorted(case.files, key=lambda name: name not in result.event.folder.needs)
    if differing and room.rows < WHOLE[0]:
        names = [name for name in names if name in differing or name in result.event.folder.needs]
    shown = names[: max(room.rows // 3, 0 if case.text else 1)]
    yield from (_file_part(f"File {name}", case.files[name], room) for name in shown)
    if len(case.files) > len(shown):
        yield Part(room.mark(len(case.files) - len(shown), "file"))
    if case.folders:
        yield Part(room.prose(f"Folders: {', '.join(case.folders)}"))


def input_parts(result: Result, room: Room) -> Iterator[Part]:
    """Describe all that the program was given: its arguments, its input or call, and its files."""
    case, event, label = result.case, result.event, kind_of(result.event).input_label
    if case.arguments:
        yield Part("Arguments:", room.block(shlex.join(case.arguments)))
    if calls := _calls(result):
        yield Part(
            "Calls:" if calls.is_list else "Call:",
            room.block(calls.script(), share=2 if calls.is_list else 1),
        )
    elif label and (case.text or (event.input == "text" and not case.arguments)):
        yield Part(label, room.block(case.text, exact=True) or "(empty)")
    yield from _folder_parts(result, room)


def answer_text(answer: Answer, room: Room | None = None) -> str:
    """Format an answer's output, followed by each changed file or folder under its name."""
    room = room or Room(10, ON_A_PAGE[1])
    blocks = [room.block(answer.text)]
    for name, data in list(answer.written.items())[: room.rows]:
        if data is None:
            lines = "(removed)"
        elif is_folder(name):
            lines = "(a new folder)"
        else:
            lines = room.block(data.decode(errors="surrogateescape"))
        blocks += [f"{visible(name)}:", *(f"  {line}" for line in lines.split("\n"))]
    if len(answer.written) > room.rows:
        blocks.append(room.mark(len(answer.written) - room.rows, "file"))
    return "\n".join(filter(None, blocks)) or NOTHING


def _is_on_disk(difference: Difference) -> bool:
    """Return whether the difference is in a file or a folder, and not in the output or value."""
    return difference.place.startswith(("file ", "folder "))


def _difference_parts(result: Result, room: Room) -> Iterator[Part]:
    """Describe the first difference, and name any other wrong files and folders."""
    difference, differing, case = result.difference, _differing(result), result.case
    assert difference
    is_on_disk = _is_on_disk(difference)
    if (calls := _calls(result)) and not is_on_disk:
        expected, actual = (
            side and calls.part(side) for side in (difference.expected, difference.actual)
        )
        difference = replace(difference, expected=expected, actual=actual)
    is_the_whole_file = is_on_disk and difference.why
    yield Part(
        room.prose(result.reason, 2), "" if is_the_whole_file else room.difference(difference)
    )
    wanted = case.expected.written.get(differing[0]) if is_on_disk and case.expected else None
    if wanted and not difference.among:
        yield _file_part(f"Expected in {differing[0]}", File(wanted), room)
    if others := differing[1:] if is_on_disk else differing:
        yield Part(room.prose(f"Also wrong: {', '.join(others)}."))


def _one_sentence(result: Result) -> str:
    """Say in one sentence what a call gave and should give. Return "" if that does not fit."""
    calls = _calls(result)
    if not (calls and calls.has_value) or _differing(result):
        return ""
    *_, call = calls.statements()
    is_compared = result.difference or result.rule in ("must fail", "error text")
    wanted = f", and should give {calls.expected()}" if is_compared and calls.expected() else ""
    sentence = f"{call} gave {calls.given()}{wanted}."
    return sentence if len(sentence) < 150 and "\n" not in sentence else ""


def _answer_parts(result: Result, room: Room) -> Iterator[Part]:
    """Show the expected and the actual answer, unless the difference already shows them."""
    expected, answer, difference = result.case.expected, result.answer, result.difference
    if difference and (difference.among or _is_on_disk(difference)):
        return
    if difference and room.rows < 4:
        room.has_cut = True
        return
    comparison, calls = kind_of(result.event).comparison, _calls(result)
    is_known = comparison.has_one_answer or comparison.stores_examples
    is_refused = result.verdict is Verdict.WRONG_ANSWER and not difference
    wanted = calls.expected() if calls else expected.text if expected else ""
    if wanted.strip() and is_known and not is_refused:
        label = "Expected:" if comparison.has_one_answer else "One right answer:"
        yield Part(label, room.block(wanted))
    if calls and calls.has_value:
        yield Part("It gave:", room.block(calls.given()))
    elif answer and not calls and (answer.text or result.verdict is not Verdict.CRASH):
        yield Part("Output:", room.block(answer.text) or NOTHING)


def _parts(result: Result, room: Room) -> Iterator[Part]:
    """Yield the body of a failure's description, in the order in which it is shown."""
    difference = result.difference
    if result.verdict is Verdict.BUILD_ERROR:
        # A compiler's full paths would push the file's name and the line off the row.
        said = result.stderr.replace(f"{result.program.source.parent}{os.sep}", "")
        yield Part(result.reason, room.block(said.strip(), share=2))
        return
    if result.case.about:
        yield Part(room.prose(result.case.about, 1 if room.rows < 4 else 0))
    if sentence := _one_sentence(result):
        if (calls := _calls(result)) and calls.is_list:
            yield from input_parts(result, room)
            yield Part(visible(sentence))
        else:
            yield Part(visible(sentence))
            yield from _folder_parts(result, room)
        is_whole = difference and re.fullmatch(rf"{THE_VALUE}|call \d+", difference.place)
        if not (difference and is_whole) or difference.why:
            yield Part(room.prose(result.reason))
    else:
        yield from input_parts(result, room)
        if result.transcript:
            game = room.block(result.transcript, share=2)
            yield Part("The last game, with the referee's «moves»:", game)
        yield from _answer_parts(result, room)
        yield from (
            _difference_parts(result, room) if difference else [Part(room.prose(result.reason))]
        )
    if said := result.stderr.strip():
        label = "It printed:" if is_driven(result.event, result.program) else "Standard error:"
        share = 2 if result.verdict is Verdict.CRASH else 1
        yield Part(label, room.errors(said, result.program.language, share=share))


class Failed(NamedTuple):
    """A failure to report, before it is fitted to a screen or a page."""

    result: Result
    languages: Sequence[str] = ()
    """The languages whose programs fail in this same way."""
    also: Sequence[str] = ()
    """The other cases that fail."""

    def described(self, rows: int = ON_A_PAGE[0], width: int = ON_A_PAGE[1]) -> Failure:
        """Describe the failure, with each block of text shortened to about `rows` by `width`."""
        result, room = self.result, Room(rows, width)
        who = listed(self.languages or [result.program.language_title])
        case = "a generated input" if result.case.is_generated else f"case {result.case.name}"
        where = "" if result.verdict is Verdict.BUILD_ERROR else f" on {case}"
        parts = list(_parts(result, room))
        if self.also and where:
            also = f"Also failed: {', '.join(self.also)}."
            parts.append(Part(room.prose(also, 1 if rows < 8 else 0)))
        what = f"{VERBS.get(result.verdict, 'is')} {result.verdict.words}"
        heading = visible(f"{result.event.id} in {who} {what}{where}.")
        note = room.prose(result.note or NEXT_STEPS.get(result.verdict, ""), max(rows, 5))
        return Failure(heading, parts, note, visible(result.repeat), room.has_cut)


def failures(results: Sequence[Result]) -> list[Failed]:
    """Return each program's smallest failure, grouping programs that fail in the same way."""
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
        Failed(group[0], [result.program.language_title for result in group], also)
        for (*_, also), group in alike.items()
    ]
