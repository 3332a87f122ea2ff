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
from wintergames.reports.excerpts import NOTHING, Clipper
from wintergames.terminal import visible


class Size(NamedTuple):
    """The most rows and columns in a block of text."""

    rows: int
    width: int


ON_A_PAGE = Size(40, 400)
WHOLE = Size(10**9, 10**9)
WHOLE_VALUE = re.compile(rf"{THE_VALUE}|call \d+")
"""The place of a difference that is in no particular part of what a call gave."""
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
class Description:
    """The description of a failure, shortened to fit. `is_cut` says if anything was left out."""

    heading: str
    parts: list[Part]
    note: str
    repeat: str
    is_cut: bool

    def as_text(self) -> str:
        lines = [self.heading, *(line for part in self.parts for line in part), self.note]
        if self.repeat:
            lines.append(f"Repeat it: {self.repeat}")
        return "\n".join(filter(None, lines))


def _calls(result: Result) -> ShownCalls | None:
    """Return the result's calls, if a driver makes them."""
    return ShownCalls(result) if is_driven(result.event, result.program) else None


def _file_part(label: str, file: File, clip: Clipper) -> Part:
    """Show a file's content under the label, with its age or its time."""
    age = f", {file.age_days:g} days old" if file.age_days else ""
    when = f", modified {file.modified.isoformat(' ')}" if file.modified else age
    text = clip.block(file.data.decode(errors="surrogateescape"), exact=True)
    return Part(f"{clip.prose(label, 1)}{when}:", text or "(empty)")


def _wrong_paths(result: Result) -> list[str]:
    """Return the paths of the files and folders that the program left wrong."""
    case, answer = result.case, result.answer
    if not (result.difference and case.expected and answer):
        return []
    return [*differing_files(result.event, case, case.expected, answer, result.program.language)]


def _folder_parts(result: Result, clip: Clipper) -> Iterator[Part]:
    """Describe the files and folders that the case gives the program.

    If some files ended up wrong and space is limited, show only those and the needed files.
    """
    case, wrong_paths = result.case, _wrong_paths(result)
    names = sorted(case.files, key=lambda name: name not in result.event.folder.needs)
    if wrong_paths and clip.rows < WHOLE.rows:
        names = [name for name in names if name in wrong_paths or name in result.event.folder.needs]
    shown = names[: max(clip.rows // 3, 0 if case.text else 1)]
    yield from (_file_part(f"File {name}", case.files[name], clip) for name in shown)
    if len(case.files) > len(shown):
        yield Part(clip.gap(len(case.files) - len(shown), "file"))
    if case.folders:
        yield Part(clip.prose(f"Folders: {', '.join(case.folders)}"))


def input_parts(result: Result, clip: Clipper) -> Iterator[Part]:
    """Describe all that the program was given: its arguments, its input or call, and its files."""
    case, event, label = result.case, result.event, kind_of(result.event).input_label
    if case.arguments:
        yield Part("Arguments:", clip.block(shlex.join(case.arguments)))
    calls = _calls(result)
    if calls and calls.is_list:
        yield Part("Calls:", clip.block(calls.script(), share=2))
    elif calls:
        yield Part("Call:", clip.block(calls.script()))
    elif label and (case.text or (event.input == "text" and not case.arguments)):
        yield Part(label, clip.block(case.text, exact=True) or "(empty)")
    yield from _folder_parts(result, clip)


def answer_text(answer: Answer, clip: Clipper | None = None) -> str:
    """Format an answer's output, followed by each changed file or folder under its name."""
    clip = clip or Clipper(10, ON_A_PAGE.width)
    blocks = [clip.block(answer.text)]
    for name, data in list(answer.written.items())[: clip.rows]:
        if data is None:
            lines = "(removed)"
        elif is_folder(name):
            lines = "(a new folder)"
        else:
            lines = clip.block(data.decode(errors="surrogateescape"))
        blocks += [f"{visible(name)}:", *(f"  {line}" for line in lines.split("\n"))]
    if len(answer.written) > clip.rows:
        blocks.append(clip.gap(len(answer.written) - clip.rows, "file"))
    return "\n".join(filter(None, blocks)) or NOTHING


def _is_on_disk(difference: Difference) -> bool:
    """Return whether the difference is in a file or a folder, and not in the output or value."""
    return difference.place.startswith(("file ", "folder "))


def _difference_parts(result: Result, clip: Clipper) -> Iterator[Part]:
    """Describe the first difference, and name any other wrong files and folders."""
    difference, wrong_paths, case = result.difference, _wrong_paths(result), result.case
    assert difference
    is_on_disk = _is_on_disk(difference)
    if (calls := _calls(result)) and not is_on_disk:
        expected, actual = (
            side and calls.in_notation(side) for side in (difference.expected, difference.actual)
        )
        difference = replace(difference, expected=expected, actual=actual)
    is_the_whole_file = is_on_disk and difference.why
    reason = clip.prose(result.reason, 2)
    yield Part(reason) if is_the_whole_file else Part(reason, clip.difference(difference))
    wanted = case.expected.written.get(wrong_paths[0]) if is_on_disk and case.expected else None
    if wanted and not difference.among:
        yield _file_part(f"Expected in {wrong_paths[0]}", File(wanted), clip)
    if others := wrong_paths[1:] if is_on_disk else wrong_paths:
        yield Part(clip.prose(f"Also wrong: {', '.join(others)}."))


def _one_sentence(result: Result) -> str:
    """Say in one sentence what a call gave and should give. Return "" if that does not fit."""
    calls = _calls(result)
    if not (calls and calls.gave_a_wrong_value) or _wrong_paths(result):
        return ""
    *_, call = calls.statements()
    is_compared = result.difference or result.rule in ("must fail", "error text")
    wanted = f", and should give {calls.expected()}" if is_compared and calls.expected() else ""
    sentence = f"{call} gave {calls.given()}{wanted}."
    return sentence if len(sentence) < 150 and "\n" not in sentence else ""


def _answer_parts(result: Result, clip: Clipper) -> Iterator[Part]:
    """Show the expected and the actual answer, unless the difference already shows them."""
    expected, answer, difference = result.case.expected, result.answer, result.difference
    if difference and (difference.among or _is_on_disk(difference)):
        return
    if difference and clip.rows < 4:
        clip.has_cut = True
        return
    comparison, calls = kind_of(result.event).comparison, _calls(result)
    is_known = comparison.has_one_answer or comparison.stores_examples
    is_refused = result.verdict is Verdict.WRONG_ANSWER and not difference
    stored = expected.text if expected else ""
    wanted = calls.expected() if calls else stored
    if wanted.strip() and is_known and not is_refused:
        label = "Expected:" if comparison.has_one_answer else "One right answer:"
        yield Part(label, clip.block(wanted))
    if calls and calls.gave_a_wrong_value:
        yield Part("It gave:", clip.block(calls.given()))
    elif answer and not calls and (answer.text or result.verdict is not Verdict.CRASH):
        yield Part("Output:", clip.block(answer.text) or NOTHING)


def _brief_parts(result: Result, sentence: str, clip: Clipper) -> Iterator[Part]:
    """Describe a wrong call by `sentence`. The reason follows only if it says more than that."""
    if (calls := _calls(result)) and calls.is_list:
        yield from input_parts(result, clip)
        yield Part(visible(sentence))
    else:
        yield Part(visible(sentence))
        yield from _folder_parts(result, clip)
    difference = result.difference
    if not difference or difference.why or not WHOLE_VALUE.fullmatch(difference.place):
        yield Part(clip.prose(result.reason))


def _detailed_parts(result: Result, clip: Clipper) -> Iterator[Part]:
    """Describe the input, the answers, and what is wrong."""
    yield from input_parts(result, clip)
    if result.transcript:
        game = clip.block(result.transcript, share=2)
        yield Part("The last game, with the referee's «moves»:", game)
    yield from _answer_parts(result, clip)
    if result.difference:
        yield from _difference_parts(result, clip)
    else:
        yield Part(clip.prose(result.reason))


def _evidence(result: Result, clip: Clipper) -> Iterator[Part]:
    """Yield the body of a failure's description, in the order in which it is shown."""
    if result.verdict is Verdict.BUILD_ERROR:
        # A compiler's full paths would push the file's name and the line off the row.
        said = result.stderr.replace(f"{result.program.source.parent}{os.sep}", "")
        yield Part(result.reason, clip.block(said.strip(), share=2))
        return
    if result.case.about:
        yield Part(clip.prose(result.case.about, 1 if clip.rows < 4 else 0))
    if sentence := _one_sentence(result):
        yield from _brief_parts(result, sentence, clip)
    else:
        yield from _detailed_parts(result, clip)
    if said := result.stderr.strip():
        label = "It printed:" if is_driven(result.event, result.program) else "Standard error:"
        share = 2 if result.verdict is Verdict.CRASH else 1
        yield Part(label, clip.errors(said, result.program.language, share=share))


class Failed(NamedTuple):
    """A failure to report, before it is fitted to a screen or a page."""

    result: Result
    languages: Sequence[str] = ()
    """The languages whose programs fail in this same way."""
    also: Sequence[str] = ()
    """The names of the other cases that fail."""

    def described(self, rows: int = ON_A_PAGE.rows, width: int = ON_A_PAGE.width) -> Description:
        """Describe the failure, with each block of text shortened to about `rows` by `width`."""
        result, clip = self.result, Clipper(rows, width)
        who = listed(self.languages or [result.program.language_title])
        case = "a generated input" if result.case.is_generated else f"case {result.case.name}"
        where = "" if result.verdict is Verdict.BUILD_ERROR else f" on {case}"
        parts = list(_evidence(result, clip))
        if self.also and where:
            also = f"Also failed: {', '.join(self.also)}."
            parts.append(Part(clip.prose(also, 1 if rows < 8 else 0)))
        what = f"{VERBS.get(result.verdict, 'is')} {result.verdict.words}"
        heading = visible(f"{result.event.id} in {who} {what}{where}.")
        note = clip.prose(result.note or NEXT_STEPS.get(result.verdict, ""), max(rows, 5))
        return Description(heading, parts, note, visible(result.repeat), clip.has_cut)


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
