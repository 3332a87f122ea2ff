"""`solution`: how model answers are shown."""

import ast

import pytest

from support import EVENTS, Trial, run_trials
from wintergames.catalog.stored import stored_cases
from wintergames.judging.time_zones import lacks_its_zone
from wintergames.languages.lookup import Languages
from wintergames.languages.program import Program, model_answers
from wintergames.reports.solutions import source_text


@pytest.mark.parametrize(("columns", "together"), [("240", True), ("60", False)])
def test_solutions_stand_side_by_side_where_they_fit(kit, columns, together):
    run = kit("solution", "b1", "--lang", "perl", "--lang", "fsharp", env={"COLUMNS": columns})
    assert any("F#: " in line and "Perl: " in line for line in run.stdout.splitlines()) is together
    assert "countPairs" in run.stdout


@pytest.mark.parametrize("flags", [["--raw"], []])
def test_one_solution_in_a_pipe_is_its_exact_source(kit, flags):
    run = kit("solution", "a8", "--lang", "java", *flags, env={"COLUMNS": "40"})
    assert run.stdout == (kit.root / "reference/java/BeautifulMusic.java").read_text()


def test_no_model_answer_is_shown_with_the_hook_and_nothing_else_is_lost():
    for model in (model for event in EVENTS for model in model_answers(event, Languages())):
        shown, whole = source_text(model), model.source.read_text(encoding="utf-8-sig")
        assert "with_clean_input" not in shown
        if shown != whole:
            assert ast.unparse(ast.parse(shown).body[-1]).endswith("'__main__':\n    main()")
            assert whole.startswith(shown.removesuffix("    main()\n"))


def test_python_answers_pass_as_they_are_shown(judge, write):
    trials = []
    for event in (event for event in EVENTS if not lacks_its_zone(event)):
        model = next(m for m in model_answers(event, Languages()) if m.language_id == "python")
        program = Program(write(model.source.name, source_text(model)), model.language)
        example = next(case for case in stored_cases(event) if case.name == "example")
        trials.append(Trial(event, example, program))
    assert [r.event.id for r in run_trials(judge, trials) if not r.passed] == []


@pytest.mark.parametrize("flags", [[], ["--raw"]])
def test_a_terminal_gets_the_hook_only_with_raw(kit, flags):
    terminal = kit.on_terminal("solution", "skating", "--lang", "python", *flags)
    shown = terminal.read()
    assert ("def podium" in shown, "with_clean_input" in shown) == (True, bool(flags))


def test_a_pipe_gets_whole_files_with_no_line_broken(kit):
    whole = (kit.root / "python/skating.py").read_text(encoding="utf-8")
    assert whole in kit("solution", "skating", env={"COLUMNS": "40"}).stdout
