"""Guess why a learner's program fails."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from wintergames.catalog.event import Event
from wintergames.catalog.fixtures import stored_cases
from wintergames.judging.assess import assess_answer
from wintergames.judging.compare import essence, lines_of
from wintergames.judging.judge import Judge
from wintergames.judging.results import Result, Verdict
from wintergames.toolchain.program import Program, user_program

PROMPT_ENDS = re.compile(r"[:?>] *|\.\.\. *|\n")
SOUNDS_LIKE_A_PROMPT = re.compile(
    r"[^\W\d].*[:?>]|^\W*>|\b(enter|type|input|give|please)\b", re.IGNORECASE
)
CASES_COMPARED = 12


def wrong_programs(event: Event) -> list[Program]:
    paths = sorted((event.home / "wrong").glob("*.*"))
    return [user_program(path) for path in paths]


def mistake_of(source: Path) -> str:
    """A known-wrong program names its mistake in its first line."""
    return source.read_text(encoding="utf-8").partition("\n")[0].partition("Mistake: ")[2]


def stray_prompt(failure: Result) -> str:
    """What to tell a learner whose answer is right, but for something printed ahead of it."""
    if not failure.answer:
        return ""
    answer, typed = failure.answer, lines_of(failure.case.text)
    ends = PROMPT_ENDS.finditer(answer.text, 0, len(failure.case.text) + 2000)
    cuts = [end.end() for end in islice(ends, 200)]
    if typed and typed[-1] in answer.text:  # An echoed last line may have no line end.
        cuts.append(answer.text.index(typed[-1]) + len(typed[-1]))
    for cut in cuts:
        before, after = answer.text[:cut], answer.text[cut:]
        echoed = bool(typed) and all(line in before for line in typed)
        if not (echoed or SOUNDS_LIKE_A_PROMPT.search(before)):
            continue
        if assess_answer(failure, replace(answer, text=after)).passed:
            if echoed and failure.program.language_id == "powershell":
                return (
                    "Your answer is right, but Read-Host prints its prompt and the input before "
                    "it. Read with [Console]::ReadLine() or $input, and print the answer alone."
                )
            what = "the input" if echoed else f"the prompt {before.strip()[:60]!r}"
            return f"Your answer is right, but {what} is printed before it. Print the answer alone."
    return ""


def _symptom(result: Result) -> Hashable:
    if result.verdict is not Verdict.WRONG_ANSWER:
        return result.verdict
    return result.rule or (result.answer and essence(result.event, result.answer))


def _known_mistakes(judge: Judge, shown: Result, results: Sequence[Result]) -> list[str]:
    """The mistakes whose programs fail the shown case in the same way, and most others too."""
    event = shown.event
    if event.rules.own_source:  # Every program has its own right answer there.
        return []
    others = [r for r in results if r.verdict is not Verdict.NOT_RUN][:CASES_COMPARED]
    if event.rules.referee:  # A few games show a mistake only by luck, so play the most.
        shown, others = replace(shown, case=max(stored_cases(event), key=lambda c: c.size)), []
    languages = ("python", shown.program.language_id)  # These need no download.
    suspects = [p for p in wrong_programs(event) if p.language_id in languages]
    judge.prepare(Result(event, shown.case, program) for program in suspects)

    def alike(program: Program, like: Result) -> bool:
        imitation = judge.run(Result(event, like.case, program), confirm=False)
        return _symptom(imitation) == _symptom(like)

    matches = judge.pool.map(lambda program: alike(program, shown), suspects)
    suspects = [program for program, match in zip(suspects, matches, strict=True) if match]
    scores = list(judge.pool.map(lambda p: sum(alike(p, other) for other in others), suspects))
    needed = max([*scores, 0.7 * len(others)])
    return [
        mistake_of(p.source) for p, score in zip(suspects, scores, strict=True) if score >= needed
    ]


def likely_cause(judge: Judge, shown: Result, results: Sequence[Result]) -> str:
    if shown.verdict is not Verdict.WRONG_ANSWER:
        return ""
    if prompt := stray_prompt(shown):
        return prompt
    silent = not any(result.answer and result.answer.text.strip() for result in results)
    if silent and shown.answer and not shown.event.folder.writes:
        return "Your program prints nothing."
    mistakes = _known_mistakes(judge, shown, results)
    return "Likely cause: " + " Or: ".join(mistakes) if mistakes else ""
