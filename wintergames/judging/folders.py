"""Decide which empty folders a program may make or remove, where its case does not say."""

from collections.abc import Callable
from dataclasses import replace

from wintergames.catalog.case import Answer
from wintergames.catalog.stored import has_exact_folders
from wintergames.execution.spec import Limits
from wintergames.judging.compare import folder_changes
from wintergames.judging.results import Result, Trial
from wintergames.languages.lookup import Languages
from wintergames.toolchain.program import model_answers


def with_allowed_folders(
    trial: Trial, answer: Answer, languages: Languages, execute: Callable[[Trial, Limits], Result]
) -> Trial:
    """Return the trial, with the allowed folder changes of `answer` in its expected answer.

    If the case does not list its folders exactly, no empty folder is required, and a change is
    allowed if any model answer makes it too. `execute` runs a model, only when that is in doubt.
    If no model can be run, nothing shows a change to be wrong, so every change is allowed.
    """
    event, case = trial.event, trial.case
    if not (event.folder.writes and case.expected) or has_exact_folders(event, case):
        return trial
    changes = folder_changes(event, case, answer)
    doubtful = changes.keys() - folder_changes(event, case, case.expected).keys()
    limits = Limits(
        max(Limits.seconds, event.time_limit or 0),
        memory_mb=max(Limits.memory_mb, event.memory_limit or 0),
    )
    wrong: set[str] = set()
    for model in model_answers(event, languages) if doubtful else []:
        ran = execute(Trial(event, replace(case, piped=False), model), limits)
        if ran.passed and ran.answer:
            wrong = doubtful = doubtful - folder_changes(event, case, ran.answer).keys()
            if not wrong:
                break
    # The folders that hold expected files are implied by those, and need no entry.
    files = case.expected.files
    implied = folder_changes(event, case, Answer("", files))
    allowed = {path: changes[path] for path in sorted(changes.keys() - wrong - implied.keys())}
    expected = replace(case.expected, written=files | allowed)
    return replace(trial, case=replace(case, expected=expected))
