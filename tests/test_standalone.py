"""Each Python solution is one script that anyone can copy."""

import shlex
import shutil
import sys

import pytest

from support import EVENTS, LANGUAGES
from wintergames.catalog.stored import stored_cases
from wintergames.judging.results import Trial
from wintergames.toolchain.program import user_program


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.id)
def test_a_copy_alone_in_a_folder_passes_every_stored_case(judge, folder, event):
    copy = folder / LANGUAGES.find("python").file_name(event.id)
    shutil.copy(LANGUAGES.find("python").solution(event.id), copy)
    program = user_program(copy, shlex.join([sys.executable, "-I", "-S", "{}"]))
    results = judge.map(judge.run, [Trial(event, case, program) for case in stored_cases(event)])
    assert [result.case.name for result in results if not result.passed] == []
