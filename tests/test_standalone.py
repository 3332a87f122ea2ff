"""Each Python solution is one script that anyone can copy. `validate` tries it on every case."""

import shutil
import sys

import pytest

from support import EVENTS, LANGUAGES, Trial, run_trial
from wintergames.catalog.stored import example_of, stored_cases
from wintergames.keys_and_signals import join_command
from wintergames.languages.program import user_program


@pytest.mark.parametrize("event", [e for e in EVENTS if not e.function], ids=lambda event: event.id)
def test_a_copy_alone_in_a_folder_passes_the_example(judge, folder, event):
    copy = folder / LANGUAGES.find("python").file_name(event.id)
    shutil.copy(LANGUAGES.find("python").solution(event.id), copy)
    program = user_program(copy, join_command([sys.executable, "-I", "-S", "{}"]))
    assert run_trial(judge, Trial(event, example_of(stored_cases(event)), program)).passed
