"""Ask a language's reviewer what it sees in a program's source, without running the program."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from wintergames.errors import UnavailableError
from wintergames.judging.results import Remark
from wintergames.languages.runnable import Runnable
from wintergames.languages.sources import text_of


class Edit(NamedTuple):
    """Text that replaces a part of the source. Places are counted in UTF-16 code units."""

    start: int
    length: int
    text: str


class Suspect(NamedTuple):
    """A line that may hold one of the language's usual mistakes, and the edits that mend it."""

    line: int
    text: str
    is_certain: bool
    """Whether the line is wrong whatever the program was meant to do."""
    repair: tuple[Edit, ...]


class Review(NamedTuple):
    """What a reviewer found in `source`, in the order of its lines."""

    source: str = ""
    remarks: Sequence[Remark] = ()
    suspects: Sequence[Suspect] = ()


def review_of(runnable: Runnable) -> Review:
    """Review a program. The review is empty if its language has no reviewer, or if that fails."""
    language, function = runnable.program.language, runnable.event.function
    if not (language and language.reviewer):
        return Review()
    source = text_of(runnable.program.source)
    called = function.name_in(language.id) if function else ""
    try:
        outcome = runnable.run_helper(language.reviewer, f"{called}\n{source}")
        remarks, suspects = json.loads(outcome.answer.text)
    except (UnavailableError, ValueError):
        return Review()
    return Review(
        source,
        sorted(Remark(*each) for each in remarks),
        sorted(
            Suspect(line, text, is_certain, tuple(Edit(*edit) for edit in repair))
            for line, text, is_certain, repair in suspects
        ),
    )
