"""Every event is whole, and no file is astray."""

import re

import pytest
from wintergames.judging.search import explore

from support import EVENTS, REFERENCE_LANGUAGES
from wintergames import places
from wintergames.catalog.stored import stored_cases
from wintergames.judging.compare import lines_of
from wintergames.judging.diagnosis import mistake_of, wrong_programs

each_event = pytest.mark.parametrize("event", EVENTS, ids=lambda event: event.id)


def names_in(folder):
    return {path.name for path in folder.iterdir()} - {"__pycache__"}


def test_every_folder_is_an_event_with_an_alias_and_a_module_of_its_own():
    ids = {event.id for event in EVENTS}
    assert names_in(places.FIXTURES) == ids | {"README.md"}
    assert len({event.alias for event in EVENTS}) == len(ids) >= 33
    modules = {name for name in names_in(places.PACKAGE / "events") if not name.startswith("_")}
    assert modules == {name.replace("-", "_") + ".py" for name in ids}


@pytest.mark.parametrize("language", REFERENCE_LANGUAGES, ids=lambda language: language.id)
def test_a_language_has_one_program_an_event_and_nothing_else(language):
    programs = [language.solution(event.id) for event in EVENTS]
    assert names_in(programs[0].parent) - {"common"} == {path.name for path in programs}


@each_event
def test_cases_are_described_and_no_file_is_astray(event):
    required = {f"{name}.{suffix}" for name in event.cases for suffix in ("in", "out")}
    required |= {"README.md", "event.toml", "wrong"}
    optional = {f"{name}.{suffix}" for name in event.cases for suffix in ("files", "written")}
    assert required <= names_in(event.home) <= required | optional | {"files", "starters"}
    for case in stored_cases(event):
        assert len(case.about.split()) >= 3
        assert set(event.cases[case.name].get("ages", {})) <= set(case.files)


@each_event
def test_there_are_enough_cases_where_the_input_varies(event):
    cases = stored_cases(event)
    assert len({case.fingerprint for case in cases}) == len(cases)
    assert len(cases) >= (8 if event.input == "text" or event.folder.needs else 3)
    if event.input == "text":
        assert any("\r\n" in case.text for case in cases)


@each_event
def test_the_examples_in_a_statement_are_stored_cases(event):
    assert event.statement.startswith(f"# {event.title}\n")
    assert "## Example" in event.statement
    stored = [(lines_of(c.text), lines_of(c.expected.text)) for c in stored_cases(event)]
    given = None
    for kind, block in re.findall(r"```(\w*)\n(.*?)```", event.statement, re.DOTALL):
        if kind == "input":
            given = lines_of(block)
        else:
            assert any(given in (None, text) and out == lines_of(block) for text, out in stored)
            given = None
    assert given is None


@each_event
def test_there_are_hints_and_named_mistakes(event):
    assert len(event.hints) >= 2
    assert len(wrong_programs(event)) >= 2
    assert all(mistake_of(program.source).endswith(".") for program in wrong_programs(event))


@each_event
def test_a_seed_repeats_the_generated_inputs(event):
    def generate(seed):
        cases = []
        explore(event, seed, lambda case: cases.append(case.fingerprint), most=12)
        return cases

    assert generate("a") == generate("a") != generate("b")


def test_solutions_import_nothing_from_the_kit():
    for source in (places.CONTENT / "python").rglob("*.py"):
        assert "wintergames" not in source.read_text(encoding="utf-8")
