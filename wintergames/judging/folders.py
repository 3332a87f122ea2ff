"""Decide which empty folders a program may make or remove, where its case does not say."""

from collections.abc import Callable
from dataclasses import replace

from wintergames.catalog.case import Answer, Case
from wintergames.catalog.stored import has_exact_folders
from wintergames.errors import UnavailableError
from wintergames.execution.spec import model_limits
from wintergames.judging.compare import folder_changes
from wintergames.judging.results import Result
from wintergames.languages.program import model_answers
from wintergames.languages.runnable import Runnable


def with_allowed_folders(
    runnable: Runnable, case: Case, answer: Answer, execute: Callable[[Runnable, Case], Result]
) -> Case:
    """Return the case, with the allowed folder changes of `answer` in its expected answer.

    If the case does not list its folders exactly, no empty folder is required, and a change is
    allowed if any model answer makes it too. `execute` runs a model, only when that is in doubt.
    If no model can be run, nothing shows a change to be wrong, so every change is allowed.
    """
    event, toolchain = runnable.event, runnable.toolchain
    if not (event.folder.writes and case.expected) or has_exact_folders(event, case):
        return case
    changes = folder_changes(event, case, answer)
    doubtful = changes.keys() - folder_changes(event, case, case.expected).keys()
    wrong: set[str] = set()
    for model in model_answers(event, toolchain.languages) if doubtful else []:
        try:
            ran = execute(toolchain.shared(event, model, model_limits(event)), case)
        except UnavailableError:
            continue
        if ran.passed and ran.answer:
            wrong = doubtful = doubtful - folder_changes(event, case, ran.answer).keys()
            if not wrong:
                break
    # The folders that hold expected files are implied by those, and need no entry.
    files = case.expected.files
    implied = folder_changes(event, case, Answer("", files))
    allowed = {path: changes[path] for path in sorted(changes.keys() - wrong - implied.keys())}
    expected = replace(case.expected, written=files | allowed)
    return replace(case, expected=expected)
