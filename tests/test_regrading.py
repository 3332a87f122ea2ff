"""A run of `grade` never destroys what it did not replace."""

import pytest

from courses import ONE, RIGHT, WRONG
from wintergames import files
from wintergames.catalog.trees import read_tree
from wintergames.cli.grading import Grading
from wintergames.cli.kit import Kit

CLASS = {"ann": ["10", "0", "10"], "bo": ["", "10", "10"]}


@pytest.fixture
def graded(course):
    course.hand_in("in", {"ann/hail.py": RIGHT, "ann/snowfall.py": WRONG, "bo/snowfall.py": RIGHT})
    assert course.grade("in") == CLASS
    return course


@pytest.mark.parametrize(("source", "named"), [(["in", *ONE], "ann: hail"), (["late"], "bo: snow")])
def test_a_run_that_would_drop_a_mark_stops_and_names_it(graded, source, named):
    graded.hand_in("late", {"ann/snowfall.py": RIGHT})
    before = read_tree(graded.folder / "results")
    graded.grade(*source, code=2)
    assert all(text in graded.said for text in (named, "--update", "--replace"))
    assert read_tree(graded.folder / "results") == before


def test_update_changes_only_this_runs_cells_and_replace_starts_anew(graded):
    graded.hand_in("late", {"ann/snowfall.py": RIGHT, "cy/hail.py": RIGHT})
    page = graded.text("feedback/bo.html")
    rows = graded.grade("late", "--update")
    assert rows == CLASS | {"ann": ["10", "10", "20"], "cy": ["10", "", "10"]}
    assert graded.text("feedback/bo.html") == page
    assert list(graded.grade("late", "--replace")) == ["ann", "cy"]
    assert not (graded.folder / "results/feedback/bo.html").exists()


def test_marks_by_hand_stay_and_not_judged_replaces_no_mark(graded):
    marks = graded.write("a.csv", "name,event,points\nbo,snowfall,2")
    graded.grade("in", "--marks", marks)
    graded.grade("in", code=2)
    assert "bo: snowfall (by hand)" in graded.said
    graded.hand_in("late", {"bo/snowfall.xyz": ""})
    assert graded.grade("late", "--update", code=3)["bo"] == ["", "12", "12"]


def test_a_late_entry_competes_with_the_stored_one(course):
    course.hand_in("in", {"ann_1_100_a.py": RIGHT})
    course.hand_in("late", {"ann_LATE_1_101_a.py": WRONG})
    course.grade("in", *ONE)
    assert course.grade("late", *ONE, "--update") == {"ann": ["10", "10"]}


def test_a_broken_event_is_not_judged_and_its_earlier_marks_stay(graded):
    graded.write("games/hail/event.toml", 'points = "10"')
    assert graded.grade("in", code=3)["ann"] == ["0", "10", "10"]
    assert graded.header == ["name", "snowfall", "hail", "total"]
    assert "`points` takes" in graded.said
    assert graded.grade("in", "--replace", code=3)["ann"].count("not judged") == 1


@pytest.mark.parametrize("name", ["gradebook.csv", "feedback/ann.html"])
def test_a_file_that_was_edited_is_kept_under_another_name(graded, name):
    graded.write(f"results/{name}", "Mine.")
    assert graded.grade("in") == CLASS
    assert graded.text(f"kept/{name}") == "Mine."
    assert f"{name} is now" in graded.said


@pytest.mark.parametrize("renames", range(5))
def test_ctrl_c_leaves_all_the_old_files_or_all_the_new(graded, monkeypatch, renames):
    results, left = graded.folder / "results", iter(range(renames, -99, -1))
    graded.hand_in("in", {"ann/snowfall.py": RIGHT, "bo/snowfall.py": WRONG})
    old = read_tree(results)

    def interrupted(path, target, rename=files.rename):
        if ".draft" not in target.parts and results in target.parents and next(left) == 0:
            raise KeyboardInterrupt
        rename(path, target)

    monkeypatch.setattr(files, "rename", interrupted)
    kit = Kit([str(graded.folder / "games")])
    with pytest.raises(KeyboardInterrupt):
        Grading(kit, [str(graded.folder / "in")], out=results, sandbox=False).run()
    now = read_tree(results)
    assert now.keys() == old.keys()
    assert {now[name] == old[name] for name in old if name != ".lock"} == {renames == 0}
