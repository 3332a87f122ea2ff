"""Every Python solution is a model answer that can be copied out alone."""

import ast
import doctest
import sys
from importlib import import_module
from pathlib import Path

import pytest

from common.cleaners import CHECKS, CLEANERS

ROOT = Path(__file__).parent.parent
START_OF_HOOK = 'if __name__ == "__main__":'
SOLUTIONS = sorted((ROOT / "python").glob("*.py"))
each_solution = pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)


def split_at_hook(path):
    body, _, hook = path.read_text(encoding="utf-8").partition(START_OF_HOOK)
    return body, hook


@each_solution
def test_it_has_doctests_that_pass(path):
    results = doctest.testmod(import_module(path.stem), verbose=False)
    assert results.attempted > 0
    assert results.failed == 0


@each_solution
def test_it_ends_in_the_same_hook(path):
    _, hook = split_at_hook(path)
    assert "with_clean_input" in hook
    assert hook == split_at_hook(ROOT / "python" / "pairing_off.py")[1]


@each_solution
def test_above_the_hook_it_imports_only_the_standard_library(path):
    imported = set()
    for node in ast.walk(ast.parse(split_at_hook(path)[0])):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} <= sys.stdlib_module_names


def test_every_cleaner_belongs_to_a_solution():
    assert {*CLEANERS, *CHECKS} <= {path.stem.replace("_", "-") for path in SOLUTIONS}
